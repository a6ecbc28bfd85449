// Importing: a file or pasted text is previewed, and then sent again to be kept.

import { newId, request } from "../requests.js";
import { address, busy, leave, on, refuse } from "./page.js";

const preview = document.getElementById("preview");
let shown;

function show(control, file) {
  return busy(control, async () => {
    preview.replaceChildren();
    const name = file.name ?? "";
    const answer = await request(address("import/preview", { name }), file);
    if (!answer.ok) return refuse(control.parentElement, answer.reason);
    shown = { file, name, id: newId() };
    preview.innerHTML = answer.html;
    preview.focus({ preventScroll: true });
    preview.scrollIntoView();
  });
}

on("submit", "#paste", (form, event) => {
  event.preventDefault();
  show(form.querySelector("button"), new Blob([form.elements.text.value]));
});

// A preview of other text than the box holds would mislead.
on("input", "#text", () => preview.replaceChildren());

on("change", "#file", async (input) => {
  const [file] = input.files;
  if (file) await show(input, file);
  input.value = "";
});

on("click", "[data-into]", (button) => busy(button, async () => {
  const { file, name, id } = shown;
  const { into } = button.dataset;
  const room = document.getElementById("room")?.value ?? "";
  const answer = await request(address(`import/${into}`, { name, id, room }), file);
  if (!answer.ok) return refuse(button.parentElement, `Nothing was added. ${answer.reason}`);
  return leave(answer.asking ? "./" : into === "table" ? address("build", { room }) : "shelf");
}));
