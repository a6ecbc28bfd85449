"""Opens, checks and copies database files. The saves, a backup and an export share one format."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from timerdie.store.errors import Damaged, SaveError, TooNew
from timerdie.store.schema import APPLICATION_ID, MIGRATIONS, format_of

_BROKEN = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path, read_only: bool = False) -> Connection:
    """A connection on which transactions begin only when asked, and a commit reaches the disk."""
    uri = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rwc'}"
    # SQLite takes file://server/share for a remote host, and file:////server/share for a path.
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    try:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "trusted_schema=OFF"):
            db.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def examine(path: Path, name: object, newest: int = len(MIGRATIONS)) -> int:
    """The format of a sound save. It changes no byte of the file, whatever is wrong."""
    with explained(name):
        if path.stat().st_size <= 1:  # SQLite would take it for new, and delete the log beside it
            raise damaged(name)
    with explained(name), closing(connect(path, read_only=True)) as db:
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise damaged(name)
        if (found := format_of(db)) > newest:
            raise TooNew(
                f"{name} was saved by a newer Timerdie, in format {found}, and this one reads up "
                f"to format {newest}. Update Timerdie. The file has not been changed."
            )
        if found < 1 or db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged(name)
        return found


def damaged(name: object) -> Damaged:
    return Damaged(f"{name} is damaged, or is not a Timerdie save.")


@contextmanager
def new_file(path: Path) -> Iterator[Connection]:
    """A database that appears under its name only once it is whole."""
    partial = path.with_name(f"{path.name}.partial")
    with explained(path):
        partial.unlink(missing_ok=True)
        try:
            with closing(connect(partial)) as db:
                yield db
                db.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def copy_file(source: Path, target: Path) -> None:
    """Copies through the backup API, because a file copy misses what is still in the log."""
    with new_file(target) as copy, closing(connect(source, read_only=True)) as db:
        db.backup(copy)


@contextmanager
def explained(name: object) -> Iterator[None]:
    """Turns a failure of the disk or of SQLite into a plain message."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise in_plain_words(error, name) from error


def in_plain_words(error: sqlite3.Error | OSError, name: object) -> SaveError:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _BROKEN:
        return damaged(name)
    cause = getattr(error, "strerror", None) or error
    return SaveError(
        f"{name} can't be used: {cause}. Check that the folder is there and can be written "
        "to, and that the disk has room."
    )
