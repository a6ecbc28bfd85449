"""A table in a file of its own: a save with one table, its history and pictures, and no tokens."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

import msgspec

from timerdie.games import GAMES
from timerdie.store import library, pictures, tables, tokens
from timerdie.store.checking import has_a_readable_library, has_its_schema, is_playable
from timerdie.store.database import connect, copy_file, damaged, examine, explained, new_file
from timerdie.store.errors import Empty, SaveError
from timerdie.store.folder import Store
from timerdie.store.history import unpacked
from timerdie.store.schema import migrate

SUFFIX = ".timerdie"

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)  # on Windows


def file_name(table_name: str, suffix: str) -> str:
    """A name that every system allows."""
    name = re.sub(r'[\x00-\x1f\\/:*?"<>|]', "-", table_name)[:55].strip(". ") or "table"
    return f"_{name}{suffix}" if _DEVICE.match(name) else name + suffix


def is_export(path: Path) -> bool:
    if not path.is_file():  # reading a pipe could wait for ever
        return False
    try:
        examine(path, path)
    except SaveError:
        return False
    with explained(path), closing(connect(path, read_only=True)) as db:
        return tokens.key(db) is None


def export(database: Path, table_id: str, out: Path) -> None:
    """The saves must be in the present format. It only reads them, so a server may be running."""
    with explained(database), closing(connect(database, read_only=True)) as db:
        db.execute("BEGIN")  # the head and the entries must be of one moment
        with new_file(out) as file:
            migrate(file)
            with file:
                file.execute("BEGIN")
                _carry(db, table_id, file)


def restore(store: Store, path: Path, name: object) -> list[str]:
    """Adds each table as a new one, and what the library lacks. Gives the tables' ids."""

    def add(db: Connection) -> list[str]:
        ids = []
        for table in tables.every(file):
            ids.append(table_id := _carry(file, table.id, db, _free_name(db, table.name)))
            tables.set_archived(db, table_id, table.archived)
            tokens.issue_all(db, table_id)
        _carry_library(file, db)
        return ids

    with _opened(path, name) as file:
        if not (tables.every(file) or any(library.every(file, game) for game in GAMES)):
            raise Empty(f"{name} is a backup from before any table was made. Pick a later one.")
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
                if is_whole := has_its_schema(db):
                    migrate(db)
                    is_whole = has_a_readable_library(db) and all(
                        is_playable(db, table) for table in tables.every(db)
                    )
            except sqlite3.Error:
                is_whole = False
            if not is_whole:
                raise damaged(name)
            yield db


def _free_name(db: Connection, name: str) -> str:
    """Marked as restored if another table has it, so that the two can be told apart."""
    taken = {table.name.casefold() for table in tables.every(db)}
    free, tries = name, 0
    while free.casefold() in taken:
        tries += 1
        mark = " (restored)" if tries == 1 else f" (restored {tries})"
        free = name[: tables.NAME_LIMIT - len(mark)] + mark
    return free


def _carry(source: Connection, table_id: str, target: Connection, name: str | None = None) -> str:
    query = """SELECT head FROM heads WHERE table_id = :id
        UNION ALL SELECT entry FROM entries WHERE table_id = :id"""
    used: set[str] = set()  # undo can bring back a picture that only the history holds
    for (blob,) in source.execute(query, {"id": table_id}):
        used |= pictures.ids_in(unpacked(blob))
    _carry_pictures(source, used, target)
    return tables.copy(source, table_id, target, name)


def _carry_library(source: Connection, target: Connection) -> None:
    for game in GAMES:
        for thing in library.missing_from(target, source, game):
            library.keep(target, thing)
            _carry_pictures(source, pictures.ids_in(msgspec.json.encode(thing.keys)), target)


def _carry_pictures(source: Connection, ids: set[str], target: Connection) -> None:
    for picture_id in ids:
        if webp := pictures.find(source, picture_id):
            pictures.keep(target, webp)
