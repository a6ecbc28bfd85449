// A picture dropped onto anything with data-picture, or chosen in a file field that has it, is
// uploaded and then set with that line.

import { placeOf, showRefusal } from "../refusal.js";
import { request } from "../requests.js";
import { act } from "../taps.js";

let over;

async function attach(file, element) {
  const place = placeOf(element);
  const { picture: line, pictureKey: key = "image" } = element.dataset;
  const { ok, image, reason } = await request("pictures", file);
  if (ok) act(line, element, { data: { [key]: image }, place, stays: true });
  else showRefusal(reason, place);
}

function hover(element) {
  over?.classList.remove("is-drop-target");
  over = element;
  over?.classList.add("is-drop-target");
}

// A file dropped beside a card must not replace the page.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  hover(event.target.closest("[data-picture]"));
});
addEventListener("dragleave", () => hover(undefined));
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  hover(undefined);
  const holder = event.target.closest("[data-picture]");
  if (holder) attach(file, holder);
});

addEventListener("change", ({ target }) => {
  if (!target.matches("input[data-picture]") || !target.files[0]) return;
  attach(target.files[0], target);
  target.value = "";
});
