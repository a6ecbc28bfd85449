"""T-19: time outside a timed event, and the debt of those who do not rest."""

from timerdie.thaumworld.models import Character
from timerdie.thaumworld.terms import WATCHES_A_DAY, Action

RESTS = (Action.SLEEP, Action.REPAIR)


def rests_taken(character: Character) -> int:
    """In the last ten watches, this one included."""
    day = [*character.past_watches, character.this_watch][-WATCHES_A_DAY:]
    return sum(action in RESTS for action in day)
