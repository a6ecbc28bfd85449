// All that a page needs for the controls of controls.html to work.

import "./taps.js";
import "./panels.js";
import "./aiming.js";
import "./number-pad.js";

// A face too large for the pad is typed.
addEventListener("input", ({ target }) => {
  if (target.matches("#die-face")) target.form.elements.face.value = `d${target.max}=${target.value}`;
});
