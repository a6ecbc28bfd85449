// Buzzes when the table needs this player: on their turn, or for a real die.

import { closeDialogs } from "../panels.js";

const BUZZ_MS = [120, 60, 120];
const title = document.title;
let last = current();

function current() {
  const { call = "", round } = document.getElementById("thumb")?.dataset ?? {};
  return { call, round };
}

// An open sheet covers the banner, and may hold something half typed, so it is not closed.
function nudge(call) {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!sheet) return;
  const button = document.getElementById("nudge-model").content.firstElementChild.cloneNode(true);
  button.querySelector("b").textContent = call;
  button.onclick = closeDialogs;
  sheet.append(button);
}

function removeNudge() {
  document.querySelector(".nudge")?.remove();
}

document.addEventListener("live:update", () => {
  const now = current();
  const isNew = now.call !== last.call || now.round !== last.round;
  last = now;
  const wanted = now.call ? `${now.call} · ${title}` : title;
  if (document.title !== wanted) document.title = wanted;
  if (isNew) removeNudge();
  if (!isNew || !now.call || document.body.hasAttribute("data-sending")) return;
  // Browsers refuse to buzz, with an error, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(BUZZ_MS);
  nudge(now.call);
});

addEventListener("close", removeNudge, { capture: true });
