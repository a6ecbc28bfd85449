"""A table's head and entries, as compressed JSON."""

import time
import zlib
from sqlite3 import Connection
from typing import TypeVar

import msgspec

from timerdie.engine.history import Entry, Head, Step
from timerdie.engine.refusals import Impossible
from timerdie.engine.sizes import check_table_size
from timerdie.store.errors import Damaged

RECORD_LIMIT = 64 * 1024 * 1024
"""An entry may hold a whole table twice over: as it was, and as it became."""

T = TypeVar("T")


class SavedHistory:
    """The engine's `History`. `save` belongs in a transaction, which is the caller's to commit."""

    def __init__(self, db: Connection, table_id: str) -> None:
        self._db = db
        self._id = table_id

    def head(self) -> Head:
        return self._read(Head, "SELECT head FROM heads WHERE table_id = ?")

    def entry(self, number: int) -> Entry:
        query = "SELECT entry FROM entries WHERE table_id = ? AND number = ?"
        return self._read(Entry, query, number)

    def resumptions(self, pause_seconds: float) -> list[int]:
        """The numbers of the entries that came at least that long after the one before."""
        query = """SELECT number FROM (
            SELECT number, saved - lag(saved) OVER (ORDER BY number) AS pause
            FROM entries WHERE table_id = ?
        ) WHERE pause >= ?"""
        return [number for (number,) in self._db.execute(query, (self._id, pause_seconds))]

    def save(self, step: Step) -> None:
        check_table_size(len(step.head.state))
        now = time.time()
        if entry := step.entry:
            row = (self._id, entry.number, now, _packed(entry, level=6))
            self._db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
        head = _packed(step.head, level=1)  # large, and soon replaced
        self._db.execute("REPLACE INTO heads VALUES (?, ?)", (self._id, head))
        self._db.execute("UPDATE tables SET played = ? WHERE id = ?", (now, self._id))

    def _read(self, model: type[T], query: str, *more: int) -> T:
        row = self._db.execute(query, (self._id, *more)).fetchone()
        try:
            return msgspec.json.decode(unpacked(row[0] if row else b""), type=model)
        except msgspec.DecodeError:
            raise _unreadable() from None


def unpacked(blob: bytes) -> bytes:
    """A record's JSON. Its checksum finds damage that SQLite's own check can't see."""
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(blob, RECORD_LIMIT)
    except (zlib.error, TypeError):
        raise _unreadable() from None
    if not stream.eof:
        raise _unreadable()
    return text


def _packed(record: Head | Entry, level: int) -> bytes:
    text = msgspec.json.encode(record)
    if len(text) >= RECORD_LIMIT:  # it could never be read back
        raise Impossible("That is too much to save as one line. Do it in smaller parts.")
    return zlib.compress(text, level)


def _unreadable() -> Damaged:
    return Damaged("Part of this table's history is damaged. Restore it from a backup or export.")
