"""The difference between two states, as plain JSON data, which can be applied either way."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import Decoder, decode

Path = tuple[str | int, ...]

_parts = Decoder(dict[str, Raw] | list[Raw] | str | int | float | bool | None).decode


class Change(Struct, array_like=True, omit_defaults=True, frozen=True):
    path: Path
    old: Any
    new: Any
    start: int | None = None
    """If given, `old` and `new` are runs of the list at `path`, from this index."""


def difference(old: Raw, new: Raw, path: Path = ()) -> Iterator[Change]:
    """Of two JSON texts. Parts with the same bytes, which is nearly all, are never decoded."""
    if old == new:
        return
    before, after = _parts(old), _parts(new)
    if isinstance(before, dict) and isinstance(after, dict) and list(before) == list(after):
        for key, part in before.items():
            if part != after[key]:
                yield from difference(part, after[key], (*path, key))
    elif isinstance(before, list) and isinstance(after, list):
        yield from _list_difference(before, after, path)
    else:
        # A dict whose keys changed is replaced whole, because rules go through dicts in order.
        yield Change(path, decode(old), decode(new))


def applied(data: Any, patch: Sequence[Change]) -> Any:
    """Changes `data` in place, and gives it back."""
    root = {"": data}
    for change in patch:
        *way, last = ("", *change.path)
        holder: Any = root
        for step in way:
            holder = holder[step]
        new = deepcopy(change.new)  # or the next patch would change this one
        if change.start is None:
            holder[last] = new
        else:
            holder[last][change.start : change.start + len(change.old)] = new
    return root[""]


def reverse(patch: Sequence[Change]) -> list[Change]:
    return [Change(change.path, change.new, change.old, change.start) for change in patch[::-1]]


def _list_difference(old: list[Raw], new: list[Raw], path: Path) -> Iterator[Change]:
    if len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from difference(before, after, (*path, index))
        return
    shorter = min(len(old), len(new))
    head = tail = 0
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    gone, come = old[head : len(old) - tail], new[head : len(new) - tail]
    yield Change(path, list(map(decode, gone)), list(map(decode, come)), head)
