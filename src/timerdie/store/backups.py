"""Copies of the whole database, named by their time, of which the old ones thin out."""

from datetime import UTC, datetime
from pathlib import Path

from timerdie.store.database import copy_file, examine, explained
from timerdie.store.errors import SaveError
from timerdie.store.soundness import check_everything

LATEST_KEPT = 3
DAYS_KEPT = 7


def stamp(when: datetime | None = None) -> str:
    return f"{when or datetime.now(UTC):%Y-%m-%d-%H%M%S}"


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.parent / "backups"

    def newest_first(self) -> list[Path]:
        return sorted(self.folder.glob("*.timerdie"), reverse=True)

    def latest_good(self) -> Path | None:
        return next(filter(is_good, self.newest_first()), None)

    def make(self, when: datetime | None = None) -> Path:
        """A copy takes a backup's name, and older ones go, only once it is known to be sound."""
        copy = self._copy("unchecked.partial")
        with explained(self.folder):
            try:
                examine(copy, self._database)
                check_everything(copy, self._database)
                backup = copy.replace(self.folder / f"{stamp(when)}-auto.timerdie")
            finally:
                copy.unlink(missing_ok=True)
        self._thin_out()
        return backup

    def make_before_migrating(self, old_format: int) -> Path:
        """This one is kept for ever."""
        return self._copy(f"{stamp()}-format-{old_format}.timerdie")

    def _copy(self, name: str) -> Path:
        with explained(self.folder):
            self.folder.mkdir(exist_ok=True)
            for cut_short in self.folder.glob("*.partial*"):
                cut_short.unlink()
        backup = self.folder / name
        copy_file(self._database, backup)
        return backup

    def _thin_out(self) -> None:
        automatic = [path for path in self.newest_first() if path.stem.endswith("-auto")]
        last_of_each_day: dict[str, Path] = {}
        for path in automatic:
            last_of_each_day.setdefault(path.name[: len("YYYY-MM-DD")], path)
        kept = [*automatic[:LATEST_KEPT], *list(last_of_each_day.values())[:DAYS_KEPT]]
        with explained(self.folder):
            for path in automatic:
                if path not in kept:
                    path.unlink()


def is_good(backup: Path) -> bool:
    try:
        examine(backup, backup)
        check_everything(backup, backup)
    except SaveError:
        return False
    return True
