"""The list of saved tables."""

import secrets
import time
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct

from timerdie.engine.history import Step
from timerdie.store import tokens
from timerdie.store.errors import NoSuchTable
from timerdie.store.history import SavedHistory

NAME_LIMIT = 120


class SavedTable(Struct, frozen=True):
    id: str
    name: str
    game: str
    archived: bool
    played: Annotated[float, Meta(ge=0, le=1e11)]
    """When it last changed, in seconds since 1970."""


def create(db: Connection, name: str, first: Step, source: str | None = None) -> str:
    """`source` is the path of the file that `timerdie serve` made it from."""
    table_id = _add(db, name, first.head.game, time.time(), source)
    SavedHistory(db, table_id).save(first)
    tokens.issue_all(db, table_id)
    return table_id


def duplicate(db: Connection, table_id: str, name: str) -> str:
    """A copy to play on, with links of its own."""
    new_id = copy(db, table_id, db, name)
    tokens.issue_all(db, new_id)
    return new_id


def copy(source: Connection, table_id: str, target: Connection, name: str | None = None) -> str:
    """Copies a table with its history, but with no tokens, into the same database or another."""
    table = get(source, table_id)
    new_id = _add(target, (name or table.name)[:NAME_LIMIT], table.game, table.played, None)
    # With its head up to date, a copy that loses its last entries is known to be damaged.
    SavedHistory(target, new_id).save_head(SavedHistory(source, table_id).head())
    ids = (new_id, table_id)
    entries = source.execute("SELECT ?, number, saved, entry FROM entries WHERE table_id = ?", ids)
    target.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", entries)
    return new_id


def every(db: Connection) -> list[SavedTable]:
    """The last played first."""
    return _select(db, "1")


def get(db: Connection, table_id: str) -> SavedTable:
    for table in _select(db, "id = ?", table_id):
        return table
    raise NoSuchTable("There is no such table here.")


def made_from(db: Connection, source: str) -> SavedTable | None:
    """The table to carry on with for a file. Archiving it lets the file start afresh."""
    return next(iter(_select(db, "source = ? AND NOT archived", source)), None)


def rename(db: Connection, table_id: str, name: str) -> None:
    db.execute("UPDATE tables SET name = ? WHERE id = ?", (name, table_id))


def set_archived(db: Connection, table_id: str, archived: bool) -> None:
    db.execute("UPDATE tables SET archived = ? WHERE id = ?", (archived, table_id))


def _add(db: Connection, name: str, game: str, played: float, source: str | None) -> str:
    table_id = secrets.token_hex(6)
    row = (table_id, name, game, played, source)
    db.execute("INSERT INTO tables VALUES (?, ?, ?, 0, ?, ?)", row)
    return table_id


def _select(db: Connection, where: str, *values: str) -> list[SavedTable]:
    query = (
        f"SELECT id, name, game, archived, played FROM tables WHERE {where} ORDER BY played DESC"
    )
    return [
        SavedTable(table_id, name, game, bool(archived), played)
        for table_id, name, game, archived, played in db.execute(query, values)
    ]
