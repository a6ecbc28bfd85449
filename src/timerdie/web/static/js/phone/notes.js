// The notes on the Sheet are saved by their button, or as the Sheet closes.
// Until the table has taken them, they come back each time it opens.

import { send } from "../live.js";
import { placeOf, showRefusal } from "../refusal.js";

const panel = document.getElementById("panel");
let draft;
let unsent; // the form, while it holds a draft that has not been tried

async function save(form) {
  const sent = draft;
  unsent = undefined;
  if (sent === undefined) return;
  const { ok, reason } = await send(form.dataset.saves, { data: { text: sent.trim() }, from: form });
  if (!ok) showRefusal(`The notes on your Sheet are not saved yet. ${reason}`, placeOf(form));
  else if (draft === sent) draft = undefined;
}

addEventListener("input", ({ target }) => {
  if (target.id !== "story-text") return;
  draft = target.value;
  unsent = target.form;
});

addEventListener("submit", (event) => {
  if (event.target.id !== "story") return;
  event.preventDefault();
  save(event.target);
});

panel.addEventListener("close", () => unsent && save(unsent));

document.addEventListener("controls:shown", () => {
  const notes = document.getElementById("story-text");
  if (!notes || !panel.open || draft === undefined || notes.value === draft) return;
  notes.value = draft;
  notes.dispatchEvent(new Event("input", { bubbles: true })); // so that a morph leaves it alone
});
