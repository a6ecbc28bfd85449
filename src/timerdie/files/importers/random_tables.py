"""A random table, from its rows, whatever they were written in."""

import re
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from timerdie.files.importers.loot import read_loot
from timerdie.files.importers.reading import Reading, Thing, filled
from timerdie.files.importers.rolls import Die, Span, die_in, is_date, span_of
from timerdie.files.importers.typed import excerpt, keyword, one_line, tidy, whole_number

MAX_ROWS = 100_000
TOO_LONG = f"is over the limit of {MAX_ROWS:,} rows. Split it."
COMMON_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)

_COLUMN_NAMES = {
    "roll": "roll, rolls, #, no, nr, num, number, range, roll range, die, dice, die roll, "
    "dice roll, %, from, min, low, roll min, min roll",
    "to": "to, max, high, roll max, max roll",
    "name": "name, item, item name, loot, loot name, title, result, results, entry, outcome, "
    "treasure, encounter, event, spell, spell name",
    "kind": "type, kind, category, item type, loot type",
    "text": "description, desc, text, details, notes, note",
    "bonus": "bonus, bonuses, effect, effects, modifier, modifiers, stats",
    "slots": "slots, slot, slot cost",
}
_COLUMNS = {word: column for column, words in _COLUMN_NAMES.items() for word in words.split(", ")}
_NAME_THEN_TEXT = re.compile(r"(.{1,60}?)(?:: | [-—] |—|, (?=[+-][0-9]))(.+)", re.S)


@dataclass(slots=True)
class Row:
    place: str
    cells: dict[str, str] = field(default_factory=dict)
    """By the column that each is known to be."""
    extras: list[tuple[str, str]] = field(default_factory=list)

    def put(self, column: str | None, heading: str, value: str) -> None:
        if not value:
            return
        if column is None or column in self.cells:
            self.extras.append((heading, value))
        else:
            self.cells[column] = value


def column_named(heading: str) -> str | None:
    if len(heading) > 30:
        return None
    words = keyword(heading)
    if re.fullmatch(r"(roll )?[0-9]?d([0-9]+| %)( roll| result)?", words):
        return "roll"
    return _COLUMNS.get(words)


def name_from_file(source: str) -> str:
    """Empty for a paste, which has no file name."""
    path = PureWindowsPath(source)  # which takes both kinds of slash
    return one_line(tidy(path.stem)) if path.suffix else ""


def add_table(name: str, die: Die | None, rows: list[Row], reading: Reading) -> None:
    name = one_line(name) or name_from_file(reading.source) or "Table"
    if len(rows) > MAX_ROWS:
        raise reading.refusal(f"{name} {TOO_LONG}")
    rows = [row for row in rows if _has_words(row, name, reading)]
    if not rows:
        raise reading.refusal(f"the table {name} has no rows with a name. Add some, or remove it.")
    spans = _spans(name, rows, reading)
    sides = _sides(name, die or die_in(name), spans, reading)
    ranges = [(span.low, span.high or sides) for span in spans]
    _name_gaps_and_overlaps(name, ranges, sides, reading)
    entries = [
        {"from": low, "to": high} | _entry(row, name, reading)
        for (low, high), row in zip(ranges, rows, strict=True)
    ]
    reading.add("tables", {"name": name, "die": sides, "rows": entries})


def _has_words(row: Row, table: str, reading: Reading) -> bool:
    if row.cells.keys() - {"roll", "to"} == {"bonus"}:  # a table of nothing but effects
        row.cells["name"] = row.cells.pop("bonus")
    has_words = "name" in row.cells or "text" in row.cells
    if not has_words and (row.cells or row.extras):
        reading.warn(table, "left out, as they have no name or description", row.place)
    return has_words


