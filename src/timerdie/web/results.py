"""What the phones and the TV show of the log: the last roll, large, and any news since."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from timerdie.engine.events import Tone, Wording
from timerdie.engine.history import EntryKind
from timerdie.engine.log import LogEntry
from timerdie.engine.memo import Lasting

FOLLOWING = 3
VERDICTS = (Tone.PASS, Tone.FAIL, Tone.PEAK, Tone.BLUNDER)


class Result(Struct, Lasting, frozen=True, dict=True):
    version: int
    deed: str
    """What was rolled for, where the roll's own words do not say."""
    roll: Wording
    following: tuple[Wording, ...]
    """What came of it, up to the line's next pass or failure."""
    other_rolls: tuple[str, ...]
    real_dice: bool


def last_roll(log: Sequence[LogEntry], room: str, hero: str | None = None) -> Result | None:
    """The latest that still stands in this room. Of a line's many, the first about the hero."""
    for entry in _standing(log):
        if result := _result(entry, hero):
            return result
        if entry.events[0].text.endswith(f"enters {room}"):
            break
    return None


def news(log: Sequence[LogEntry], result: Result | None, hero: str | None = None) -> str:
    """The latest line in a few words, unless the result shows it already."""
    if result and result.version == log[-1].version:
        return ""
    entry = next(filter(_told, reversed(log)), None)
    if entry is None or (result and result.version == entry.version):
        return ""
    texts = [event.text for event in _told(entry)]
    text = next((text for text in texts if hero and hero in text), texts[0])
    return f"Undone: {text}" if entry.kind is EntryKind.UNDO else text


def _standing(log: Sequence[LogEntry]) -> Iterator[LogEntry]:
    undone = 0
    for entry in reversed(log):
        if entry.kind is EntryKind.UNDO:
            undone += 1
        elif undone and entry.kind is not EntryKind.NOTE:
            undone -= 1
        else:
            yield entry


def _told(entry: LogEntry) -> list[Wording]:
    return _sifted(entry)[0]


@lru_cache(maxsize=16)
def _sifted(entry: LogEntry) -> tuple[list[Wording], list[int], list[int]]:
    """All but changes of turn, with the places of the rolls and of those that were judged.

    A table's pages mostly read a line alike, and the monsters' turn is a long one.
    """
    told = [event for event in entry.events if event.tone is not Tone.TURN]
    rolls = [index for index, event in enumerate(told) if event.number is not None]
    return told, rolls, [index for index in rolls if told[index].tone in VERDICTS]


def _result(entry: LogEntry, hero: str | None) -> Result | None:
    events, rolls, _ = _sifted(entry)
    if not rolls:
        return None
    about_hero = (index for index in rolls if hero in events[index].text) if hero else iter(())
    return _led_by(next(about_hero, rolls[0]), entry)


@lru_cache(maxsize=16)
def _led_by(lead: int, entry: LogEntry) -> Result:
    events, rolls, verdicts = _sifted(entry)
    judged = [index for index in verdicts if index != lead]
    end = min(lead + 1 + FOLLOWING, next((index for index in judged if index > lead), len(events)))
    has_deed = lead > 0 and lead - 1 not in rolls and (lead == 1 or lead not in verdicts)
    return Result(
        version=entry.version,
        deed=events[lead - 1].text if has_deed else "",
        roll=events[lead],
        following=tuple(events[lead + 1 : end]),
        other_rolls=tuple(events[index].text for index in judged),
        real_dice=bool(entry.real_dice),
    )
