"""The night in short: rooms, foes beaten, loot found, and who fell."""

from timerdie.engine.cards import Section
from timerdie.engine.nights import Stretch
from timerdie.engine.viewers import GM, Viewer
from timerdie.thaumworld import events
from timerdie.thaumworld.models import Table
from timerdie.thaumworld.scene import is_dead, seen
from timerdie.thaumworld.terms import KNOCKED


def recap(stretch: Stretch[Table], viewer: Viewer = GM) -> tuple[Section, ...]:
    """A section with no rows is left out."""
    table, before, told = stretch.now, stretch.before, stretch.events
    heroes = {hero.name: hero for hero in seen(table, viewer, table.party)}
    entered = {event.room for event in told if isinstance(event, events.RoomEntered)}
    past = _left_behind(before) - entered if before else set()
    visited = [room for room in table.rooms if room.entered and room.name not in past]
    old_foes = set(_beaten(before, GM) if before else ())
    beaten = [row for row in _beaten(table, viewer) if row not in old_foes]
    long_dead = {hero.name for hero in before.party if is_dead(hero)} if before else set()
    loot, knocked_out = [], set()
    for event in told:
        match event:
            case events.ItemGained(who, item) if who in heroes:
                loot.append((item, who))
            case events.Earned(who, coin) if who in heroes:
                loot.append((f"{coin:,} coin", who))
            case events.Tagged(who, "", tag, change) if tag == KNOCKED and change > 0:
                knocked_out.add(who)
    fell = [
        (name, "Dead" if is_dead(hero) else "Knocked down, and lived")
        for name, hero in heroes.items()
        if (is_dead(hero) and name not in long_dead) or name in knocked_out
    ]
    sections = (
        Section(
            "Rooms", tuple((room.name, "Here now" if room.current else "") for room in visited)
        ),
        Section("Foes beaten", tuple(beaten)),
        Section("Loot found", tuple(loot)),
        Section("Who fell", tuple(fell)),
    )
    return tuple(section for section in sections if section.rows)


def _beaten(table: Table, viewer: Viewer) -> list[tuple[str, str]]:
    return [
        (foe.name, f"{'Dead' if is_dead(foe) else 'Down'} in {room.name}")
        for room in table.rooms
        for foe in seen(table, viewer, room.characters)
        if room.entered and (is_dead(foe) or foe.health == 0)
    ]


def _left_behind(table: Table) -> set[str]:
    return {room.name for room in table.rooms if room.entered and not room.current}
