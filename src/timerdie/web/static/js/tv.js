// The TV only follows the table. A tap or a click fills the screen, or leaves it.

import "./live.js";

addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});
