"""`timerdie import`: other tools' files, as one table file."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from timerdie.cli.output import print_json, print_warnings
from timerdie.cli.output_file import check_output
from timerdie.files.importers import import_bytes, merge
from timerdie.files.text import read_bytes, source_name
from timerdie.files.writer import file_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="stat blocks, random tables, Foundry actors, THAUMWORLD sheets or table files; "
        "- is standard input",
    )
    parser.add_argument("-o", "--output", metavar="OUT", help="write the table file here")
    parser.add_argument("--json", action="store_true", help="print JSON, with the warnings in it")


def run(args: Namespace) -> int:
    imported = merge([import_bytes(read_bytes(path), source_name(path)) for path in args.files])
    to_a_file = args.output not in (None, "-")
    if to_a_file:
        check_output(Path(args.output), *args.files)
        _write(Path(args.output), imported.table)
    if args.json:
        print_json(imported.table | {"warnings": imported.warnings})
        return 0
    if not to_a_file:
        sys.stdout.write(file_text(imported.table))
    print_warnings(imported.warnings)
    return 0


def _write(path: Path, table: dict[str, object]) -> None:
    as_json = path.suffix.lower() == ".json"
    text = json.dumps(table, ensure_ascii=False) + "\n" if as_json else file_text(table)
    path.write_text(text, encoding="utf-8")
