"""The exact chance that the party finishes an obstacle in time.

No hero's dice bear on another's, so each is followed alone, and their work is added up at the end.
Work is a list of whole numbers: the ways to have done 0, 1, 2 and so on. What reaches the goal
drops off the end, so what is left in the list is the chance of not being finished.
"""

from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from math import lcm

from msgspec import Struct

from timerdie.dice.distribution import distribution
from timerdie.dice.notation import DiceError, parse
from timerdie.engine.fights import Task
from timerdie.engine.refusals import Unreadable
from timerdie.engine.walker import TooMuchWork, walk
from timerdie.prep.encounter import Encounter

MOST_ROUNDS = 100
MOST_STEPS = 20_000_000
MOST_PATHS = 10_000
STEPS_A_TRY = 100
"""For each point of work: about the memories of one hero, times the totals of one effort."""
TRIES_THAT_DOUBLE_A_STEP = 50
"""The numbers grow longer with every try."""

Work = list[int]


class FinishOdds(Struct, frozen=True):
    chance: Fraction
    by_round: tuple[Fraction, ...]
    """Cumulative, from the first round."""


def finish_odds(encounter: Encounter, obstacle: str, within: int | str) -> FinishOdds:
    """`within` is a number of rounds, dice for them, or a timer's name."""
    task = encounter.game.fights.task(encounter.state(), obstacle)
    deadlines = _deadlines(task, str(within))
    rounds, workers = max(deadlines), [_Worker(task, memory) for memory in task.memories()]
    _check_size(task, rounds, len(workers))
    by_round = [Fraction(not task.work_left)]
    for _ in range(rounds):
        if by_round[-1] == 1:
            by_round.append(by_round[-1])
            continue
        work, cases = [1], 1
        for worker in workers:
            worker.take_turn()
            work, cases = _added(work, worker.work(), task.work_left), cases * worker.cases
        by_round.append(1 - Fraction(sum(work), cases))
    in_time = (chance * by_round[max(0, deadline)] for deadline, chance in deadlines.items())
    return FinishOdds(sum(in_time, Fraction()), tuple(by_round[1:]))


def _deadlines(task: Task, within: str) -> Mapping[int, Fraction]:
    try:
        expression = parse(task.rounds_on(within) or within)
    except DiceError:
        raise Unreadable(
            f'"{within}" is not a number of rounds, dice such as d6, or a timer of this room.'
        ) from None
    return distribution(expression).outcomes


def _check_size(task: Task, rounds: int, workers: int) -> None:
    if rounds > MOST_ROUNDS:
        raise TooMuchWork(f"{MOST_ROUNDS} rounds")
    tries = rounds * workers * task.tries_a_turn
    steps = tries * task.work_left * (STEPS_A_TRY + task.work_left // 2)
    if steps * (1 + tries / TRIES_THAT_DOUBLE_A_STEP) > MOST_STEPS:
        raise TooMuchWork(f"{MOST_STEPS:,} steps of work")


class _Worker:
    def __init__(self, task: Task, memory: Hashable) -> None:
        self._task = task
        self._work: dict[Hashable, Work] = {memory: [1]}
        self._tries: dict[Hashable, tuple[dict[Hashable, Work], int]] = {}
        self.cases = 1

    def take_turn(self) -> None:
        for _ in range(self._task.tries_a_turn):
            self._work = _gathered(self._one_try())
        self._work = _gathered((self._task.next_round(m), work) for m, work in self._work.items())

    def work(self) -> Work:
        return _gathered((None, work) for work in self._work.values())[None]

    def _one_try(self) -> Iterator[tuple[Hashable, Work]]:
        tries = {memory: self._walked(memory) for memory in self._work}
        shared_cases = lcm(*(cases for _, cases in tries.values()))
        self.cases *= shared_cases
        for memory, (results, cases) in tries.items():
            for after, more in results.items():
                scaled = [ways * (shared_cases // cases) for ways in more]
                yield after, _added(scaled, self._work[memory], self._task.work_left)

    def _walked(self, memory: Hashable) -> tuple[dict[Hashable, Work], int]:
        if memory not in self._tries:
            chances = walk(self._task.one_try(memory), MOST_PATHS)
            cases = lcm(*(chance.denominator for chance in chances.values()))
            results = _gathered(
                (after, [0] * done + [chance.numerator * (cases // chance.denominator)])
                for (after, done), chance in chances.items()
            )
            self._tries[memory] = results, cases
        return self._tries[memory]


def _gathered(parts: Iterator[tuple[Hashable, Work]]) -> dict[Hashable, Work]:
    """Adds up the ways of those with the same memory."""
    gathered: dict[Hashable, Work] = {}
    for memory, work in parts:
        so_far = gathered.setdefault(memory, [])
        so_far += [0] * (len(work) - len(so_far))
        for done, ways in enumerate(work):
            so_far[done] += ways
    return gathered


def _added(one: Work, other: Work, goal: int) -> Work:
    """The work of both together, where it falls short of the goal."""
    both = [0] * min(goal, len(one) + len(other) - 1)
    for first, ways in enumerate(one[:goal]):
        if ways:
            for done, other_ways in enumerate(other[: goal - first], first):
                both[done] += ways * other_ways
    return both