def _spans(table: str, rows: list[Row], reading: Reading) -> list[Span]:
    written = {row.cells.get("roll") for row in rows}
    if written == {None} or (written == {"1"} and len(rows) > 1):  # Markdown counts on from "1."
        reading.warn(table, f"its rows have no numbers, so they are 1 to {len(rows)}, in order")
        return [Span(face, face) for face in range(1, len(rows) + 1)]
    spans: list[Span] = []
    for row in rows:
        spans.append(_span(row, spans[-1].high if spans else None, reading))
    return spans


def _span(row: Row, previous: int | None, reading: Reading) -> Span:
    text = "-".join(row.cells[end] for end in ("roll", "to") if end in row.cells)
    span = span_of(text)
    if span is None:
        raise reading.refusal(_why_not_a_roll(text), row.place)
    # A d10's ten is printed 0, and a spreadsheet drops a zero from a d100's 00.
    if span.high == 0 and (below := span.low or previous):
        top = 10 if below < 10 else 100
        span = Span(span.low or top, top)
    if span.low < 1 or (span.high is not None and span.high < span.low):
        cause = "runs backwards (00 is 100)" if span.low else "starts at 0, which no die shows"
        raise reading.refusal(f"the roll {excerpt(text)} {cause}. Write it as 1-5.", row.place)
    return span


def _why_not_a_roll(text: str) -> str:
    if not text:
        return "this row has no roll, though others do. Give it one, such as 7 or 1-5."
    if is_date(text):
        return (
            f"the roll {excerpt(text)} is a date: a spreadsheet turns a range such as 1-5 into "
            "one. Format the column as text, and type its ranges again."
        )
    return f"the roll {excerpt(text)} is not a number or a range. Write it as 7 or 1-5."


def _sides(table: str, die: Die | None, spans: list[Span], reading: Reading) -> int:
    highest = max(span.high or span.low for span in spans)
    if die and die.dice > 1:
        reading.warn(table, f"rolled on one die, not {die.dice}d{die.sides}, so its odds are even")
    elif die and die.sides >= highest:
        return die.sides
    elif die:
        reading.warn(table, f"it says d{die.sides} but runs to {highest}, so it is a d{highest}")
    elif any(span.high is None for span in spans):
        highest = next((sides for sides in COMMON_DICE if sides >= highest), highest)
        reading.warn(table, f"it names no die, so its open range ends at {highest}")
    elif highest not in COMMON_DICE and highest != len(spans):
        reading.warn(table, f"it names no die and ends at {highest}, so it is a d{highest}")
    return highest


def _name_gaps_and_overlaps(
    table: str, ranges: list[tuple[int, int]], sides: int, reading: Reading
) -> None:
    covered = 0
    for low, high in [*sorted(ranges), (sides + 1, sides + 1)]:
        if low > covered + 1:
            reading.warn(table, "it has a gap, with no row for", _faces(covered + 1, low - 1))
        elif low <= covered:
            reading.warn(table, "its rows overlap on", _faces(low, min(high, covered)))
        covered = max(covered, high)


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _entry(row: Row, table: str, reading: Reading) -> Thing:
    name, text = row.cells.get("name", ""), row.cells.get("text", "")
    if not name:
        reading.warn(table, "rows with no name are named from their description")
    if not (name and text):
        found = _NAME_THEN_TEXT.fullmatch(name or text)
        name, text = (found[1], found[2]) if found else (name or text, "")
    name = one_line(name)
    kind, bonus = row.cells.get("kind", ""), row.cells.get("bonus", "")
    entry = {"name": name} | read_loot(name, kind, text, bonus, table, reading)

    extras = list(row.extras)
    if "to" in row.cells and "roll" not in row.cells:
        extras.append(("Max", row.cells["to"]))
    if "slots" in row.cells:
        slots = whole_number(row.cells["slots"])
        if slots is None or slots < 0:
            extras.append(("Slots", row.cells["slots"]))
        else:
            entry["slots"] = slots
    for heading, _ in extras:
        reading.warn(table, "these columns are kept in each row's text", heading or "no heading")
    asides = [f"{heading}: {value}" if heading else value for heading, value in extras]
    return filled(entry | {"text": "\n".join([str(entry.get("text", "")), *asides]).strip()})
