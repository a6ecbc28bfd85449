"""`timerdie sim`: plays an encounter many times, or one of those fights as a log."""

from argparse import ArgumentParser, Namespace

import msgspec

from timerdie.cli.charts import print_bars, progress
from timerdie.cli.output import print_json, printable
from timerdie.cli.simulating import (
    configure_simulating,
    counting_to,
    follow,
    read_trial,
    workers_for,
)
from timerdie.prep.arena import MOST_ROUNDS, MOST_RUNS, FightLog, fight_log
from timerdie.prep.bars import counted_bars
from timerdie.prep.percent import percent
from timerdie.prep.simulation import USUAL_RUNS, simulate
from timerdie.prep.tally import Interval, Report

MOST_BARS = 20
WORST = "worst"


def configure(parser: ArgumentParser) -> None:
    configure_simulating(parser, USUAL_RUNS)
    parser.add_argument(
        "--fight",
        type=lambda text: WORST if text.lower() == WORST else counting_to(MOST_RUNS)(text),
        metavar="N|worst",
        help="tell that one fight as a log",
    )


def run(args: Namespace) -> int:
    trial, status = read_trial(args), 0
    if args.fight in (None, WORST):
        with workers_for(args) as workers, progress(args.runs) as show:
            reports = simulate(trial, args.runs, workers)
            report, status = follow(reports, lambda so_far: show(so_far.runs, _brief(so_far)))
    if args.fight is not None:
        log = fight_log(trial, report.worst if args.fight == WORST else args.fight)
        if args.json:
            print_json({"seed": trial.seed, **msgspec.to_builtins(log)})
        else:
            _print_log(log, trial.seed)
    elif args.json:
        print_json(msgspec.to_builtins(report, str_keys=True))
    else:
        _print_report(report)
    return status


def _brief(report: Report) -> str:
    return f"{report.runs:,} fights: win {_with_interval(report.win, report.win_interval)}"


def _with_interval(chance: float, interval: Interval) -> str:
    return f"{percent(chance):>6} ({percent(interval[0]):>5} to {percent(interval[1]):>6})"


def _print_report(report: Report) -> None:
    print(f"{report.runs:,} fights, {report.tactics} tactics, seed {report.seed}\n")
    chances = (
        ("win", report.win, report.win_interval),
        ("wipe", report.wipe, report.wipe_interval),
        ("any death", report.death, report.death_interval),
    )
    print_bars([(name, chance, _with_interval(chance, span)) for name, chance, span in chances], 1)
    if report.cut_off:
        print(f"  {report.cut_off:,} had not ended after {MOST_ROUNDS} rounds, and were cut off.")
    rounds = report.rounds
    print(f"\nRounds: {rounds.mean:.1f} on average, and mostly {rounds.low} to {rounds.high}")
    bars = counted_bars(rounds.counts, MOST_BARS)
    print_bars([(bar.label, float(bar.chance), percent(bar.chance)) for bar in bars])
    print("\nOut of the fight at its end")
    risks = report.risks.items()
    rows = [(n, r.down, f"out {percent(r.down):>6}, dead {percent(r.dead):>6}") for n, r in risks]
    print_bars(rows, 1)
    if report.unmodelled:
        print("\nNot modelled", *map(printable, report.unmodelled), sep="\n  ")
    print(f"\nTo read the worst fight, add: --seed {report.seed} --fight {report.worst}")


def _print_log(log: FightLog, seed: int) -> None:
    for event in log.events:
        print(printable(f"{event.text}\n  {event.sum}" if event.sum else event.text))
    print(f"\nFight {log.number} of seed {seed}: {log.verdict} in round {log.rounds}.")
