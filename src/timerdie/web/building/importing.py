"""Another tool's file, sorted into the kinds of thing that a table or the library takes."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from timerdie.engine.wording import listed
from timerdie.files.errors import BadFile
from timerdie.files.importers import import_bytes
from timerdie.files.table_file import table_from
from timerdie.files.writer import keys_of
from timerdie.games import GAMES
from timerdie.web.building import WORKSHOPS
from timerdie.web.building.shelf import blank_keys, portable
from timerdie.web.building.workshop import Kind, Workshop
from timerdie.web.file_pictures import take_pictures


@dataclass(frozen=True)
class Haul:
    """It names its game and its kinds, so that a worker process can hand it back."""

    game: str
    found: dict[str, list[Struct]]
    brings_a_room: bool
    warnings: list[str]
    pictures: list[bytes]

    @property
    def things(self) -> list[tuple[Kind[Any], list[Struct]]]:
        return [(WORKSHOPS[self.game].kind(word), each) for word, each in self.found.items()]

    def fits_any_room(self, workshop: Workshop[Any]) -> bool:
        """Whether the GM has a room to choose. Heroes can only join the party where it is."""
        kinds = [kind for kind, _ in self.things]
        return any(kind.in_rooms for kind in kinds) and workshop.kind(workshop.party) not in kinds

    def by_kind(self, workshop: Workshop[Any]) -> dict[str, list[dict[str, Any]]]:
        """As `gm import` takes it. A party that comes with its room is not in that room here."""
        lists = {}
        for kind, things in self.things:
            moves = self.brings_a_room and kind.word != "room"
            found = (portable(workshop, each) if moves else keys_of(each) for each in things)
            lists[kind.word] = [blank_keys(kind.model) | keys for keys in found]
        return lists


def haul_of(raw: bytes, source: str, game_name: str) -> Haul:
    """This is slow, so the server gives it to a worker."""
    game, imported = GAMES[game_name], import_bytes(raw, source)
    table = table_from(imported.table, source)
    if table.game is not game:
        raise BadFile(
            f"{source} is for {table.game.title}, and this table plays {game.title}. "
            f"Import it at a table of {table.game.title}."
        )
    pictures = take_pictures(table, within=table.file)
    workshop, file = WORKSHOPS[game.name], table.file
    brings_a_room = "name" in imported.table
    things = [(kind, _of_kind(file, kind)) for kind in workshop.kinds]
    used = {"game", *(kind.key for kind in workshop.kinds)}
    if brings_a_room:
        room = _first_room(file, workshop)
        used |= set(room.__struct_fields__)
        things = [
            (kind, [room, *found] if kind.word == "room" else found)
            for kind, found in things
            if not kind.in_rooms
        ]
    by_word = {kind.word: found for kind, found in things if found}
    if not by_word:
        raise BadFile(f"{source} has nothing in it to add to a table.")
    warnings = [*imported.warnings, *table.warnings, *_left_out(file, used)]
    return Haul(game.name, by_word, brings_a_room, warnings, pictures)


def _of_kind(file: Struct, kind: Kind[Any]) -> list[Struct]:
    return list(kind.in_file(getattr(file, kind.key, ())))


def _first_room(file: Struct, workshop: Workshop[Any]) -> Struct:
    """A table file's top level, without the party."""
    model = workshop.kind("room").model
    values = {key: getattr(file, key) for key in blank_keys(model)}
    values |= {k.key: _of_kind(file, k) for k in workshop.kinds if k.in_rooms and k.key}
    return model(**values)


def _left_out(file: Struct, used: set[str]) -> list[str]:
    unused = blank_keys(type(file)).keys() - used
    keys = listed([f'"{key}"' for key in keys_of(file) if key in unused], "and")
    return [f"This table keeps its own settings. Left out: {keys}."] if keys else []
