"""Changing keys by hand: the GM's `set`, and a player mending their own sheet."""

from copy import copy
from typing import TypeVar

from msgspec import Struct, json

from timerdie.engine.events import GmChanged, HouseChanged, SheetMended
from timerdie.engine.game import Game, Keys
from timerdie.engine.names import vet
from timerdie.engine.play import Command, Play
from timerdie.engine.refusals import Impossible, NotYours
from timerdie.engine.shapes import changed
from timerdie.engine.sizes import SHEET_BYTES
from timerdie.engine.state import S, Thing
from timerdie.engine.values import read_keys, read_value
from timerdie.engine.words import Words

SHOWN_LENGTH = 60

T = TypeVar("T", bound=Struct)


def edit(struct: T, changes: Keys) -> T:
    """Sets dotted keys in place, and gives a shallow copy of how it was."""
    before, after = copy(struct), changed(struct, dict(changes))
    for field in struct.__struct_fields__:
        setattr(struct, field, getattr(after, field))
    return before


def switch_option(play: Play[S], options: Struct, name: str, value: object) -> None:
    edit(options, {name: value})
    chosen = getattr(options, name)
    shown = ("on" if chosen else "off") if isinstance(chosen, bool) else str(chosen)
    play.tell(HouseChanged(name.replace("_", " "), shown))


def read_changes(words: Words, thing: Thing) -> dict[str, object]:
    """`hp 7`, `hp=7 coin=3`, or what a form sent."""
    if changes := read_keys(words):
        return changes
    words.wanted.append((words.position, thing.__struct_encode_fields__))
    key = words.maybe_quoted()
    if key is None:
        key = (words.peek() or words.refuse("a key, such as name")).text
        words.position += 1
    return {key: read_value(words)}


class SetKeys(Command[S]):
    def __init__(self, game: Game[S], thing: Thing, changes: Keys) -> None:
        self.game = game
        self.thing = thing
        self.changes = changes

    def resolve(self, play: Play[S]) -> None:
        old_name = self.thing.name
        self.announce(play)
        self.game.powers.change(play, self.thing, self.changes)
        if self.thing.name != old_name:
            self._renamed(play.state, old_name)

    def announce(self, play: Play[S]) -> None:
        play.tell(GmChanged(self.thing.name, _shown(self.changes)))

    def _renamed(self, state: S, old_name: str) -> None:
        rooms = self.game.powers.rooms(state)
        is_room = any(room is self.thing for room in rooms)
        peers = rooms if is_room else self.game.powers.things(state)
        vet(self.thing.name, (other.name for other in peers if other is not self.thing))
        if not is_room and (key := state.house.key_of(old_name)) in state.house.seats:
            state.house.seats[key] = self.thing.name


class MendSheet(SetKeys[S]):
    def check(self, play: Play[S]) -> None:
        if play.state.house.sheets_locked:
            raise NotYours("The GM has locked the sheets. Ask the GM to make the change.")
        for key, value in self.changes.items():
            if isinstance(value, dict) or not self.game.powers.may_mend(self.thing, key):
                raise NotYours("Only the GM can change that part of a sheet.")

    def resolve(self, play: Play[S]) -> None:
        before = len(json.encode(self.thing))
        super().resolve(play)
        if len(json.encode(self.thing)) > max(before, SHEET_BYTES):
            limit = f"A player may fill a sheet up to {SHEET_BYTES // 1024} KB"
            raise Impossible(f"{limit}. Shorten something on it, or ask the GM.")

    def announce(self, play: Play[S]) -> None:
        play.tell(SheetMended(self.thing.name, _shown(self.changes)))


def _shown(changes: Keys) -> tuple[tuple[str, str], ...]:
    return tuple((key, _briefly(key, value)) for key, value in changes.items())


def _briefly(key: str, value: object) -> str:
    if isinstance(value, dict | list) or (value and key.rpartition(".")[2] == "image"):
        return "different"
    text = "blank" if value in (None, "") else " ".join(str(value).split())
    return text if len(text) <= SHOWN_LENGTH else text[: SHOWN_LENGTH - 1] + "…"
