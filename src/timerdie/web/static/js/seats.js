// Taking a seat, from the join page.

import { newId, pause, request } from "./requests.js";

let current;

/**
 * Goes to the seat's page, at once if it is free, or else when the GM allows it.
 * `onWaiting` is called while the GM is being asked. It resolves to a refusal, or to nothing.
 */
export async function claim(place, onWaiting) {
  if (current?.place === place) return undefined;
  const mine = (current = { place, ticket: current?.ticket ?? newId() });
  while (current === mine) {
    const answer = await request("claim", mine);
    if (answer.page) return location.assign(answer.page);
    if (answer.status >= 400) {
      current = undefined;
      return answer;
    }
    if (answer.ok) onWaiting();
    await pause(700);
  }
  return undefined;
}

addEventListener("pageshow", () => (current = undefined));
