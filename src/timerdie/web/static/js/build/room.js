// A room's overview: entering it, undo and redo.

import { busy, leave, on, refuse, sendLine } from "./page.js";

const STALE = 409;

on("click", "button[data-line]", (button) => busy(button, async () => {
  const { line, then } = button.dataset;
  // Undo must take back the line that this page shows, and not one played since.
  const version = button.closest("[data-version]")?.dataset.version;
  const answer = await sendLine(line, { version: version && Number(version) });
  if (answer.ok) return leave(then);
  if (answer.status === STALE) return leave();
  refuse(button.parentElement, answer.reason);
}));
