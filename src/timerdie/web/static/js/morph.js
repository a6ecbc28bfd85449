// Brings the page into line with new HTML, and leaves alone what the person is in the middle of.
//   data-keep="class hidden"  those attributes are the scripts' own
//   data-local                the element and all in it are the scripts' own

const FIELDS = "input, select, option, textarea";
const FIELD_STATE = ["value", "checked", "selected"];
const edited = new WeakSet();

export function morph(root, html) {
  Idiomorph.morph(root, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node, wanted) => !isLocal(node) && !isUnchanged(node, wanted),
      beforeNodeRemoved: (node) => !isLocal(node),
      beforeAttributeUpdated: (name, element) => !isKept(name, element),
    },
  });
}

/** Lets a field, or all those in a form, follow the server again. */
export function forgetEdits(element) {
  for (const field of [element, ...element.querySelectorAll("input, select, textarea")]) {
    edited.delete(field);
  }
}

function isLocal(node) {
  return node.hasAttribute?.("data-local") ?? false;
}

// Most cards are the same as before. A field's state is not in its markup, so fields are looked at.
function isUnchanged(node, wanted) {
  return node.isEqualNode(wanted) && !node.matches?.(FIELDS) && !node.querySelector?.(FIELDS);
}

function isKept(name, element) {
  if (name === "open") return true;
  if (FIELD_STATE.includes(name) && isEdited(element.closest("select") ?? element)) return true;
  return element.dataset?.keep?.split(" ").includes(name) ?? false;
}

function isEdited(field) {
  if (field.type !== "radio" || !field.form) return edited.has(field);
  return [...field.form.elements].some((other) => other.name === field.name && edited.has(other));
}

// A switch or a list outside any form acts at once, so it has no draft to keep.
addEventListener("input", ({ target }) => {
  if (target.form || !target.matches("select, [type=checkbox], [type=radio]")) edited.add(target);
}, { capture: true });
addEventListener("reset", ({ target }) => forgetEdits(target), { capture: true });
