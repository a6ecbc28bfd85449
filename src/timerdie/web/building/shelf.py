"""The library: what the GM has kept, and what comes with the game."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import Struct

from timerdie.engine.game import Keys
from timerdie.engine.names import family
from timerdie.engine.shapes import convert
from timerdie.engine.shapes.models import fields_of, is_internal
from timerdie.files.writer import keys_of
from timerdie.store import library
from timerdie.web.building.forms import STANDS_FOR_FULL
from timerdie.web.building.workshop import Kind, Workshop


class Shelved(NamedTuple):
    keys: Keys
    gist: str
    is_kept: bool


def gist_of(kind: Kind[Any], thing: object) -> str:
    return " · ".join(str(words) for words in kind.gist(thing) if words)


def blank_keys(model: type) -> dict[str, Any]:
    """Under a new thing's keys, these stop one of ours by the same name from filling the gaps."""
    fields = fields_of(model).values()
    return {field.encode_name: None for field in fields if not is_internal(field.type)}


def portable(workshop: Workshop[Any], thing: Struct) -> dict[str, Any]:
    """Its keys, without its place in a room or anything that play has done to it."""
    is_room = isinstance(thing, workshop.kind("room").model)
    placing = ["hidden"] if is_room else workshop.placing.split()
    return {key: value for key, value in _unplayed(workshop, thing).items() if key not in placing}


def pattern_of(workshop: Workshop[Any], kind: Kind[Any], thing: Struct) -> dict[str, Any]:
    """Keys to make more from: a Ghoul, of Ghoul 2."""
    keys = portable(workshop, thing)
    return keys | {"name": family(keys["name"])} if "count" in kind.only_new else keys


def kept(db: Connection, game: str, kind: Kind[Any]) -> list[Keys]:
    return [thing.keys for thing in library.every(db, game) if thing.kind == kind.kept_as]


def shelved(workshop: Workshop[Any], kind: Kind[Any], own: list[Keys]) -> list[Shelved]:
    """The GM's own come first. This may read our files, so the server runs it aside."""
    entries = [(keys, True) for keys in own]
    entries += [(keys, False) for keys in workshop.kind(kind.kept_as).ours()]
    things = ((convert(keys, kind.model), is_kept) for keys, is_kept in entries)
    return [Shelved(keys_of(thing), gist_of(kind, thing), is_kept) for thing, is_kept in things]


def _unplayed(workshop: Workshop[Any], played: Struct) -> dict[str, Any]:
    thing: Struct = workshop.unwounded(played)
    lasting = workshop.lasting.split()
    keys = keys_of(thing)
    for field in fields_of(type(thing)).values():
        value, key = getattr(thing, field.name), field.encode_name
        if (is_internal(field.type) and key not in lasting) or field.default == STANDS_FOR_FULL:
            keys.pop(key, None)
        elif key in keys and isinstance(value, list) and isinstance(value[0], Struct):
            keys[key] = [_unplayed(workshop, each) for each in value]
    return keys
