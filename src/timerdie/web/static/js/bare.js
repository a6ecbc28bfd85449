// The least that makes the pages playable.

import { send } from "./live.js";
import { request } from "./requests.js";
import { claim } from "./seats.js";

const say = (text) => (document.getElementById("said").textContent = text ?? "");

addEventListener("click", async ({ target }) => {
  const { line, place, knock } = target.closest("button")?.dataset ?? {};
  if (line) say((await send(line)).reason);
  if (place) say((await claim(place, () => say("Asking the GM…")))?.reason);
  if (knock) say((await request(`knocks/${knock}`, { let_in: true })).reason);
});
