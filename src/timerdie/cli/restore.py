"""`timerdie restore`: brings back an exported table, or a backup when the saves are damaged."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from timerdie.cli.data_folder import add_data_flag
from timerdie.cli.output import printable
from timerdie.store import exports, tables
from timerdie.store.errors import Damaged, InUse, SaveError
from timerdie.store.folder import Store, is_good_backup, recover


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an export or a backup")
    add_data_flag(parser)


def run(args: Namespace) -> int:
    if not args.file.is_file():
        raise SaveError(f"There is no file {args.file}. Check its name and its folder.")
    can_replace = is_good_backup(args.file)
    try:
        store = Store(args.data, thorough=can_replace)
    except InUse:
        raise InUse("Timerdie is running. Restore on its first page, or stop it first.") from None
    except Damaged:
        if not can_replace:
            raise
        aside = recover(args.data, args.file)
        print(f"The saves are as they were in {args.file.name}, and their links work again.")
        with Store(args.data) as store:
            names = [f'"{table.name}"' for table in tables.every(store.reader)]
        print(printable(f"Their tables: {', '.join(names) or 'none'}."))
        if aside:
            print(f"The damaged file is in {aside}.")
            print("For what was played since, export a table with that folder as --data.")
        return 0
    with store:
        for table_id in _restored(store, args.file):
            name = tables.get(store.reader, table_id).name
            print(printable(f'Restored "{name}" as table {table_id}, with new links.'))
    return 0


def _restored(store: Store, file: Path) -> list[str]:
    try:
        return exports.restore(store, file, file)
    except Damaged:
        if file.suffix.lower() not in (".yaml", ".yml", ".json"):
            raise
        raise SaveError(
            f"{file} looks like a table file, not an export or a backup. "
            f'To play it, run: timerdie serve "{file}"'
        ) from None
