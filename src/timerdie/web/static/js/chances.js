// A page is drawn with the chances of plain rolls. While a modifier is on, the body has
// data-modifying, and the server is asked for the chances that stand in for them.

import { compose } from "./compose.js";
import { request } from "./requests.js";

const MOST_BUTTONS = 100; // in one request
let asks = 0;

async function refresh() {
  const mine = ++asks;
  const modifiers = document.getElementById("modifiers");
  const words = modifiers ? compose(modifiers).words : "";
  if (!words && !document.body.hasAttribute("data-modifying")) return;
  document.body.toggleAttribute("data-modifying", words !== "");
  const plain = words ? [...document.querySelectorAll("[data-modified] .chance:not([data-local])")] : [];
  const chances = [];
  for (let start = 0; start < plain.length && mine === asks; start += MOST_BUTTONS) {
    const buttons = plain.slice(start, start + MOST_BUTTONS).map(buttonOf);
    const answer = await request("chances", { words, buttons });
    chances.push(...(answer.chances ?? buttons.map(() => null)));
  }
  if (mine !== asks) return;
  for (const old of document.querySelectorAll(".chance[data-local]")) old.remove();
  plain.forEach((chance, index) => chances[index] && chance.after(standIn(chances[index])));
}

function buttonOf(chance) {
  const { line, aim } = chance.closest("[data-modified]").dataset;
  if (line) return { line };
  const { actor, verb, thing } = Object.fromEntries(new URL(aim, location.href).searchParams);
  return { actor, verb, thing };
}

function standIn(text) {
  const copy = document.createElement("strong"); // not a <b>, which a morph could take for the plain one
  copy.className = "chance";
  copy.toggleAttribute("data-local");
  copy.textContent = text;
  return copy;
}

addEventListener("input", ({ target }) => target.form?.id === "modifiers" && refresh());
addEventListener("reset", () => setTimeout(refresh));
document.addEventListener("live:update", refresh);
document.addEventListener("controls:shown", refresh);
