"""The numbers down the side of a random table: `7`, `01-05`, `96-00`, `19+`."""

import re
from typing import NamedTuple

_RANGE = re.compile(
    r"\[?#?(?P<low>[0-9]{1,7})(?:\.0)?"
    r"(?: ?(?:-{1,2}|to|\.{2,3}|…|~|or|,) ?(?P<high>[0-9]{1,7})| ?(?P<open>\+))?[.):\]%]?",
    re.I,
)
_MONTH = (
    r"(?:jan|feb|f[eé]v|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|aug|a[go]o|sep|o[ck]t|nov|d[eéi][cz])"
)
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]{{1,2}}{_MONTH}[^\W\d]{{0,6}}\.?(?:[-./ ][0-9]{{2,4}})?"
    rf"|{_MONTH}[^\W\d]{{0,6}}[-./ ]{{1,2}}[0-9]{{1,4}}(?:,? [0-9]{{4}})?"
    r"|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}(?:[ T][0-9:]{5,8})?|[0-9]{1,2}/[0-9]{1,2}",
    re.I,
)
_DIE = re.compile(r"(?<![^\W_])([0-9]{0,2})d([1-9][0-9]{0,6}|%|00)(?![^\W_])", re.I)


class Span(NamedTuple):
    low: int
    high: int | None
    """None for `19+`, which runs to the top of the die."""


class Die(NamedTuple):
    dice: int
    sides: int


def span_of(text: str) -> Span | None:
    # Spreadsheet users guard a range from becoming a date as '1-5 or ="1-5".
    found = _RANGE.fullmatch(text.strip("'=\" "))
    if not found:
        return None
    low = _face(found["low"])
    return Span(low, None if found["open"] else _face(found["high"] or found["low"]))


def _face(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits, int(digits))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def die_in(text: str) -> Die | None:
    found = _DIE.search(text)
    if not found:
        return None
    return Die(int(found[1] or 1) or 1, 100 if found[2] in ("%", "00") else int(found[2]))
