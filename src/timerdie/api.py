"""Timerdie from Python: load a table, play lines, read the state."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from timerdie.engine import table as engine
from timerdie.engine.commands import Offer
from timerdie.engine.events import Outcome
from timerdie.engine.history import MemoryHistory
from timerdie.engine.log import LogEntry
from timerdie.files.table_file import dump_table, read_table, table_from


class Table:
    """A game in memory, played as its GM. Get one from `load`."""

    def __init__(self, table: engine.Table[Any]) -> None:
        self._table = table

    def play(self, *lines: str) -> Outcome:
        """Plays lines in order, and tells how the last came out.

        A line that cannot be played raises a Refusal and changes nothing. Those before it stand.
        """
        for line in lines:
            self._table.play(line)
        return Outcome() if self._table.head.pending else self._table.last()

    @property
    def state(self) -> dict[str, Any]:
        """The same as `state` in `timerdie play --json`."""
        state: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self._table.sight().state))
        return state

    @property
    def log(self) -> list[LogEntry]:
        return list(self._table.whole_log())

    def offers(self, name: str) -> list[Offer]:
        """What that character can do now, each with its line and its chance."""
        return self._table.offers(name)

    def dump(self) -> str:
        """A table file of the game as it stands."""
        return dump_table(self._table.game, self._table.state)


def load(
    source: str | Path | Mapping[str, Any], *, seed: int | None = None, room: str | None = None
) -> Table:
    """Opens a table file, or the same keys as a dict. The same seed gives the same dice."""
    if isinstance(source, Mapping):
        file = table_from(dict(source), "the table", room)
    else:
        file = read_table(source, room)
    return Table(engine.Table.start(file.game, file.state, MemoryHistory(), seed))
