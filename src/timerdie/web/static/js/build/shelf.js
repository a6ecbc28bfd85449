// The library's page.

import { request } from "../requests.js";
import { busy, on, refuse } from "./page.js";

on("click", "[data-forget]", (button) => busy(button, async () => {
  const { forget: name, kind } = button.dataset;
  if (!confirm(`Take ${name} out of the library? Tables that use it keep theirs.`)) return;
  const answer = await request("library/forget", { kind, name });
  if (answer.ok) button.closest(".kept").remove();
  else refuse(button.closest(".pieces"), answer.reason);
}));
