"""Plays a fight to its end, asking a style of play for each move."""

from typing import Final

from timerdie.engine.fights import Verdict
from timerdie.engine.play import Command
from timerdie.icrpg.models.actors import Hero, Monster
from timerdie.icrpg.models.state import GM_SEAT, Adventure, Scene
from timerdie.icrpg.models.terms import DYING, FOES, UP
from timerdie.icrpg.rules.monsters import EndRound, can_act
from timerdie.icrpg.rules.recovery import Recover, Struggle

END_ROUND: Final = EndRound()


class Referee:
    """A style gives only legal commands, so they are carried out unchecked."""

    def hero_move(self, play: Scene, hero: Hero) -> Command[Adventure]:
        """For a hero who is up."""
        raise NotImplementedError

    def monster_move(self, play: Scene, monster: Monster) -> Command[Adventure] | None:
        raise NotImplementedError

    def fight(self, play: Scene, most_rounds: int) -> tuple[Verdict, int]:
        state = play.state
        turn, heroes, monsters = state.turn, state.heroes, state.room.monsters
        rounds = 1
        while (verdict := _verdict(heroes, monsters)) is None:
            if turn.seat != GM_SEAT:
                self._play_hero(play, heroes[turn.seat])
                continue
            self._play_monsters(play, monsters)
            if (verdict := _verdict(heroes, monsters)) is not None:
                break
            play.carry_out(END_ROUND)
            if (verdict := _verdict(heroes, monsters)) is not None:
                break
            if rounds == most_rounds:
                return Verdict.CUT_OFF, rounds
            rounds += 1
        return verdict, rounds

    def _play_hero(self, play: Scene, hero: Hero) -> None:
        if hero.state is UP:
            play.carry_out(self.hero_move(play, hero))
        else:
            play.carry_out(Struggle(hero) if hero.state is DYING else Recover(hero))

    def _play_monsters(self, play: Scene, monsters: list[Monster]) -> None:
        state = play.state
        for monster in list(monsters):
            while monster.state is UP and can_act(state, monster):
                command = self.monster_move(play, monster)
                if command is None:
                    break
                play.carry_out(command)


def is_present(hero: Hero) -> bool:
    return not (hero.away or hero.hidden)


def _verdict(heroes: list[Hero], monsters: list[Monster]) -> Verdict | None:
    for monster in monsters:
        if monster.state is UP and monster.side is FOES:
            break
    else:
        return Verdict.WON
    for hero in heroes:
        if (hero.state is UP or hero.state is DYING) and not (hero.away or hero.hidden):
            return None
    return Verdict.LOST
