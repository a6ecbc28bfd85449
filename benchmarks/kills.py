"""Kills the server at random moments under load. It fails if a command is lost or doubled."""

from argparse import ArgumentParser
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.web.crashing import kill_under_load
from tests.web.running import Server


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, random = parser.parse_args().kills, Random(1)
    delays = [random.uniform(0.02, 0.4) for _ in range(kills)]
    with TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        acknowledged, saved_unanswered = kill_under_load(server, delays, tables=8)
    print(f"{kills} kills, {acknowledged:,} commands acknowledged, none lost or doubled.")
    print(f"{saved_unanswered} were saved but not answered; each was sent again and acted once.")


if __name__ == "__main__":
    main()
