"""Sorts offers into buttons: one for each verb, or for each weapon and spell."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from timerdie.engine.commands import Offer

_GLYPHS = {
    "buy": "shop",
    "cancel": "close",
    "simple": "try",
    "store": "book",
    "unequip": "equip",
}


class Action(Struct, frozen=True):
    """With one offer behind it the button sends `line`. With more it asks which."""

    actor: str
    verb: str
    thing: str | None
    label: str
    note: str | None
    chance: str | None
    line: str | None


def actions(offers: Iterable[Offer], apart: Collection[str] = ("attack", "cast")) -> list[Action]:
    """The verbs in `apart` get a button for each thing that they are done with."""
    groups: dict[tuple[str, str | None], list[Offer]] = {}
    for offer in offers:
        thing = offer.thing if offer.verb in apart else None
        groups.setdefault((offer.verb, thing), []).append(offer)
    return [_action(thing, group) for (_, thing), group in groups.items()]


def _action(thing: str | None, group: Sequence[Offer]) -> Action:
    first, is_lone = group[0], len(group) == 1
    chances = [offer.chance for offer in group if offer.chance is not None]
    return Action(
        actor=first.actor,
        verb=first.verb,
        thing=thing,
        label=first.verb.capitalize(),
        note=detail(first) if is_lone else thing,
        chance=percent(max(chances, default=None)),
        line=first.line if is_lone else None,
    )


def narrowed(offers: Iterable[Offer], verb: str, thing: str) -> list[Offer]:
    """Those behind one button. An empty verb or thing stands for any."""
    return [o for o in offers if verb in ("", o.verb) and thing in ("", o.thing)]


def detail(offer: Offer) -> str | None:
    """What tells an offer from the others of its verb."""
    return " · ".join(filter(None, (offer.thing, offer.target))) or None


def percent(chance: float | None) -> str | None:
    return None if chance is None else f"{chance:.0%}"


def glyph(verb: str) -> str:
    return _GLYPHS.get(verb, verb)
