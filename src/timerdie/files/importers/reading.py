"""One file being read: what has been found in it, and what its owner should be told."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from timerdie.engine.state import ROOM_LIMIT
from timerdie.files.errors import BadFile

Thing = dict[str, object]
"""A hero, a monster, a row or a whole table, in the keys of a table file."""

LISTED = 20


@dataclass
class Reading:
    source: str
    game: str = "icrpg"
    settings: dict[str, Thing] = field(default_factory=dict)
    things: dict[str, list[Thing]] = field(default_factory=dict)
    _warnings: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def add(self, key: str, thing: Thing) -> None:
        self.things.setdefault(key, []).append(thing)
        if len(self.things[key]) > ROOM_LIMIT:
            raise self.refusal(f"it has over {ROOM_LIMIT} {key}, which is the limit. Split it.")

    def warn(self, about: str, what: str, *cases: str) -> None:
        """The same remark about the same thing is made once, with all its cases after it."""
        self._warnings.setdefault((about, what), []).extend(cases)

    def refusal(self, cause: str, place: str = "") -> BadFile:
        where = f"{self.source}, {place}" if place else self.source
        return BadFile.at(where, None, cause[0].upper() + cause[1:])

    def table(self) -> Thing:
        return filled({"game": self.game, **self.settings, **self.things})

    def warnings(self) -> list[str]:
        return [
            ": ".join(filter(None, (about or self.source, what, listed(cases))))
            for (about, what), cases in self._warnings.items()
        ]


def listed(cases: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(cases))
    more = f" and {len(distinct) - LISTED:,} more" if len(distinct) > LISTED else ""
    return ", ".join(distinct[:LISTED]) + more


def filled(thing: Thing) -> Thing:
    """Leaves out the keys that say nothing. Zero and false say something."""
    return {key: value for key, value in thing.items() if value not in (None, "", [], {})}


def nonzero(amounts: dict[str, int]) -> dict[str, int]:
    return {name: amount for name, amount in amounts.items() if amount}
