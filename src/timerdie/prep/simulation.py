"""Plays an encounter many times, shared out among workers, with results so far."""

import time
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future

from timerdie.engine.refusals import Impossible
from timerdie.prep.arena import MOST_RUNS, Arena, Trial, tally_fights
from timerdie.prep.tally import Report, Tally
from timerdie.prep.workers import THIS_PROCESS, Workers

USUAL_RUNS = 10_000
FIRST_BATCH = 4
SECONDS_A_BATCH = 0.2
MOST_GROWTH = 8


def simulate(
    trial: Trial, runs: int = USUAL_RUNS, workers: Workers = THIS_PROCESS
) -> Generator[Report, None, None]:
    """The report so far, a few times a second. The last is the answer. Close it to cancel."""
    for _, report in simulate_each([trial], runs, workers):
        yield report


def simulate_each(
    trials: Sequence[Trial], runs: int, workers: Workers
) -> Generator[tuple[int, Report], None, None]:
    """As `simulate`, for one trial after another, each with its index."""
    check_runs(runs)
    current = -1
    for index, batch in batches(trials, range(1, runs + 1), workers):
        trial = trials[index]
        if index != current:
            current, arena = index, Arena(trial)
            tally = Tally(len(arena.names))
        tally.add(batch)
        yield index, tally.report(trial.seed, trial.tactics, arena.names, arena.unmodelled)


def check_runs(runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise Impossible(f"The number of runs must be from 1 to {MOST_RUNS:,}.")


def batches(
    trials: Sequence[Trial], numbers: range, workers: Workers
) -> Generator[tuple[int, Tally], None, None]:
    """Those fights of each trial, in order, in batches that each take about the same time."""
    waiting: deque[tuple[int, Future[tuple[Tally, float]]]] = deque()
    size = FIRST_BATCH

    def oldest() -> tuple[int, Tally]:
        nonlocal size
        index, future = waiting.popleft()
        tally, seconds = future.result()
        fitting = int(tally.runs * SECONDS_A_BATCH / max(seconds, 1e-6))
        size = max(1, min(fitting, size * MOST_GROWTH))
        return index, tally

    fair_share = -(-len(numbers) * len(trials) // workers.at_once)
    try:
        for index, trial in enumerate(trials):
            left = numbers
            while left:
                count = min(size, fair_share)
                waiting.append((index, workers.executor.submit(_timed, trial, left[:count])))
                left = left[count:]
                if len(waiting) >= workers.at_once:
                    yield oldest()
        while waiting:
            yield oldest()
    finally:
        for _, future in waiting:
            future.cancel()


def _timed(trial: Trial, numbers: range) -> tuple[Tally, float]:
    start = time.perf_counter()
    return tally_fights(trial, numbers), time.perf_counter() - start
