"""The night in brief: rooms, foes, loot and who fell."""

from timerdie.engine.cards import Section
from timerdie.engine.nights import Stretch
from timerdie.engine.viewers import GM, Viewer
from timerdie.icrpg.models import events
from timerdie.icrpg.models.state import Adventure
from timerdie.icrpg.models.terms import Life, Side
from timerdie.icrpg.reference import Rows
from timerdie.icrpg.rules import places


def recap(stretch: Stretch[Adventure], viewer: Viewer = GM) -> tuple[Section, ...]:
    """Sections with no rows are left out."""
    state, before, told = stretch.now, stretch.before, stretch.events
    heroes = {hero.name: hero for hero in state.heroes if viewer.is_gm or not hero.hidden}
    entered = {event.room for event in told if isinstance(event, events.RoomEntered)}
    past = _left_behind(before) - entered if before else set()
    rooms = [room for room in state.rooms if room.entered and room.name not in past]
    old_foes = set(_beaten(before, GM) if before else ())
    beaten = [row for row in _beaten(state, viewer) if row not in old_foes]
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
    were = {hero.name: hero.state for hero in before.heroes} if before else {}
    fell: Rows = tuple(
        (name, "Fell, and got up again" if hero.state is Life.UP else hero.state.capitalize())
        for name, hero in heroes.items()
        if name in downed or hero.state not in (Life.UP, were.get(name))
    )
    sections = (
        Section("Rooms", tuple((room.name, "Here now" * (room is state.room)) for room in rooms)),
        Section("Foes beaten", tuple(beaten)),
        Section("Loot found", tuple(found)),
        Section("Who fell", fell),
    )
    return tuple(section for section in sections if section.rows)


def _beaten(state: Adventure, viewer: Viewer) -> list[tuple[str, str]]:
    return [
        (monster.name, f"{monster.state.capitalize()} in {room.name}")
        for room in state.rooms
        for monster in room.monsters
        if room.entered and monster.side is Side.FOES and monster.state is not Life.UP
        if viewer.is_gm or places.is_seen(room, monster)
    ]


def _left_behind(state: Adventure) -> set[str]:
    return {room.name for room in state.rooms if room.entered and room is not state.room}
