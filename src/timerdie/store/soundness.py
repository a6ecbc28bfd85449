"""Finds damage inside records, which SQLite's own check can't see."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from timerdie.engine.log import PAGE
from timerdie.store import pictures
from timerdie.store.database import connect, damaged, explained
from timerdie.store.errors import Damaged
from timerdie.store.history import HEAD_EVERY, unpacked

LATEST_ENTRIES = max(HEAD_EVERY, PAGE)
"""Opening a table reads those since its head, and a page of the log."""


def check_latest(path: Path, name: object) -> None:
    """What opening each table reads, which is no more for a long campaign than for a short one."""
    with _checking(path, name) as db:
        _unpack_histories(db, LATEST_ENTRIES)


def check_everything(path: Path, name: object) -> None:
    with _checking(path, name) as db:
        # Unlike the quick check, this holds each index against its rows.
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise damaged(name)
        for picture_id, webp in db.execute("SELECT id, CAST(webp AS BLOB) FROM pictures"):
            if pictures.id_of(webp) != picture_id:
                raise damaged(name)
        for (keys,) in db.execute("SELECT keys FROM library"):
            unpacked(keys)
        _unpack_histories(db, entries=-1)  # to SQLite, no limit


@contextmanager
def _checking(path: Path, name: object) -> Iterator[Connection]:
    with explained(name), closing(connect(path, read_only=True)) as db:
        try:
            yield db
        except Damaged:
            raise damaged(name) from None


def _unpack_histories(db: Connection, entries: int) -> None:
    latest = "SELECT entry FROM entries WHERE table_id = ? ORDER BY number DESC LIMIT ?"
    for table_id, head in db.execute(
        "SELECT id, head FROM tables LEFT JOIN heads ON table_id = id"
    ):
        unpacked(head)
        for (entry,) in db.execute(latest, (table_id, entries)):
            unpacked(entry)
