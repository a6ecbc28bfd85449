"""Other tools' files, turned into table files. Every guess and leftover comes with a warning."""

from timerdie.files.importers.imported import Imported, import_bytes
from timerdie.files.importers.merging import merge

__all__ = ["Imported", "import_bytes", "merge"]
