// Plays all of a suggestion's lines, and takes them back. "odds:changed" fires after either.

import { busy, on, refuse, sendLine } from "../build/page.js";
import { forget, stop } from "./asking.js";

const STALE = 409;

let applied;

on("click", "[data-apply]", (button) => busy(button, async () => {
  const lines = JSON.parse(button.dataset.apply);
  const before = Number(button.dataset.version);
  let answer, played = 0;
  // Only the first is held to the version: a player's move must not leave half a suggestion.
  for (const line of lines) {
    answer = await sendLine(line, { version: played ? undefined : before });
    if (!answer.ok) break;
    played += 1;
  }
  const reason = answer.status === STALE ? "The table has changed since this was tuned. Tune it again." : answer.reason;
  // The search goes on, and would draw over a refusal among its suggestions.
  if (!played) return refuse(document.querySelector("#tune > [data-results]"), reason);

  applied = { played, version: before + played };
  const what = answer.ok ? `Applied: ${button.dataset.changes}.` : `Only ${played} of its ${lines.length} lines were played. ${reason}`;
  tell(`${what} At the table, ${played === 1 ? "one undo takes" : `${played} undos take`} it back.`, true);
}));

on("click", "[data-take-back]", (button) => busy(button, async () => {
  for (; applied.played > 0; applied.played -= 1) {
    const answer = await sendLine("undo", { version: applied.version });
    if (answer.status === STALE) return refuse(button, "More has happened since, so undo it at the table, or change it in Build.");
    if (!answer.ok) return refuse(button, answer.reason);
    applied.version = answer.version;
  }
  tell("Taken back.", false);
}));

function tell(text, canTakeBack) {
  const note = document.getElementById("applied");
  note.hidden = false;
  note.querySelector("p").textContent = text;
  note.querySelector("button").hidden = !canTakeBack;
  stop();
  forget("tune");
  document.querySelector(canTakeBack ? "[data-take-back]" : "[data-ask=tune] button").focus();
  document.dispatchEvent(new CustomEvent("odds:changed"));
}
