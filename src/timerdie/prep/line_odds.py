"""The exact odds of one line, by walking the dice of the rule that plays it."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import msgspec
from msgspec import Struct

from timerdie.dice.source import Dice
from timerdie.dice.tape import Tape
from timerdie.engine.commands import Amendment
from timerdie.engine.language import Language, as_refusals
from timerdie.engine.play import Play
from timerdie.engine.refusals import Impossible
from timerdie.engine.tokens import cut
from timerdie.engine.walker import check_size, walk
from timerdie.engine.words import Words
from timerdie.prep.encounter import Encounter, copier

MOST_PATHS = 50_000
BYTES_IN_A_USUAL_ROOM = 20_000


class LineOdds(Struct, frozen=True):
    success: Fraction
    outcomes: dict[int, Fraction]
    """What the line takes off its target, from the least up. Healing is below 0."""
    mean: Fraction
    target: str | None


class _Alone(Play[Any]):
    """Reactions and held actions belong to others, so they are no part of a line's odds."""

    def set_off(self, effect: Callable[[], None]) -> None:
        pass


def line_odds(encounter: Encounter, line: str) -> LineOdds:
    """Of anyone's line, as if the GM forced it. Faces written on it are taken as rolled."""
    game, state, tokens = encounter.game, encounter.state(), cut(line)
    fights, language = game.fights, Language(game)
    fights.narrow(state)
    fights.isolate(state)
    fresh = copier(state)

    def rule(dice: Dice) -> tuple[bool, int, str | None]:
        if tokens.faces:
            dice = Tape(dice, lambda owner: False, given=tokens.faces)
        play = _Alone(fresh(), dice)
        play.forced = True
        command = language.read(Words(tokens, echo=True), play)
        if isinstance(command, Amendment):
            raise Impossible("That changes a roll already made. Put its words on the roll's line.")
        target = command.target_name() or ""
        before = fights.health(play.state, target)
        play.perform(command)
        taken = 0 if before is None else before - (fights.health(play.state, target) or 0)
        return fights.succeeded(play.events), taken, None if before is None else target

    # Every path copies the room, so a crowded one gets fewer.
    most_paths = MOST_PATHS // (1 + len(msgspec.json.encode(fresh())) // BYTES_IN_A_USUAL_ROOM)
    with as_refusals():
        check_size(rule, most_paths)
        chances = walk(rule, most_paths)
    outcomes: dict[int, Fraction] = {}
    for (_, taken, _), chance in sorted(chances.items(), key=lambda item: item[0][1]):
        outcomes[taken] = outcomes.get(taken, 0) + chance
    return LineOdds(
        success=sum((chance for (passed, *_), chance in chances.items() if passed), Fraction()),
        outcomes=outcomes,
        mean=sum((taken * chance for taken, chance in outcomes.items()), Fraction()),
        target=next(iter(chances))[2],
    )
