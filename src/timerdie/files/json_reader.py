"""JSON, read quickly. Lines are only worked out when something is wrong."""

import json
import re
from collections.abc import Iterator
from functools import partial

from timerdie.engine.shapes import Place
from timerdie.engine.shapes.words import shown
from timerdie.files.document import MAX_DEPTH, TOO_DEEP, Document
from timerdie.files.errors import BadFile

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{},]|[^\s\[\]{},:"]+')
_LONGEST_NUMBER = 100


class NotJson(BadFile):
    """The syntax isn't JSON's, though it may yet be YAML's."""


class _Faulty(Exception):
    """Too deep, or a key is repeated. The fast reader can't say where."""


def read_json(text: str, source: str) -> Document:
    try:
        data = _decode(text)
        _check_depth(data)
    except json.JSONDecodeError as error:
        # How deep Python itself will go, before it gives up, depends on its version.
        if (offset := _too_deep_at(text[: error.pos])) is not None:
            raise BadFile.at(source, _line_at(text, offset), TOO_DEEP) from None
        cause = f"The JSON breaks at column {error.colno}. Look for a missing or extra "
        raise NotJson.at(source, error.lineno, cause + "comma, quote or bracket.") from None
    except (_Faulty, RecursionError):
        raise _first_fault(text, source) from None
    return Document(data, partial(_line_of, text))


def _decode(text: str) -> object:
    return json.loads(text, object_pairs_hook=_unique, parse_int=_integer, strict=False)


def _integer(digits: str) -> int | str:
    return int(digits) if len(digits) < _LONGEST_NUMBER else digits


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        raise _Faulty
    return result


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise _Faulty


def _too_deep_at(text: str) -> int | None:
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > MAX_DEPTH:
            return token.start()
    return None


def _first_fault(text: str, source: str) -> BadFile:
    keys: list[set[str | int]] = []  # those seen so far, at each open level
    for path, offset in _places(text):
        if len(path) > MAX_DEPTH:
            return BadFile.at(source, _line_at(text, offset), TOO_DEEP)
        keys[len(path) :] = []
        if len(keys) < len(path):
            keys.append(set())
        if path[-1] in keys[-1]:
            cause = f"The key {shown(path[-1])} is here twice. Keep one of them."
            return BadFile.at(source, _line_at(text, offset), cause)
        keys[-1].add(path[-1])
    return BadFile.at(source, None, TOO_DEEP)


def _line_of(text: str, wanted: Place) -> int | None:
    if not wanted:
        return None
    steps = list(wanted)
    return next((_line_at(text, offset) for path, offset in _places(text) if path == steps), None)


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _places(text: str) -> Iterator[tuple[list[str | int], int]]:
    """The path and offset of every key and list item in valid JSON. The path list is reused."""
    path: list[str | int] = []
    entry_is_next = False
    for match in _TOKEN.finditer(text):
        token = match.group()
        if token in "]}":
            path.pop()
        elif entry_is_next:
            last = path[-1]
            path[-1] = last + 1 if isinstance(last, int) else str(_decode(token))
            yield path, match.start()
        if token in "[{":
            path.append(-1 if token == "[" else "")
        entry_is_next = token in "[{,"
