"""The night in short: rooms, foes beaten, loot found, and who fell."""

from collections.abc import Iterable, Sequence

from timerdie.engine.cards import Section
from timerdie.engine.events import Event
from timerdie.engine.viewers import GM, Viewer
from timerdie.thaumworld import events
from timerdie.thaumworld.models import Table
from timerdie.thaumworld.scene import is_dead, seen
from timerdie.thaumworld.terms import KNOCKED


def recap(
    table: Table, standing_events: Iterable[Sequence[Event]], viewer: Viewer = GM
) -> tuple[Section, ...]:
    """From the lines that were not undone, newest first. A section with no rows is left out."""
    told = [event for line in reversed(list(standing_events)) for event in line]
    heroes = {hero.name: hero for hero in seen(table, viewer, table.party)}
    visited = [room for room in table.rooms if room.entered]
    beaten = [
        (foe.name, f"{'Dead' if is_dead(foe) else 'Down'} in {room.name}")
        for room in visited
        for foe in seen(table, viewer, room.characters)
        if is_dead(foe) or foe.health == 0
    ]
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
        if is_dead(hero) or name in knocked_out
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
