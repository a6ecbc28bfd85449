// House rules, each sent as it is switched.

import { on, refuse, sendLine } from "./page.js";

let queue = Promise.resolve();

on("change", "input[data-line]", (input) => {
  const { checked, value, dataset } = input;
  const setting = input.closest("li");
  queue = queue.then(async () => {
    document.querySelector(".refusal")?.remove();
    const answer = await sendLine(`${dataset.line} ${checked ? value : dataset.off}`);
    for (const each of setting.querySelectorAll("input")) {
      if (answer.ok) each.defaultChecked = each === input && checked;
      else each.checked = each.defaultChecked;
    }
    if (!answer.ok) refuse(setting.lastElementChild, answer.reason);
  });
});
