"""Plays a fight to its end, asking a style of play for each move."""

from typing import Final

from timerdie.engine.fights import Verdict
from timerdie.engine.play import Command
from timerdie.icrpg.models.actors import Hero, Monster
from timerdie.icrpg.models.state import GM_SEAT, Adventure, Scene
from timerdie.icrpg.models.terms import DYING, FOES, UP
from timerdie.icrpg.rules.monsters import EndRound
from timerdie.icrpg.rules.recovery import Recover, Struggle

END_ROUND: Final = EndRound()


class Referee:
    """A style gives only legal commands, so they are carried out unchecked."""

    def hero_move(self, play: Scene, hero: Hero) -> Command[Adventure]:
        """For a hero who is up."""
        raise NotImplementedError

    def play_monsters(self, play: Scene, monsters: list[Monster]) -> None:
        raise NotImplementedError

    def fight(self, play: Scene, most_rounds: int) -> tuple[Verdict, int]:
        heroes, monsters = play.state.heroes, play.state.room.monsters
        for rounds in range(1, most_rounds + 1):
            if self._heroes_win(play, monsters):
                return Verdict.WON, rounds
            self.play_monsters(play, list(monsters))
            if _has_a_foe_up(monsters):  # or else a timer could bring more
                play.carry_out(END_ROUND)
            if not _has_a_foe_up(monsters):
                return Verdict.WON, rounds
            if not _has_hope(heroes):
                return Verdict.LOST, rounds
        return Verdict.CUT_OFF, most_rounds

    def _heroes_win(self, play: Scene, monsters: list[Monster]) -> bool:
        """Plays the heroes' turns that are left in this round."""
        turn, heroes = play.state.turn, play.state.heroes
        while turn.seat != GM_SEAT:
            hero = heroes[turn.seat]
            if hero.state is UP:
                play.carry_out(self.hero_move(play, hero))
                if not _has_a_foe_up(monsters):
                    return True
            else:
                play.carry_out(Struggle(hero) if hero.state is DYING else Recover(hero))
        return False


def is_present(hero: Hero) -> bool:
    return not (hero.away or hero.hidden)


def _has_a_foe_up(monsters: list[Monster]) -> bool:
    # The first tend to fall first. A generator here would cost as much as the attack's roll.
    for monster in reversed(monsters):  # noqa: SIM110
        if monster.state is UP and monster.side is FOES:
            return True
    return False


def _has_hope(heroes: list[Hero]) -> bool:
    for hero in heroes:  # noqa: SIM110
        if (hero.state is UP or hero.state is DYING) and is_present(hero):
            return True
    return False
