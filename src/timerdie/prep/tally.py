"""Counts how fights ended, and says what the counts mean."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from msgspec import Struct

from timerdie.engine.fights import Fate, Tactics, Verdict

Z_95 = 1.959964

Interval = tuple[float, float]


class Ending(NamedTuple):
    verdict: Verdict
    rounds: int
    fates: tuple[Fate, ...]

    def badness(self) -> tuple[int, bool, int, int]:
        is_lost = self.verdict is Verdict.LOST
        dead, down = self.fates.count(Fate.DEAD), self.fates.count(Fate.DOWN)
        return dead, is_lost, down, -self.rounds if is_lost else self.rounds


class Rounds(Struct, frozen=True):
    """Eight fights in ten last from `low` to `high` rounds."""

    mean: float
    low: int
    median: int
    high: int
    counts: dict[int, int]


class Risk(Struct, frozen=True):
    down: float
    """The chance of ending the fight out of it, dead or alive."""
    dead: float


class Report(Struct, frozen=True):
    """Chances are shares of the runs, and intervals are 95%."""

    runs: int
    seed: int
    tactics: Tactics
    win: float
    win_interval: Interval
    wipe: float
    wipe_interval: Interval
    death: float
    death_interval: Interval
    cut_off: int
    rounds: Rounds
    risks: dict[str, Risk]
    worst: int
    """The number of the fight that went worst, for reading as a log."""
    unmodelled: tuple[str, ...]


class Tally:
    """Whole numbers only, so the sum is the same however the fights were shared out."""

    def __init__(self, heroes: int) -> None:
        self.verdicts = Counter[Verdict]()
        self.rounds = Counter[int]()
        self.deaths = 0
        self.down = [0] * heroes
        self.dead = [0] * heroes
        self.worst: tuple[tuple[int, ...], int] = ((), 0)  # badness, and minus the fight's number

    @property
    def runs(self) -> int:
        return self.verdicts.total()

    def count(self, ending: Ending, times: int, first_number: int) -> None:
        self.verdicts[ending.verdict] += times
        self.rounds[ending.rounds] += times
        self.deaths += times * (Fate.DEAD in ending.fates)
        for seat, fate in enumerate(ending.fates):
            self.down[seat] += times * (fate is not Fate.STANDING)
            self.dead[seat] += times * (fate is Fate.DEAD)
        self.worst = max(self.worst, (ending.badness(), -first_number))

    def add(self, other: "Tally") -> None:
        self.verdicts += other.verdicts
        self.rounds += other.rounds
        self.deaths += other.deaths
        self.down = [mine + theirs for mine, theirs in zip(self.down, other.down, strict=True)]
        self.dead = [mine + theirs for mine, theirs in zip(self.dead, other.dead, strict=True)]
        self.worst = max(self.worst, other.worst)

    def report(
        self, seed: int, tactics: Tactics, names: Sequence[str], unmodelled: Sequence[str]
    ) -> Report:
        runs, wins, wipes = self.runs, self.verdicts[Verdict.WON], self.verdicts[Verdict.LOST]
        risks = zip(names, self.down, self.dead, strict=True)
        return Report(
            runs=runs,
            seed=seed,
            tactics=tactics,
            win=wins / runs,
            win_interval=interval(wins, runs),
            wipe=wipes / runs,
            wipe_interval=interval(wipes, runs),
            death=self.deaths / runs,
            death_interval=interval(self.deaths, runs),
            cut_off=self.verdicts[Verdict.CUT_OFF],
            rounds=self._spread(),
            risks={name: Risk(down / runs, dead / runs) for name, down, dead in risks},
            worst=-self.worst[1],
            unmodelled=tuple(unmodelled),
        )

    def _spread(self) -> Rounds:
        counts, runs = dict(sorted(self.rounds.items())), self.runs

        def reached_by(share: float) -> int:
            fights = 0
            return next(
                n for n, more in counts.items() if (fights := fights + more) >= share * runs
            )

        mean = sum(rounds * fights for rounds, fights in counts.items()) / runs
        return Rounds(mean, reached_by(0.1), reached_by(0.5), reached_by(0.9), counts)


def interval(hits: int, runs: int, z: float = Z_95) -> Interval:
    """Wilson's, which stays honest near 0 and 1."""
    centre = (hits + z * z / 2) / (runs + z * z)
    margin = z * sqrt(hits * (runs - hits) / runs + z * z / 4) / (runs + z * z)
    return centre - margin if hits else 0.0, centre + margin if hits < runs else 1.0
