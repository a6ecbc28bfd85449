// Picking a seat.

import { on, refuse, stamp } from "./build/page.js";
import "./live.js";
import { claim } from "./seats.js";

function clear() {
  for (const note of document.querySelectorAll("main [data-local]")) note.remove();
}

on("click", "[data-place]", async (seat) => {
  const waiting = stamp("waiting");
  waiting.toggleAttribute("data-local");
  const refusal = await claim(seat.dataset.place, () => {
    if (waiting.isConnected) return;
    clear();
    seat.after(waiting);
  });
  if (!refusal) return;
  clear();
  refuse(seat, refusal.reason);
  seat.nextElementSibling.toggleAttribute("data-local");
});
