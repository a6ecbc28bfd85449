"""Decides who saw each event, and whose version moves."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Generic, get_args, get_type_hints

import msgspec

from timerdie.dice.tape import Face
from timerdie.engine.events import NAMES_A_THING, Event, RealDice
from timerdie.engine.history import Told, Versions
from timerdie.engine.moment import Moment
from timerdie.engine.state import S
from timerdie.engine.viewers import GM, TV, Viewer


class Witness(Generic[S]):
    """Looks at one change, from the moment before it to the moment after."""

    def __init__(self, before: Moment[S], after: Moment[S]) -> None:
        self.before = before
        self.after = after

    def told(self, events: Iterable[Event], secret: bool) -> tuple[Told, ...]:
        return tuple(
            Told(msgspec.to_builtins(event), () if secret or event.gm_only else self._saw(event))
            for event in events
        )

    def real_dice(self, faces: Sequence[Face], secret: bool) -> tuple[Told, ...]:
        typed: dict[str, list[str]] = {}
        for face in faces:
            if face.typed:
                typed.setdefault(face.die.owner, []).append(f"d{face.die.sides}={face.value}")
        # The GM's own dice may be for something hidden.
        gms = [RealDice(None, tuple(typed.pop(GM.key)))] if GM.key in typed else []
        others = [RealDice(owner, tuple(shown)) for owner, shown in typed.items()]
        return self.told(others, secret) + self.told(gms, secret=True)

    def versions(self, old: Versions, told: Sequence[Told]) -> Versions:
        # A seat outlives its hero, and its version must never fall back to the TV's.
        seated = (viewer.key for viewer in (*self.before.players, *self.after.players))
        keys = dict.fromkeys((*seated, *old.seats))
        new = {key: old.of(key) + self._notices(self.after.viewer(key), told) for key in keys}
        tv = new.pop(TV.key)
        heroes = self.after.state.house.seats
        seats = {key: n for key, n in new.items() if n != tv or key not in heroes}
        return Versions(old.gm + 1, tv, seats)

    def _notices(self, viewer: Viewer, told: Sequence[Told]) -> bool:
        if any(event.reaches(viewer.key) for event in told):
            return True
        if self.after.may_answer(viewer) and self.after.pending != self.before.pending:
            return True  # two dice of a kind look alike, and a double tap must not answer both
        return self.before.sight(self.before.viewer(viewer.key)) != self.after.sight(viewer)

    def _saw(self, event: Event) -> tuple[str, ...] | None:
        names = list(names_in(event))
        if all(self._knows(TV, name) for name in names):
            return None
        players = self.after.players
        keys = tuple(viewer.key for viewer in players if all(self._knows(viewer, n) for n in names))
        return None if len(keys) == len(players) else keys

    def _knows(self, viewer: Viewer, name: str) -> bool:
        earlier = self.before.viewer(viewer.key)
        return name in self.after.known(viewer) or name in self.before.known(earlier)


def names_in(event: Event) -> Iterator[str]:
    for field in _name_fields(type(event)):
        value = getattr(event, field)
        yield from filter(None, value if isinstance(value, tuple | list) else (value,))


@cache
def _name_fields(event_type: type) -> tuple[str, ...]:
    hints = get_type_hints(event_type, include_extras=True)
    return tuple(field for field, hint in hints.items() if _holds_names(hint))


def _holds_names(hint: object) -> bool:
    return hint == NAMES_A_THING or any(map(_holds_names, get_args(hint)))
