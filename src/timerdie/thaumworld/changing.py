"""`gm set`: any key of anything, with all that must follow from it."""

from collections.abc import Callable, Iterator, Sequence

from timerdie.engine.editing import edit
from timerdie.engine.game import Keys
from timerdie.engine.names import vet
from timerdie.engine.shapes import BadValue, convert, fold
from timerdie.engine.shapes.models import fields_of
from timerdie.engine.state import Thing
from timerdie.thaumworld import grid, harm, naming, placing, sheet, tagging, vetting
from timerdie.thaumworld.models import Character, Effector, Item, Object, Place, Room, Table
from timerdie.thaumworld.models.fields import as_stacks
from timerdie.thaumworld.order import is_mid_turn
from timerdie.thaumworld.scene import Game, called, everyone, is_dead, is_hero, profs_of, room_of
from timerdie.thaumworld.terms import (
    BROKEN,
    GRAPPLED,
    LARGEST,
    PARTY,
    STATUSES,
    WALL,
    Affects,
    Stat,
    plain_word,
)

SPEEDS = ("walk", "climb", "swim", "fly")
TABLE_KEYS = ("profs", "tags", "magdice", "actions", "watch", "options")
PEOPLE_KEYS = ("characters", "objects", "entered", "current")
WORKED_OUT: dict[Affects, Callable[[Table, Character], int]] = {
    Affects.EVASION: sheet.evasion,
    Affects.FORTITUDE: sheet.fortitude,
    Affects.CAPACITY: sheet.capacity,
    Affects.MAX_HEALTH: sheet.max_health,
}
SPELLINGS = {"hp": "health"} | {fold(each): each.value for each in WORKED_OUT}
GMS_SAY = "GM"
MENDABLE = (
    *("health", "vigor", "maxvigor", "vigormag", "thaum", "maxthaum", "thaumregen", "coin"),
    *("text", "image", "kind", "size", "stats", "profs", "speeds", "facts", "perks", "tags"),
    *SPEEDS,
    *Stat,
)


def may_mend(hero: Thing, key: str) -> bool:
    return _head(key) in MENDABLE


def change(play: Game, thing: Thing, changes: Keys) -> None:
    table, room, old_name = play.state, room_of(play.state), thing.name
    if isinstance(thing, Character):
        _change_character(play, thing, changes)
    elif isinstance(thing, Room):
        _change_room(table, thing, changes)
    else:
        edit(thing, dict(_spelled_out(changes, tags=isinstance(thing, Item))))
    if thing.name != old_name:
        _rename(table, thing, old_name)
    if isinstance(thing, Object):
        thing.count = thing.count if thing.loose else 1
        vetting.vet_object(table, room, thing)
    elif not isinstance(thing, Character):
        revet(table)


def revet(table: Table) -> None:
    """After a change to rules or places: whoever has lost their footing is given another."""
    vetting.vet_rules(table)
    for room in table.rooms:
        vetting.vet_room(table, room)
        standing: list[Character | Object] = [*placing.standing_in(table, room), *room.objects]
        for thing in standing:
            if called(room.regions, thing.region) is None:
                thing.region = None
            if thing.at and grid.terrain_at(room, thing.at) is None:
                thing.at = None
            if isinstance(thing, Object):
                vetting.vet_object(table, room, thing, (thing.name,))
                continue
            if called(room.world, thing.world) is None:
                thing.world = None
            if thing.at and grid.terrain_at(room, thing.at) == WALL:
                thing.at = grid.nearest_free(room, thing.at, set())
            vetting.vet_character(table, room, thing, (thing.name,))
            placing.stand(table, room, thing)
    for character in everyone(table):
        if character.hold and character.hold.prof not in (None, *profs_of(table)):
            character.hold.prof = None
        for boost in character.boosts:
            boost.prof = boost.prof if boost.prof in profs_of(table) else None


def _head(key: str) -> str:
    return fold(key.partition(".")[0])


def _spelled_out(changes: Keys, tags: bool = True) -> Iterator[tuple[str, object]]:
    """`broken 1` is a tag, `FIRE!` is `fire`, and tags may be a list."""
    for key, value in changes.items():
        *way, last = key.split(".")
        on_a_slot = _head(key) == "slots"
        if tags and fold(last) == BROKEN and not on_a_slot and fold("".join(way[-1:])) != "tags":
            way.append("tags")
        elif way and fold(way[-1]) == "tags":
            last = plain_word(last)
        is_stacks = fold(last) in ("tags", "inflicts")
        yield ".".join([*way, last]), as_stacks(value) if is_stacks else value


def _change_room(table: Table, room: Room, changes: Keys) -> None:
    for key in changes:
        if _head(key) in PEOPLE_KEYS:
            raise BadValue('Change who is here with "gm add", "gm remove" and "gm enter".', (key,))
        if fold(key) == "round":
            _set_round(table, changes[key])
    changes = {key: value for key, value in changes.items() if fold(key) != "round"}
    edit(table, {key: value for key, value in changes.items() if _head(key) in TABLE_KEYS})
    edit(room, {key: value for key, value in changes.items() if _head(key) not in TABLE_KEYS})
    if any(_head(key) == "map" for key in changes):  # what was on the part cut off goes with it
        room.tiles = [tile for tile in room.tiles if grid.terrain_at(room, tile.at)]
        room.start = room.start if room.start and grid.terrain_at(room, room.start) else None


