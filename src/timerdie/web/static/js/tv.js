// The TV only follows the table. A click fills the screen, or leaves it.

import "./live.js";

const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.5];

function fit(name) {
  const box = document.querySelector(`.${name}`);
  for (const scale of box ? SCALES : []) {
    document.body.style.setProperty(`--${name}-fit`, scale);
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

function fitAll() {
  fit("seats");
  fit("zones");
}

document.addEventListener("live:update", fitAll);
document.fonts.ready.then(fitAll);
addEventListener("resize", fitAll);

addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});
