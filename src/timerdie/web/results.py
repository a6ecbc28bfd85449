"""The roll that the phones and the TV show large."""

from collections.abc import Sequence

from msgspec import Struct

from timerdie.engine.events import Tone, Wording
from timerdie.engine.history import EntryKind
from timerdie.engine.log import LogEntry

FOLLOWING = 3


class Result(Struct, frozen=True):
    version: int
    roll: Wording
    following: tuple[Wording, ...]
    """What came of it."""
    real_dice: bool


def last_roll(log: Sequence[LogEntry], hero: str | None = None) -> Result | None:
    """Of the latest line that rolled and still stands. Of many rolls, the first about the hero."""
    undone = 0
    for entry in reversed(log):
        if entry.kind is EntryKind.UNDO:
            undone += 1
        elif undone and entry.kind is not EntryKind.NOTE:
            undone -= 1
        elif result := _result(entry, hero):
            return result
    return None


def _result(entry: LogEntry, hero: str | None) -> Result | None:
    events = [event for event in entry.events if event.tone is not Tone.TURN]
    rolls = [index for index, event in enumerate(events) if event.number is not None]
    if not rolls:
        return None
    lead = next((index for index in rolls if hero and hero in events[index].text), rolls[0])
    following = tuple(events[lead + 1 : lead + 1 + FOLLOWING])
    return Result(entry.version, events[lead], following, bool(entry.real_dice))