def _set_round(table: Table, value: object) -> None:
    event = table.event
    if event is None:
        raise BadValue('Only a timed event has rounds. Begin one with "gm start".', ("round",))
    try:
        wanted = convert(value, int)
    except BadValue as error:
        raise BadValue(error.cause, ("round",)) from None
    if not 1 <= wanted <= LARGEST:
        raise BadValue(f"This should be a whole number from 1 to {LARGEST:,}.", ("round",))
    shift = wanted - (event.quiet[0].round if event.quiet else event.round)  # as the GM sees it
    event.round += shift
    for turn in event.quiet:
        turn.round += shift


def _change_character(play: Game, character: Character, changes: Keys) -> None:
    table, room = play.state, room_of(play.state)
    keys = dict(_short_forms(table, character, changes))
    worked_out = {each: keys.pop(each.value) for each in WORKED_OUT if each.value in keys}
    before = edit(character, keys)
    for affects, value in worked_out.items():
        _overrule(table, character, affects, value)
    character.count = 1
    if play.viewer.is_gm and any(_head(key) == "speeds" for key in keys):
        character.steps = 0  # as with actions, what is set is also what is left
    if character.max_vigor < before.max_vigor:
        character.vigor = min(character.vigor, character.max_vigor)
    if character.max_thaum < before.max_thaum:
        character.thaum = min(character.thaum, character.max_thaum)
    home = placing.home_of(table, character)
    vetting.vet_character(table, home, character)
    if character.at != before.at:
        placing.vet_footing(character, placing.standing_in(table, home))
    _change_sides(table, room, character)
    placing.stand(table, placing.home_of(table, character), character)
    if f"tags.{GRAPPLED}" in keys:
        character.grips = []
    tagging.part_the_distant(play, character)
    if is_dead(character) and not is_dead(before):
        harm.die(play, character)
    if is_mid_turn(table, character):
        tagging.flinch(play, character)


def nested(table: Table, keys: Keys) -> Keys:
    """A new character's keys as a file has them, from the short forms that `gm set` takes."""
    found = dict(keys)
    for key, value in keys.items():
        group, _, name = _long_form(table, key).partition(".")
        peers = found.get(group, {})
        if name and group in ("stats", "speeds", "profs", "tags") and isinstance(peers, dict):
            del found[key]
            found[group] = {**peers, name: value}
    return found


def _long_form(table: Table, key: str) -> str:
    """`stats.dex`, of `dex`. So too for a speed, a proficiency or a tag."""
    word = plain_word(key)
    if fold(key) in fields_of(Character):
        return key
    tags = [*STATUSES, *(rule.name for rule in table.tags)]
    groups: dict[str, Sequence[str]] = {
        "stats": list(Stat),
        "speeds": SPEEDS,
        "profs": profs_of(table),
        "tags": tags,
    }
    return next((f"{group}.{word}" for group, words in groups.items() if word in words), key)


def _short_forms(table: Table, character: Character, changes: Keys) -> Iterator[tuple[str, object]]:
    for key, value in _spelled_out(changes):
        word = fold(key)
        if word in ("actions", "partials"):
            yield from ((word, value), (f"{word}_left", value))
        elif word == "holding" and not convert(value, bool):
            yield "hold", None
        elif word == "state":
            yield "vigor", _vigor_for(character, fold(str(value)))
        else:
            yield SPELLINGS.get(word) or _long_form(table, key), value


def _vigor_for(character: Character, state: str) -> int:
    if state not in ("alive", "dead"):
        raise BadValue("This should be alive or dead.", ("state",))
    return max(0, character.vigor) if state == "alive" else -1


def _overrule(table: Table, character: Character, affects: Affects, value: object) -> None:
    """A number that is worked out is set by an effector that makes up the difference."""
    others = [e for e in character.effectors if (e.name, e.affects) != (GMS_SAY, affects)]
    character.effectors = others
    if value is None:
        return
    try:
        wanted = convert(value, int)
    except BadValue as error:
        raise BadValue(error.cause, (affects.value,)) from None
    if shift := max(-LARGEST, min(wanted - WORKED_OUT[affects](table, character), LARGEST)):
        others.append(Effector(affects=affects, name=GMS_SAY, shift=shift))


def _change_sides(table: Table, room: Room, character: Character) -> None:
    in_party = is_hero(table, character)
    if in_party == (character.side == PARTY):
        return
    if not room.current:
        raise BadValue("Only someone who is with the party can join it or leave it.", ("side",))
    old, new = (table.party, room.characters) if in_party else (room.characters, table.party)
    old[:] = [each for each in old if each is not character]
    if not in_party:
        vet(character.name, (each.name for each in naming.strangers(table.rooms)))
    new.append(character)
    new.sort(key=lambda each: each.rank or 0)


def _rename(table: Table, thing: Thing, old: str) -> None:
    if is_hero(table, thing):
        vet(thing.name, (each.name for each in naming.strangers(table.rooms)))
    if isinstance(thing, Place):
        _rename_place(table, room_of(table), thing, old)
    elif isinstance(thing, Character | Object):
        naming.follow_rename(table, room_of(table), thing, old)


def _rename_place(table: Table, room: Room, place: Place, old: str) -> None:
    key = "region" if any(place is region for region in room.regions) else "world"
    for thing in (*placing.standing_in(table, room), *room.objects, *room.jobs, *room.regions):
        if getattr(thing, key, None) == old:
            setattr(thing, key, place.name)
