"""Things that the GM has put by, to use at any table of the same game."""

from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct


class Kept(Struct, frozen=True):
    game: str
    kind: str
    name: str
    keys: dict[str, Any]
    """As a table file has them."""


def keep(db: Connection, thing: Kept) -> None:
    """Replaces one of the same game, kind and name."""
    row = (thing.game, thing.kind, thing.name, msgspec.json.encode(thing.keys).decode())
    db.execute("REPLACE INTO library VALUES (?, ?, ?, ?)", row)


def forget(db: Connection, game: str, kind: str, name: str) -> None:
    db.execute("DELETE FROM library WHERE game = ? AND kind = ? AND name = ?", (game, kind, name))


def every(db: Connection, game: str) -> list[Kept]:
    query = "SELECT kind, name, keys FROM library WHERE game = ? ORDER BY kind, name"
    rows = db.execute(query, (game,))
    return [Kept(game, kind, name, msgspec.json.decode(keys)) for kind, name, keys in rows]


def missing_from(db: Connection, source: Connection, game: str) -> list[Kept]:
    """The things of another library whose kind and name this one lacks."""
    here = {(thing.kind, thing.name) for thing in every(db, game)}
    return [thing for thing in every(source, game) if (thing.kind, thing.name) not in here]
