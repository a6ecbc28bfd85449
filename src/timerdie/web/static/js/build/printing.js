// Index cards are fetched, not linked to, so that a refusal or a warning can be shown.

import { address, busy, on, refuse } from "./page.js";

const KEEP_MS = 60_000;

/** Resolves to what went wrong, if anything did. */
async function fetchCards(form) {
  const order = new FormData(form);
  if (!order.has("only")) return "Tick at least one kind of card.";
  try {
    const response = await fetch(address("cards.pdf", order));
    if (!response.ok) return (await response.json()).reason;
    const name = response.headers.get("Content-Disposition").split("UTF-8''")[1];
    save(await response.blob(), decodeURIComponent(name));
    return JSON.parse(response.headers.get("Timerdie-Warnings")).join(" ");
  } catch {
    return "The table did not answer. Check the connection, and try again.";
  }
}

function save(pdf, name) {
  const href = URL.createObjectURL(pdf);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

on("submit", "#printing", (form, event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  busy(button, async () => {
    const trouble = await fetchCards(form);
    if (trouble) refuse(button, trouble);
  });
});

on("change", "#printing [name=players]", ({ form, checked }) => {
  form.querySelector("[value=reference]").checked = !checked;
});
