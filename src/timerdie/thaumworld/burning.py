"""What tags do as turns and rounds end: damage, then dispersal, then ignition (T-43, T-44)."""

from typing import Final

from timerdie.thaumworld import grid, harm
from timerdie.thaumworld.models import Character, Table
from timerdie.thaumworld.phrases import tag_name
from timerdie.thaumworld.scene import Game, everyone, room_of, tag_rule
from timerdie.thaumworld.tagging import change_tag, clear_tag, stacks_on
from timerdie.thaumworld.targets import Target, a_tile, an_item, whole
from timerdie.thaumworld.terms import BROKEN, FIRE, FLAMMABLE, FROST, KNOCKED

DISPERSING: Final = (KNOCKED, FIRE, FROST)
DAMAGE_A_STACK: Final = {FIRE: 1, FROST: 1}


def disperses(table: Table, tag: str) -> bool:
    rule = tag_rule(table, tag)
    return tag in DISPERSING or (rule is not None and rule.disperses)


def wear_on_character(play: Game, character: Character) -> None:
    had = dict(character.tags)
    harmful = {tag: stacks * _damage_a_stack(play.state, tag) for tag, stacks in had.items()}
    if total := sum(harmful.values()):
        cause = " and ".join(tag_name(tag) for tag, amount in harmful.items() if amount)
        harm.hurt(play, character, total, cause)
    _disperse(play, whole(character), list(had))


def wear_on_things(play: Game) -> None:
    for target in tag_holders(play.state):
        if target.body is None and target.tagged:
            had = list(target.tagged.tags)
            change_tag(play, target, BROKEN, stacks_on(target, FIRE))
            _disperse(play, target, had)


def ignite(play: Game) -> None:
    """What catches now sets nothing else alight until the next turn's end."""
    fires = tag_holders(play.state, FIRE)
    fuels = tag_holders(play.state, FLAMMABLE) if fires else []
    for fuel in fuels:
        if any(_touches(fire, fuel) for fire in fires):
            stacks = stacks_on(fuel, FLAMMABLE)
            clear_tag(play, fuel, FLAMMABLE)
            change_tag(play, fuel, FIRE, stacks)


def tag_holders(table: Table, tag: str | None = None) -> list[Target]:
    """Every character, item and tile with that tag, or with any."""
    room = room_of(table)
    found = []
    for character in everyone(table):
        if _has(character.tags, tag):
            found.append(whole(character))
        for item in character.items:
            if _has(item.tags, tag):
                found.append(an_item(item, character))
    for thing in room.objects:
        if _has(thing.tags, tag):
            found.append(an_item(thing))
    for tile in room.tiles:
        if _has(tile.tags, tag):
            found.append(a_tile(tile))
    return found


def _has(tags: dict[str, int], tag: str | None) -> bool:
    return bool(tags) if tag is None else tag in tags


def _damage_a_stack(table: Table, tag: str) -> int:
    rule = tag_rule(table, tag)
    return rule.damage if rule and rule.damage else DAMAGE_A_STACK.get(tag, 0)


def _disperse(play: Game, target: Target, tags: list[str]) -> None:
    for tag in tags:
        if disperses(play.state, tag) and not (tag == FIRE and stacks_on(target, FLAMMABLE)):
            change_tag(play, target, tag, -1)


def _touches(fire: Target, fuel: Target) -> bool:
    if fire.at and fuel.at:
        return grid.distance(fire.at, fuel.at) <= 1
    return fire.standing is fuel.standing
