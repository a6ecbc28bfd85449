"""The `--data` flag, which every command that touches the saves has."""

from argparse import ArgumentParser
from pathlib import Path

from timerdie.store.folder import default_folder


def add_data_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=lambda text: Path(text).expanduser(),
        default=default_folder(),
        metavar="DIR",
        help="the folder of the saves (default: %(default)s)",
    )
