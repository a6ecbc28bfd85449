"""The part of a table's history that a recap tells: the whole of it, or the latest night."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Generic

import msgspec

from timerdie.engine.events import Event
from timerdie.engine.patches import applied, reverse
from timerdie.engine.state import S
from timerdie.engine.steps import standing
from timerdie.engine.table import Table

BREAK_HOURS = 6
"""A pause this long parts two nights."""


@dataclass(frozen=True)
class Stretch(Generic[S]):
    before: S | None
    """None for a whole campaign."""
    now: S
    events: Sequence[Event]
    """Those of the lines that have not been undone, secrets too. Oldest first."""


def campaign(table: Table[S]) -> Stretch[S]:
    return Stretch(None, table.state, _in_order(table.standing_events()))


def latest_night(table: Table[S], resumptions: Iterable[int]) -> Stretch[S]:
    """`resumptions` are the entries that followed a break.

    A sitting with no roll, such as one spent building, does not begin a night.
    """
    rolls = (entry.number for entry in standing(table.head, table.history) if entry.faces)
    last_roll = next(rolls, 0)
    start = max((number for number in resumptions if number <= last_roll), default=0)
    if not start:
        return campaign(table)
    lines = list(takewhile(lambda line: line.number >= start, standing(table.head, table.history)))
    saved = msgspec.json.decode(table.head.state)
    for line in lines:
        saved = applied(saved, reverse(line.patch))
    before = msgspec.convert(saved, table.game.state_model, str_keys=True)
    return Stretch(before, table.state, _in_order(islice(table.standing_events(), len(lines))))


def _in_order(newest_first: Iterable[Sequence[Event]]) -> list[Event]:
    return [event for line in reversed(list(newest_first)) for event in line]
