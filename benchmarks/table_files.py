"""Reading table files: `python -m benchmarks.table_files`."""

from functools import partial
from json import dumps

from ruamel.yaml import YAML

from benchmarks.measure import compare, repeated, report
from timerdie.files.table_file import parse_table
from timerdie.files.writer import file_text


def dungeon(rooms: int) -> dict[str, object]:
    monsters = [{"name": f"Ghoul {n}", "hearts": 2, "stats": {"str": n}} for n in range(10)]
    return {
        "game": "icrpg",
        "rooms": [{"name": f"Cell {n}", "monsters": monsters} for n in range(rooms)],
    }


def main() -> None:
    for rooms in (40, 400):
        text = file_text(dungeon(rooms))
        peer = repeated(partial(YAML().load, text))
        for form, raw in (("YAML", text), ("JSON", dumps(dungeon(rooms)))):
            ours = repeated(partial(parse_table, raw, "dungeon"))
            work = f"{rooms} rooms, {len(raw) // 1024} KB of {form}"
            report(work, "ruamel.yaml", compare(ours, peer, rounds=3))


if __name__ == "__main__":
    main()
