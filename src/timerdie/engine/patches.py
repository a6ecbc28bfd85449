"""The difference between two states, as plain JSON data, which can be applied either way."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from msgspec import Struct
from msgspec.json import encode

Path = tuple[str | int, ...]


class Change(Struct, array_like=True, omit_defaults=True, frozen=True):
    path: Path
    old: Any
    new: Any
    start: int | None = None
    """If given, `old` and `new` are runs of the list at `path`, from this index."""


def difference(old: object, new: object, path: Path = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            yield from difference(old[key], new[key], (*path, key))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_difference(old, new, path)
    elif isinstance(old, dict) or old != new:
        # A dict whose keys changed is replaced whole, because rules go through dicts in order.
        yield Change(path, old, new)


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


def _list_difference(old: list[object], new: list[object], path: Path) -> Iterator[Change]:
    if len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if not _same(before, after):
                yield from difference(before, after, (*path, index))
        return
    shorter = min(len(old), len(new))
    head = tail = 0
    while head < shorter and _same(old[head], new[head]):
        head += 1
    while head + tail < shorter and _same(old[-1 - tail], new[-1 - tail]):
        tail += 1
    yield Change(path, old[head : len(old) - tail], new[head : len(new) - tail], head)


def _same(old: object, new: object) -> bool:
    # Unlike ==, this sees the order of keys.
    return encode(old) == encode(new)
