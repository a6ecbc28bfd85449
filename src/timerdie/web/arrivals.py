"""A table file becomes a saved table. This blocks, so the server runs it aside."""

from sqlite3 import Connection

from timerdie.engine.table import opening
from timerdie.files.table_file import TableFile
from timerdie.store import pictures, tables
from timerdie.store.folder import Store
from timerdie.web.file_pictures import take_pictures


def add_table(store: Store, file: TableFile, source: str | None = None) -> str:
    """Saves a new table, and gives its id. A picture that can't be had adds to the warnings."""
    webps = take_pictures(file)
    name = file.game.powers.rooms(file.state)[file.state.here].name
    first = opening(file.game, file.state)

    def save(db: Connection) -> str:
        for webp in webps:
            pictures.keep(db, webp)
        return tables.create(db, name, first, source)

    return store.write(save).result()
