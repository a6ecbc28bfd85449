// A thing's keys as they are being edited, and the difference from how they were.
// Only that difference is sent, so what play has changed meanwhile stays as it is.

const origins = new WeakMap();

export function draftOf(original) {
  if (Array.isArray(original)) return original.map(draftOf);
  if (!isGroup(original)) return original;
  const draft = Object.fromEntries(Object.entries(original).map(([key, value]) => [key, draftOf(value)]));
  origins.set(draft, original);
  return draft;
}

/** What a part of the draft was copied from, or nothing if it is new. */
export function originOf(part) {
  return origins.get(part);
}

/** Dotted keys and their new values, as `gm set` takes them. */
export function changesOf(draft) {
  return Object.fromEntries(inGroup(originOf(draft), draft, ""));
}

function* inGroup(before, after, prefix) {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    yield* inValue(before[key], after[key], prefix + key);
  }
}

function* inValue(before, after, path) {
  if (isRows(after) && isRows(before ?? [])) return yield* inRows(before ?? [], after, path);
  if (isGroup(after) && originOf(after) && isAddressable({ ...before, ...after })) {
    return yield* inGroup(before ?? {}, after, `${path}.`);
  }
  if (JSON.stringify(before) !== JSON.stringify(after)) yield [path, after ?? null];
}

function* inRows(before, after, path) {
  const kept = new Map(after.map((row) => [originOf(row), row]));
  const stepTo = steps(before);
  for (const [index, row] of before.entries()) {
    const changes = kept.has(row) ? [...inGroup(row, kept.get(row), ".")] : [["", null]];
    for (const [rest, value] of changes) yield [`${path}.${stepTo(index)}${rest}`, value];
  }
  const added = after.filter((row) => !originOf(row));
  if (added.length) yield [`${path}.+`, added];
}

// A name finds its row even if play has moved it. A position is for those that no name picks out.
function steps(rows) {
  const letters = rows.map(({ name = "" }) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  return (index) => {
    const isAlone = letters.indexOf(letters[index]) === letters.lastIndexOf(letters[index]);
    return isAlone && /\D/.test(letters[index]) && !rows[index].name.includes(".") ? rows[index].name : index;
  };
}

function isAddressable(group) {
  return Object.keys(group).every((key) => !key.includes("."));
}

function isGroup(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isRows(value) {
  return Array.isArray(value) && value.every(isGroup);
}

/** The group under that key, made if need be. One that a thing always has is edited key by key. */
export function groupAt(owner, key) {
  return (owner[key] ??= draftOf({}));
}
