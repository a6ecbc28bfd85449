// button[data-panel=URL] opens that panel in #panel, which then follows the table.
// button[data-dialog=ID] opens a dialog that is already on the page; data-close closes one.

import { morph } from "./morph.js";
import { placeOf, showRefusal } from "./refusal.js";
import { request } from "./requests.js";

const dialog = document.getElementById("panel");
let url;
let fetches = 0;

export async function openPanel(wanted, opener = document.body) {
  const place = placeOf(opener);
  url = wanted;
  const answer = await latest();
  if (!answer) return;
  if (!answer.ok) return showRefusal(answer.reason, place);
  if (!answer.html) return dialog.close();
  dialog.innerHTML = answer.html;
  dialog.dataset.url = wanted;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus();
  document.dispatchEvent(new CustomEvent("controls:shown"));
}

async function refresh() {
  if (!dialog.open || dialog.dataset.url !== url) return;
  const answer = await latest();
  if (!answer?.ok) return;
  if (!answer.html) return dialog.close();
  morph(dialog, answer.html);
  document.dispatchEvent(new CustomEvent("controls:shown"));
}

// Nothing, if a later fetch has overtaken it.
async function latest() {
  const mine = ++fetches;
  const answer = await request(url);
  return mine === fetches ? answer : undefined;
}

export function closeDialogs() {
  for (const open of document.querySelectorAll("dialog[open]")) open.close();
}

function isOutside({ clientX: x, clientY: y }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

let pressed;
addEventListener("pointerdown", ({ target }) => (pressed = target));

addEventListener("click", (event) => {
  const { target } = event;
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(target) || target.closest(".menu-list :is(a, button)")) menu.open = false;
  }
  const opener = target.closest("[data-panel], [data-dialog]");
  if (opener?.dataset.panel) openPanel(opener.dataset.panel, opener);
  else if (opener) document.getElementById(opener.dataset.dialog).showModal();
  else if (target.closest("[data-close]")) target.closest("dialog").close();
  else if (target === pressed && target.matches("dialog") && isOutside(event, target)) target.close();
});

addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector("details.menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

document.addEventListener("live:update", refresh);
// The die pad is on the page itself.
document.addEventListener("line:accepted", ({ detail }) => detail.asking && closeDialogs());
