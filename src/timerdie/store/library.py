"""Things that the GM has put by, to use at any table of the same game."""

import zlib
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from timerdie.store.errors import Damaged
from timerdie.store.history import unpacked


class Kept(Struct, frozen=True):
    game: str
    kind: str
    name: str
    keys: dict[str, Any]
    """As a table file has them."""


def keep(db: Connection, thing: Kept) -> None:
    """Replaces one of the same game, kind and name."""
    keys = zlib.compress(msgspec.json.encode(thing.keys))  # for its checksum
    row = (thing.game, thing.kind, thing.name, keys)
    db.execute("REPLACE INTO library VALUES (?, ?, ?, ?)", row)


def forget(db: Connection, game: str, kind: str, name: str) -> None:
    db.execute("DELETE FROM library WHERE game = ? AND kind = ? AND name = ?", (game, kind, name))


def every(db: Connection, game: str) -> list[Kept]:
    query = "SELECT kind, name, keys FROM library WHERE game = ? ORDER BY kind, name"
    rows = db.execute(query, (game,))
    return [Kept(game, kind, name, _read(keys)) for kind, name, keys in rows]


def missing_from(db: Connection, source: Connection, game: str) -> list[Kept]:
    """The things of another library whose kind and name this one lacks."""
    here = {(thing.kind, thing.name) for thing in every(db, game)}
    return [thing for thing in every(source, game) if (thing.kind, thing.name) not in here]


def _read(blob: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(unpacked(blob), type=dict[str, Any])
    except (Damaged, msgspec.DecodeError, RecursionError):
        raise Damaged("Part of the GM's library is damaged.") from None
