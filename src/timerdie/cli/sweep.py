"""`timerdie sweep`: simulates an encounter over ranges of values, to a chart and a CSV file."""

import csv
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from math import prod
from pathlib import Path

import msgspec

from timerdie.cli import UsageError
from timerdie.cli.charts import print_bars, progress
from timerdie.cli.output import print_json
from timerdie.cli.output_file import check_output
from timerdie.cli.simulating import configure_simulating, follow, read_trial, workers_for
from timerdie.prep.percent import percent
from timerdie.prep.sweeping import USUAL_RUNS, Point, csv_rows, read_values, sweep
from timerdie.prep.workers import cluster_workers


def configure(parser: ArgumentParser) -> None:
    configure_simulating(parser, USUAL_RUNS)
    parser.add_argument(
        "--vary",
        action="append",
        required=True,
        metavar="KEY=VALUES",
        help="such as target=10..14, Ghoul.count=2,4 or battle_fury=true,false; may be repeated",
    )
    parser.add_argument("-o", "--output", metavar="OUT.csv", help="also write a CSV file")
    parser.add_argument("--cluster", metavar="ADDRESS", help="run on this Dask scheduler")


def run(args: Namespace) -> int:
    trial, vary = read_trial(args), _read_vary(args.vary)
    if args.output:
        check_output(Path(args.output), args.file)
    points: dict[int, Point] = {}
    chosen = cluster_workers(args.cluster) if args.cluster else workers_for(args)
    with chosen as workers, progress(args.runs * prod(map(len, vary.values()))) as show:

        def note(latest: tuple[int, Point]) -> None:
            index, point = latest
            points[index], report = point, point.report
            show(index * args.runs + report.runs, f"{_label(point)}: win {percent(report.win)}")

        _, status = follow(sweep(trial, vary, args.runs, workers), note)
    if args.json:
        print_json({"points": msgspec.to_builtins(list(points.values()), str_keys=True)})
    else:
        print(f"The chance of a win, from {args.runs:,} fights each, with seed {trial.seed}\n")
        print_bars([(_label(p), p.report.win, percent(p.report.win)) for p in points.values()], 1)
    if args.output:
        # Excel reads UTF-8 only behind a byte order mark.
        with Path(args.output).open("w", newline="", encoding="utf-8-sig") as file:
            csv.writer(file).writerows(csv_rows(list(points.values())))
    return status


def _read_vary(given: Iterable[str]) -> dict[str, list[str]]:
    vary: dict[str, list[str]] = {}
    for text in given:
        key, _, values = map(str.strip, text.rpartition("="))
        if not key:
            raise UsageError(f'--vary needs KEY=VALUES, such as target=10..14, not "{text}".')
        vary.setdefault(key, []).extend(read_values(values))
    return vary


def _label(point: Point) -> str:
    return " ".join(f"{key}={value}" for key, value in point.values.items())
