"""Random tables and stat blocks kept as JSON, as gm-wiki keeps them."""

from timerdie.files.importers.monsters import add_monster
from timerdie.files.importers.random_tables import MAX_ROWS, Row, add_table, column_named
from timerdie.files.importers.reading import Reading
from timerdie.files.importers.record import Record, words_for
from timerdie.files.importers.rolls import Die, die_in
from timerdie.files.importers.stat_blocks import labelled_stat_block
from timerdie.files.importers.typed import excerpt, whole_number

_ROWS = ("entries", "rows", "results", "table")


def is_monster(record: Record) -> bool:
    has_numbers = record.first("hp", "hearts") and record.first("rolls", "actions", "bonus")
    return "stat_block" in record or bool(has_numbers)


def read_monster(record: Record, reading: Reading) -> None:
    fields = [("name", record.name())]
    for heading, value in record.unread():
        if isinstance(value, list):
            fields.append((heading, "\n".join(map(_listed_line, value))))
        else:
            fields.append((heading, value if isinstance(value, str) else words_for(value)))
    add_monster(labelled_stat_block(fields), reading)


def _listed_line(value: object) -> str:
    if isinstance(value, dict):
        return "- " + ": ".join(map(words_for, value.values()))
    return f"- {words_for(value)}"


def is_table(record: Record) -> bool:
    key = record.first(*_ROWS)
    return key is not None and isinstance(record.value(key), list)


def read_table(record: Record, reading: Reading) -> None:
    name = record.text(record.first("table_name", "name", "title") or "name")
    key = record.first(*_ROWS) or ""
    entries = record.value(key)
    assert isinstance(entries, list)
    die = _die(record)
    for heading, value in record.unread():
        reading.warn(name, "left out", f"{heading} {excerpt(words_for(value))}")
    path = f"{record.path}.{key}" if record.path else key
    add_table(name, die, rows_of(entries, path, reading), reading)


def _die(record: Record) -> Die | None:
    if "d100" in record and record.flag("d100"):
        return Die(1, 100)
    if not (key := record.first("die", "dice", "formula")):
        return None
    sides = whole_number(record.text(key))
    return Die(1, sides) if sides and sides > 0 else die_in(record.text(key))


def is_row(record: Record) -> bool:
    """A name alone could be anything, so a row needs one more column that we know."""
    columns = {column_named(heading) for heading, _ in record.unread()} - {None}
    return len(columns) > 1 and bool(columns & {"name", "text"})


def rows_of(entries: list[object], path: str, reading: Reading) -> list[Row]:
    enough_to_refuse = entries[: MAX_ROWS + 1]
    return [_row(entry, f"{path}[{at}]", reading) for at, entry in enumerate(enough_to_refuse)]


def _row(entry: object, place: str, reading: Reading) -> Row:
    row = Row(place)
    if isinstance(entry, str):
        row.put("name", "", words_for(entry))
        return row
    for heading, value in Record(entry, place, reading).unread():
        match column_named(heading), value:
            case "roll", [low, *_, high]:
                row.put("roll", heading, f"{words_for(low)}-{words_for(high)}")
            case column, _:
                row.put(column, heading, words_for(value))
    return row
