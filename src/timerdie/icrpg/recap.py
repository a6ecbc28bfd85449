"""The night in brief: rooms, foes, loot and who fell."""

from collections.abc import Iterable, Sequence

from timerdie.engine.cards import Section
from timerdie.engine.events import Event
from timerdie.engine.viewers import GM, Viewer
from timerdie.icrpg.models import events
from timerdie.icrpg.models.state import Adventure
from timerdie.icrpg.models.terms import Life, Side
from timerdie.icrpg.reference import Rows
from timerdie.icrpg.rules import places


def recap(
    state: Adventure, standing_events: Iterable[Sequence[Event]], viewer: Viewer = GM
) -> tuple[Section, ...]:
    """From the lines that were not undone, newest first. Sections with no rows are left out."""
    told = [event for line in reversed(list(standing_events)) for event in line]
    heroes = {hero.name: hero for hero in state.heroes if viewer.is_gm or not hero.hidden}
    rooms = [room for room in state.rooms if room.entered]
    beaten = [
        (monster.name, f"{monster.state.capitalize()} in {room.name}")
        for room in rooms
        for monster in room.monsters
        if monster.side is Side.FOES and monster.state is not Life.UP
        if viewer.is_gm or places.is_seen(room, monster)
    ]
    found = [
        (event.what, event.who if event.price is None else f"{event.who}, for {event.price:,} coin")
        for event in told
        if isinstance(event, events.Gained) and event.who in heroes
    ]
    downed = [
        event.who
        for event in told
        if isinstance(event, events.LifeChanged) and event.state is Life.DYING
    ]
    fell: Rows = tuple(
        (name, "Fell, and got up again" if hero.state is Life.UP else hero.state.capitalize())
        for name, hero in heroes.items()
        if name in downed or hero.state is not Life.UP
    )
    sections = (
        Section("Rooms", tuple((room.name, "Here now" * (room is state.room)) for room in rooms)),
        Section("Foes beaten", tuple(beaten)),
        Section("Loot found", tuple(found)),
        Section("Who fell", fell),
    )
    return tuple(section for section in sections if section.rows)
