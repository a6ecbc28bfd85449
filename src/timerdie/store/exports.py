"""A table in a file of its own: a save with one table, its history and pictures, and no tokens."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

import msgspec

from timerdie.engine.table import Table
from timerdie.games import GAMES
from timerdie.store import pictures, tables, tokens
from timerdie.store.database import connect, copy_file, damaged, examine, explained, new_file
from timerdie.store.errors import Damaged
from timerdie.store.folder import Store
from timerdie.store.history import SavedHistory, unpacked
from timerdie.store.schema import MIGRATIONS, format_of, migrate

SUFFIX = ".timerdie"


def file_name(table_name: str, suffix: str) -> str:
    """A name that every system allows."""
    return (re.sub(r'[\x00-\x1f\\/:*?"<>|]', "-", table_name)[:60].strip(". ") or "table") + suffix


def export(database: Path, table_id: str, out: Path) -> None:
    """It only reads the saves, so a server may be running on them."""
    with explained(database), closing(connect(database, read_only=True)) as db:
        db.execute("BEGIN")  # the head and the entries must be of one moment
        with new_file(out) as file:
            migrate(file)
            with file:
                file.execute("BEGIN")
                _carry(db, table_id, file)


def restore(store: Store, path: Path, name: object) -> list[str]:
    """Adds each table of an export or a backup as a new one, and gives their ids."""

    def add(db: Connection) -> list[str]:
        ids = [_carry(file, table.id, db) for table in tables.every(file)]
        for table_id in ids:
            tokens.issue_all(db, table_id)
        return ids

    with _opened(path, name) as file:
        return store.write(add).result()


@contextmanager
def _opened(path: Path, name: object) -> Iterator[Connection]:
    """A copy of an export or a backup, in the present format, with every table read through."""
    examine(path, name)
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy_file(path, copy)
        with closing(connect(copy)) as db:
            try:
                _check_schema(db)
                migrate(db)
                for table in tables.every(db):
                    _read_through(db, msgspec.convert(msgspec.to_builtins(table), type(table)))
            except (Damaged, sqlite3.Error, msgspec.DecodeError, LookupError):
                raise damaged(name) from None
            yield db


def _carry(source: Connection, table_id: str, target: Connection) -> str:
    query = """SELECT head FROM heads WHERE table_id = :id
        UNION ALL SELECT entry FROM entries WHERE table_id = :id"""
    used: set[str] = set()  # undo can bring back a picture that only the history holds
    for (blob,) in source.execute(query, {"id": table_id}):
        used |= pictures.ids_in(unpacked(blob))
    for picture_id in used:
        if webp := pictures.find(source, picture_id):
            pictures.keep(target, webp)
    return tables.copy(source, table_id, target)


def _check_schema(db: Connection) -> None:
    """Nothing may be missing, or added: a view or a trigger could run for ever."""
    query = "SELECT type, name FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY name"
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        migrate(model, MIGRATIONS[: format_of(db)])
        if db.execute(query).fetchall() != model.execute(query).fetchall():
            raise Damaged("It does not have the tables of its format.")


def _read_through(db: Connection, saved: tables.SavedTable) -> None:
    history = SavedHistory(db, saved.id)
    table = Table(GAMES[saved.game], history.head(), history)
    query = "SELECT count(*) FROM entries WHERE table_id = ?"
    (entries,) = db.execute(query, (saved.id,)).fetchone()
    if (saved.game, entries) != (table.head.game, table.head.entries):
        raise Damaged("The head is of another history.")
    for _ in table.whole_log():
        pass
