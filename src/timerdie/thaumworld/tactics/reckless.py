"""Everyone only attacks, with their best weapon, and moves only to get in reach."""

from timerdie.thaumworld.actions.attempt import Attempt
from timerdie.thaumworld.models import Character
from timerdie.thaumworld.scene import Game
from timerdie.thaumworld.tactics import arms
from timerdie.thaumworld.targets import whole
from timerdie.thaumworld.terms import KNOCKED, SLEEPING, Action, Cost


def take_turn(play: Game, actor: Character) -> None:
    table = play.state
    while arms.next_cost(table, actor) and (foes := arms.known_foes(table, actor)):
        if KNOCKED in actor.tags or SLEEPING in actor.tags:
            return
        foes.sort(key=lambda foe: foe.health)
        weapon = arms.best_weapon(table, actor)
        reach = arms.reach_of(weapon)
        stepped = arms.close_in(play, actor, foes[0], reach)
        if stepped and arms.tiles_apart(actor, foes[0]) > reach and arms.refill(play, actor):
            continue
        # One who cannot get at the weakest strikes the weakest that is in reach.
        foe = next((each for each in foes if arms.tiles_apart(actor, each) <= reach), None)
        cost = arms.next_cost(table, actor)
        if foe is None or cost is None:
            return
        attack = Attempt(actor, Action.ATTACK, whole(foe), cost, weapon)
        if not arms.tried(play, attack):
            attack.cost = Cost.PARTIAL  # a table may allow no other
            if not arms.tried(play, attack):
                return
