"""Everyone only attacks, with their best weapon, and moves only to get in reach."""

from timerdie.engine.moment import NoDice
from timerdie.engine.play import Command, Play
from timerdie.icrpg.models.actors import Actor, Hero, Monster
from timerdie.icrpg.models.gear import Item
from timerdie.icrpg.models.state import Adventure, Scene
from timerdie.icrpg.models.terms import (
    ATTACKS,
    FAR,
    FOES,
    ON_ITS_TURN,
    SWEEPS,
    UP,
    WEAPON_EFFORT,
)
from timerdie.icrpg.models.tricks import PLAIN_ATTACK, Action
from timerdie.icrpg.rules import aiming, sheet
from timerdie.icrpg.rules.attempts import Attack
from timerdie.icrpg.rules.monsters import UseAction, can_act
from timerdie.icrpg.rules.moves import Pass
from timerdie.icrpg.tactics.arms import approach, mean_effort, weakest_foe, weapons_of
from timerdie.icrpg.tactics.referee import Referee


class Reckless(Referee):
    def __init__(self, state: Adventure) -> None:
        # Most heroes have the same best weapon all fight long, so it is weighed up once.
        play, anyone = Play(state, NoDice()), Monster(name="anyone")
        best = {hero.name: _best_weapon(play, hero, anyone) for hero in state.heroes}
        self._favourites = {name: item.name if item else None for name, item in best.items()}

    def hero_move(self, play: Scene, hero: Hero) -> Command[Adventure]:
        state = play.state
        foe = weakest_foe(state.rooms[state.here].monsters)
        if foe is None or hero.trapped:
            return Pass(hero)
        attack = Attack(hero, foe, self._weapon(play, hero, foe))
        if attack.is_melee and hero.zone != foe.zone:
            return approach(state, hero, foe.zone)
        return attack

    def play_monsters(self, play: Scene, monsters: list[Monster]) -> None:
        state = play.state
        heroes = aiming.heroes_up(state)
        for monster in monsters:
            while monster.state is UP and not monster.trapped and can_act(state, monster):
                victims = heroes if heroes and monster.side is FOES else _others(state, monster)
                if not victims:
                    break
                victim = victims[play.dice.pick(len(victims), "target")]
                attack = _best_attack(play, monster, victim) if monster.actions else PLAIN_ATTACK
                if attack is None:
                    break
                if monster.zone != victim.zone and attack.reach is not FAR:
                    play.carry_out(approach(state, monster, victim.zone))
                else:
                    targets = (victim,) if attack.does is ATTACKS else ()
                    play.carry_out(UseAction(monster, attack, targets))
                    if attack is PLAIN_ATTACK and victims is heroes and victim.state is UP:
                        continue  # nobody can have fallen
                heroes = aiming.heroes_up(state)

    def _weapon(self, play: Scene, hero: Hero, foe: Monster) -> Item | None:
        if not (foe.immune or hero.effects or hero.statuses):
            favourite = self._favourites[hero.name]
            if favourite is None:
                return None
            for item in hero.loot:
                if item.name == favourite and item.equipped:
                    return item
        return _best_weapon(play, hero, foe)


def _others(state: Adventure, monster: Monster) -> list[Actor]:
    """An ally's weakest foe, or the allies that are left to a foe once no hero is up."""
    if monster.side is FOES:
        return aiming.opponents(state, monster)
    foe = weakest_foe(state.room.monsters)
    return [foe] if foe else []


def _best_weapon(play: Scene, hero: Hero, foe: Monster) -> Item | None:
    def worth(weapon: Item | None) -> float:
        attack = Attack(hero, foe, weapon)
        return attack.chance(play) * mean_effort(hero, attack.effort, play.state.options, foe)

    return max(weapons_of(hero), key=worth)


def _best_attack(play: Scene, monster: Monster, victim: Actor) -> Action | None:
    """One with no plain attack ready makes do with an area."""
    state = play.state
    ready = [
        action
        for action in sheet.actions_of(monster)
        if action.when is ON_ITS_TURN and aiming.is_ready(action, state.turn.round)
    ]
    attacks = [action for action in ready if action.does is ATTACKS]
    if len(attacks) < 2:
        return next(iter(attacks or [action for action in ready if action.does is SWEEPS]), None)

    def worth(attack: Action) -> float:
        mean = mean_effort(monster, attack.effort or WEAPON_EFFORT, state.options, victim)
        return (UseAction(monster, attack, (victim,)).chance(play) or 0.0) * (mean + monster.bonus)

    return max(attacks, key=worth)
