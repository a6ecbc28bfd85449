"""Reads a history as one viewer's log."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from timerdie.engine.events import SHARED_EVENTS, Event, Wording
from timerdie.engine.game import AnyGame
from timerdie.engine.history import Entry, EntryKind, History, Told
from timerdie.engine.memo import Lasting
from timerdie.engine.viewers import Viewer
from timerdie.engine.wording import word_shared

PAGE = 50


class LogEntry(Struct, Lasting, frozen=True, dict=True, cache_hash=True):
    """One line's worth. An undo or a redo repeats the words of the line that it is about."""

    version: int
    kind: EntryKind
    events: tuple[Wording, ...]
    real_dice: tuple[str, ...]
    forced: bool
    line: str | None
    """Only the GM and its sender read the line itself."""


class Log:
    def __init__(self, game: AnyGame, history: History) -> None:
        self._game = game
        self._history = history
        kinds: list[type[Event]] = [*SHARED_EVENTS, *game.event_types]
        self._types = {kind.__name__: kind for kind in kinds}

    def events(self, told: Iterable[Told]) -> list[Event]:
        return [msgspec.convert(each.event, self._types[each.event["type"]]) for each in told]

    def read(self, entry: Entry, viewer: Viewer) -> LogEntry | None:
        """None if the viewer saw nothing of it."""
        return next(self.readings(entry, [viewer]))

    def readings(self, entry: Entry, viewers: Iterable[Viewer]) -> Iterator[LogEntry | None]:
        """One for each viewer, and the very same one for viewers who read it alike."""
        events, dice = self._worded(entry.events), self._worded(entry.real_dice)
        alike: dict[LogEntry, LogEntry] = {}
        for viewer in viewers:
            seen = tuple(words for told, words in events if told.reaches(viewer.key))
            real_dice = tuple(words.text for told, words in dice if told.reaches(viewer.key))
            line = entry.order.line if viewer.is_gm or viewer.key == entry.order.by else None
            version = entry.versions.of(viewer.key)
            reading = LogEntry(version, entry.kind, seen, real_dice, entry.forced, line)
            yield alike.setdefault(reading, reading) if seen else None

    def backwards(self, viewer: Viewer, entries: int, before: int | None) -> Iterator[LogEntry]:
        """From the newest, or from the newest below one of this viewer's versions."""
        numbers = range(1, entries + 1)
        if before is not None:
            entries = bisect_left(
                numbers, before, key=lambda n: self._history.entry(n).versions.of(viewer.key)
            )
        for number in reversed(numbers[:entries]):
            if seen := self.read(self._history.entry(number), viewer):
                yield seen

    def _worded(self, told: Sequence[Told]) -> list[tuple[Told, Wording]]:
        words = (word_shared(event) or self._game.word(event) for event in self.events(told))
        return list(zip(told, map(_one_copy, words), strict=True))


@lru_cache(maxsize=1024)
def _one_copy(wording: Wording) -> Wording:
    """Each viewer's page of the log stays in memory, and they mostly read alike."""
    return wording
