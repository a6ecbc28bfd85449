"""Opening, playing and undoing in a long campaign, against a short one, through a real server."""

import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import brawl
from tests.web.running import Server
from timerdie.store.folder import DATABASE, Store

SHORT = 1000
ROUNDS = 7


def visit(folder: Path, table_id: str, seconds: dict[str, list[float]]) -> None:
    def timed(work: str, do: Callable[[], object]) -> None:
        start = time.perf_counter()
        do()
        seconds[work].append(time.perf_counter() - start)

    server = Server(folder)
    try:
        timed("start the server", server.start)
        server.table(brawl.table_file()).read()  # so that first-use costs are not the table's
        timed("open the table", lambda: server.saved(table_id).read())
        table = server.saved(table_id)
        for _ in range(20):
            timed("take a command", lambda: table.play(next(brawl.lines())))
            timed("undo", lambda: table.play("undo"))
    finally:
        server.kill()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=100_000)
    sizes = (SHORT, parser.parse_args().commands)
    with TemporaryDirectory() as root:
        folders = [Path(root, name) for name in ("short", "long")]
        ids = list(map(brawl.save_campaign, folders, sizes))
        on_disk = (folders[1] / DATABASE).stat().st_size / sizes[1]
        for folder in folders:
            with Store(folder) as store:
                store.back_up_if_due()  # as the last stop would have
        short, long = defaultdict(list), defaultdict(list)
        for _ in range(ROUNDS):
            for folder, table_id, seconds in zip(folders, ids, (short, long), strict=True):
                visit(folder, table_id, seconds)
    print(f"{'commands':<18}{sizes[0]:>11,}{sizes[1]:>11,}")
    for work in short:
        few, many = median(short[work]) * 1000, median(long[work]) * 1000
        print(f"{work:<18}{few:>8.1f} ms{many:>8.1f} ms   {many / few:.2f}×")
    print(f"{on_disk:,.0f} bytes a command on disk")


if __name__ == "__main__":
    main()
