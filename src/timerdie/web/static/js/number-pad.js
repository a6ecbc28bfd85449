// button[data-number="gm set Vex coin"] opens the number pad for that line, with its data-title
// and data-value. With data-hurt="Vex", quoted, the pad also deals damage and heals.

const dialog = document.getElementById("number");
const form = dialog.querySelector("form");
const field = form.elements.amount;
const buttons = form.elements;

/** `usual` is the button that Enter presses: set, damage or heal. */
export function openNumberPad({ number, title, value = "", hurt }, usual = hurt ? "damage" : "set") {
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector(".hint").textContent = value && `Now ${value}`;
  buttons.set.dataset.line = number;
  buttons.damage.dataset.line = `gm damage ${hurt}`;
  buttons.heal.dataset.line = `gm heal ${hurt}`;
  buttons.damage.hidden = buttons.heal.hidden = !hurt;
  for (const name of ["set", "damage", "heal"]) buttons[name].classList.toggle("is-primary", name === usual);
  field.value = hurt ? "" : value;
  if (!dialog.open) dialog.showModal();
  field.focus();
  field.select();
}

function press(key) {
  const isAllSelected = field.selectionEnd - field.selectionStart === field.value.length;
  const kept = isAllSelected ? "" : field.value;
  if (key === "erase") field.value = kept.slice(0, -1);
  else if (key === "sign") field.value = kept.startsWith("-") ? kept.slice(1) : `-${kept}`;
  else field.value = kept + key;
  field.setSelectionRange(field.value.length, field.value.length);
}

addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-number]");
  const key = target.closest("#number [data-press]");
  if (opener) openNumberPad(opener.dataset);
  if (key) press(key.dataset.press);
});

field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.querySelector(".is-primary").click();
});
