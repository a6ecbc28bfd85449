// The GM's screen.

import "../controls.js";
import "../door.js";
import "../map.js";
import "./command-bar.js";
import "./keys.js";
import "./map-tools.js";
import "./pictures.js";
import { placeOf, showRefusal } from "../refusal.js";
import { request } from "../requests.js";

const help = document.getElementById("help-text");

addEventListener("click", async ({ target }) => {
  if (!target.closest("#open-help") || help.childElementCount) return;
  const response = await fetch("reference?part").catch(() => undefined);
  if (response?.ok) help.innerHTML = await response.text();
  else help.textContent = "The table did not answer. Close this and try again.";
});

addEventListener("click", async ({ target, detail }) => {
  const button = target.closest("[data-knock]");
  if (!button || detail > 1) return;
  const place = placeOf(button);
  const { ok, reason } = await request(`knocks/${button.dataset.knock}`, { let_in: button.dataset.letIn === "true" });
  if (!ok) showRefusal(reason, place);
});

// Whoever has the turn stays in sight in a long order.
let current;
document.addEventListener("live:update", () => {
  const seat = document.querySelector(".seat.is-current");
  if (current && seat !== current) seat?.scrollIntoView({ block: "nearest" });
  current = seat;
});
