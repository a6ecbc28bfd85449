"""Tables in a store, played without a server."""

from timerdie.engine.table import Table, opening
from timerdie.files.table_file import table_from
from timerdie.games import GAMES
from timerdie.store import tables
from timerdie.store.history import SavedHistory

CRYPT = {"game": "icrpg", "name": "Crypt", "heroes": [{"name": "Vex"}]}


def new_table(store, keys=CRYPT):
    file = table_from(keys, "the test's table")
    first = opening(file.game, file.state)
    return store.write(lambda db: tables.create(db, keys["name"], first)).result()


def opened(store, table_id, seed=None):
    history = SavedHistory(store.reader, table_id)
    head = history.head()
    return Table(GAMES[head.game], head, history, seed)


def play(store, table_id, *lines, data=None):
    table = opened(store, table_id)
    for line in lines:
        proposal = table.propose(line, data=data)
        store.write(lambda db, step=proposal.step: SavedHistory(db, table_id).save(step)).result()
        table.adopt(proposal)
    return table


def spoil(path):
    """Overwrites some pages in the middle of a database."""
    raw = path.read_bytes()
    path.write_bytes(raw[:8192] + b"\xff" * 8192 + raw[16384:])
