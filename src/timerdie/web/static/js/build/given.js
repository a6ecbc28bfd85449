// What the server gave the form: the thing's keys, the library's parts, the room's map,
// and for a thing that is sent whole, a blank for each of its keys.

export const given = JSON.parse(document.getElementById("given").textContent);
