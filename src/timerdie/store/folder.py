"""The data folder: found, locked, checked, migrated and backed up."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Self, TypeVar

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from timerdie.store import tables, tokens
from timerdie.store.backups import Backups, is_good, stamp
from timerdie.store.database import connect, copy_file, examine, explained, new_file
from timerdie.store.errors import Damaged, InUse
from timerdie.store.schema import MIGRATIONS, Migration, migrate
from timerdie.store.soundness import check_everything, check_latest
from timerdie.store.way_back import way_back
from timerdie.store.writer import Writer

DATABASE = "saves.sqlite3"
BACKUP_SECONDS = 30 * 60

T = TypeVar("T")


def default_folder() -> Path:
    return user_data_path("timerdie", appauthor=False)


class Store:
    """The open saves. While it is open, no other process can open them to write."""

    def __init__(
        self, folder: Path, migrations: Sequence[Migration] = MIGRATIONS, thorough: bool = False
    ) -> None:
        """With `thorough`, it checks every record first, and not just the latest."""
        self.path = folder / DATABASE
        self.backups = Backups(self.path)
        with ExitStack() as opened, explained(folder):
            opened.enter_context(_locked(folder))
            _make_ready(self.path, self.backups, migrations, thorough)
            db = opened.enter_context(closing(connect(self.path)))
            db.execute("PRAGMA journal_mode=WAL")
            db.execute("PRAGMA journal_size_limit=8000000")
            self._writer = opened.enter_context(closing(Writer(db)))
            self.reader = opened.enter_context(closing(connect(self.path, read_only=True)))
            self._last_played = max(
                (table.played for table in tables.every(self.reader)), default=0
            )
            self._opened = opened.pop_all()
        self._commits_backed_up = 0

    def write(self, work: Callable[[Connection], T]) -> Future[T]:
        """Runs `work` in a transaction, on the writer's thread."""
        return self._writer.submit(work)

    def back_up_if_due(self) -> None:
        """Backs up if the last backup is old, or lacks a write or the play before a crash."""
        commits, latest = self._writer.commits, self.backups.newest_first()[:1]
        with explained(self.backups.folder):
            made = latest[0].stat().st_mtime if latest else 0
        is_fresh = made > max(self._last_played, time.time() - BACKUP_SECONDS)
        if commits > self._commits_backed_up or not (commits or is_fresh):
            self.backups.make()
            self._commits_backed_up = commits

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def is_good_backup(path: Path) -> bool:
    """Whether a file is sound, and holds a whole data folder and not just one exported table."""
    if not is_good(path):
        return False
    with explained(path), closing(connect(path, read_only=True)) as db:
        return tokens.key(db) is not None


def recover(folder: Path, backup: Path) -> Path | None:
    """Makes a backup the saves again, links and all. Gives the folder that the old file is in."""
    with explained(folder), _locked(folder):
        ready = folder / f"{DATABASE}.recovered"
        copy_file(backup, ready)
        old = [path for end in ("", "-wal", "-shm") if (path := folder / (DATABASE + end)).exists()]
        aside = folder / f"damaged-{stamp()}"
        for path in old:
            aside.mkdir(exist_ok=True)
            path.rename(aside / path.name)
        ready.rename(folder / DATABASE)
    return aside if old else None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder / "lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse(
            f"Timerdie is already running with the saves in {folder}. Use that one, stop it, "
            "or give this one another folder with --data."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _make_ready(
    path: Path, backups: Backups, migrations: Sequence[Migration], thorough: bool
) -> None:
    if not path.exists():
        if backups.newest_first():  # new saves would in time push the good backups out
            raise Damaged(f"{path} is missing. {way_back(backups)}")
        with new_file(path) as db:
            migrate(db, migrations)
            tokens.renew_key(db)
        return
    try:
        found = examine(path, path, len(migrations))
        check = check_everything if thorough else check_latest
        check(path, path)
    except Damaged as error:
        raise Damaged(f"{error} It has not been changed. {way_back(backups)}") from None
    if found < len(migrations):
        backups.make_before_migrating(found)
        with closing(connect(path)) as db:
            migrate(db, migrations)
