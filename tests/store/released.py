"""Saves that every later release must open whole.

When a format is released, `python -m tests.store.released` adds a save of each game in it.
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from tests.store.saved import opened
from timerdie import content
from timerdie.engine.table import opening
from timerdie.files.table_file import parse_table
from timerdie.games import GAMES
from timerdie.store import exports, tables
from timerdie.store.folder import Store
from timerdie.store.history import SavedHistory
from timerdie.store.schema import MIGRATIONS

FOLDER = Path(__file__).with_name("formats")
SEED = 1


def lines(table):
    """Some play, an undo that can be redone, and a roll that is half entered."""
    random = Random(SEED)
    for _ in range(40):
        actors = table.game.actors(table.state)
        offers = [offer for actor in actors for offer in table.offers(actor.name)]
        rolls = [offer for offer in offers if offer.chance is not None]
        yield random.choice(rolls or offers).line if offers else "gm end"
    yield from ("gm dice gm real", "gm secret roll d6 d6=2", "undo", "gm roll 2d6", "d6=3")


def facts(table):
    """What a release may add to, and never change."""
    log = [[entry.version, entry.kind, entry.line] for entry in table.whole_log()]
    return {"state": msgspec.to_builtins(table.state, str_keys=True), "log": log}


def make(game, folder):
    path = folder / f"{len(MIGRATIONS)}-{game}{exports.SUFFIX}"
    file = parse_table(content.source(game, "adventure"), game)
    with TemporaryDirectory() as data, Store(Path(data)) as store:
        first = opening(file.game, file.state, SEED)
        table_id = store.write(lambda db: tables.create(db, game, first)).result()
        table = opened(store, table_id, SEED)
        for line in lines(table):
            proposal = table.propose(line)
            store.write(
                lambda db, step=proposal.step: SavedHistory(db, table_id).save(step)
            ).result()
            table.adopt(proposal)
        exports.export(store.path, table_id, path)
        path.with_suffix(".json").write_bytes(msgspec.json.encode(facts(table)))
    return path


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in GAMES:
        if not any(FOLDER.glob(f"{len(MIGRATIONS)}-{name}.*")):
            print(make(name, FOLDER))
