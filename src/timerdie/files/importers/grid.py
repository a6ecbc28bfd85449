"""Tables laid out in cells, from a spreadsheet or from Markdown: where they start, and which
column is which."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from timerdie.files.importers.monsters import add_monster
from timerdie.files.importers.random_tables import Row, add_table, column_named
from timerdie.files.importers.reading import Reading
from timerdie.files.importers.rolls import die_in, is_date, span_of
from timerdie.files.importers.stat_blocks import LABELS, labelled_stat_block
from timerdie.files.importers.typed import excerpt, keyword

MAX_COLUMNS = 100
HEADER_WITHIN = 30
TOO_WIDE = f"this row is over the limit of {MAX_COLUMNS} columns. Remove the ones you don't need."
_COUNTS = ("#", "no", "nr", "num", "number")


class Cells(NamedTuple):
    place: str
    values: list[str]

    @property
    def filled(self) -> list[str]:
        return [value for value in self.values if value]


@dataclass
class _Part:
    above: list[Cells]
    header: list[str]
    body: list[Cells] = field(default_factory=list)


def has_header(grid: list[Cells]) -> bool:
    return any(_known_headings(cells) > 1 for cells in grid[:HEADER_WITHIN])


def roll_column(grid: list[Cells]) -> int | None:
    """The first column in which most rows have a roll of their own."""
    sample = grid[:200]
    found: dict[int, set[str]] = defaultdict(set)
    for cells in sample:
        for column, value in enumerate(cells.values):
            if len(cells.filled) > 1 and _is_roll(value):
                found[column].add(value)
    for column, rolls in sorted(found.items()):
        if len(rolls) * 2 >= len(sample) and any(map(span_of, rolls)):
            return column
    return None


def read_grid(name: str, grid: list[Cells], reading: Reading) -> None:
    """With no `name`, a title above the header names the table."""
    grid = [cells for cells in grid if cells.filled]
    parts = list(_parts(grid)) if grid else []
    for part in parts:
        above = [" ".join(cells.filled) for cells in part.above]
        title = above.pop(0) if above and (len(parts) > 1 or not name) else name
        for words in above:
            reading.warn(title, "left out, as above the header", excerpt(words))
        if _holds_monsters(part.header):
            _add_monsters(part, reading)
            continue
        columns = _columns(part, title, reading)
        dice = [die_in(text) for text in (*part.header, *above) if len(text) < 80]
        rows = list(_rows(part, columns, title, reading))
        add_table(title, next(filter(None, dice), None), rows, reading)


def _is_roll(value: str) -> bool:
    return len(value) < 30 and (span_of(value) is not None or is_date(value))


def _known_headings(cells: Cells) -> int:
    if any(_is_roll(value) for value in cells.values):
        return 0
    known = {column_named(value) for value in cells.filled} - {None}
    if known & {"roll", "name"}:
        return len(known) + _holds_monsters(cells.values)
    return len(known) if "text" in known else 2 * _holds_monsters(cells.values)


def _holds_monsters(header: list[str]) -> bool:
    labels = {LABELS.get(keyword(heading)) for heading in header}
    return "name" in labels and bool(labels & {"hp", "hearts"})


def _parts(grid: list[Cells]) -> Iterator[_Part]:
    """One table after another, wherever the header comes again and the rolls start afresh."""
    part = _first_part(grid)
    body, part.body = part.body, []
    headings = [column_named(heading) for heading in part.header]
    for index, cells in enumerate(body):
        if not (any(headings) and _repeats(cells, headings)):
            part.body.append(cells)
        elif index + 1 < len(body) and any(_starts_at_one(v) for v in body[index + 1].values):
            titled = part.body and len(part.body[-1].filled) == 1
            above = [part.body.pop()] if titled else []
            yield part
            part = _Part(above, cells.values)
    yield part


def _repeats(cells: Cells, headings: list[str | None]) -> bool:
    pairs = zip_longest(cells.values, headings)
    return all(column_named(value or "") == known for value, known in pairs if known)


def _starts_at_one(value: str) -> bool:
    return (span := span_of(value)) is not None and span.low == 1


def _first_part(grid: list[Cells]) -> _Part:
    top = grid[:HEADER_WITHIN]
    rolls = roll_column(grid)
    numbered = (
        index
        for index, cells in enumerate(top)
        if rolls is not None and len(cells.filled) > 1 and span_of(_cell(cells, rolls))
    )
    first = next(numbered, None)
    scores = [_known_headings(cells) for cells in top[:first]]
    widest = next((n for n, cells in enumerate(top) if len(cells.filled) > 1), 0)
    if max(scores, default=0) > 1:
        at = scores.index(max(scores))
    elif first is None and _heads_alone(grid[widest], grid[widest + 1 :]):
        at = widest
    elif first and len(grid[first - 1].filled) > 1 and not _is_roll(grid[first - 1].filled[0]):
        at = first - 1  # headings that we don't know, or in another language
    else:
        titles = next((n for n, cells in enumerate(top[:first]) if len(cells.filled) > 1), first)
        return _Part(grid[: titles or 0], [], grid[titles or 0 :])
    return _Part(grid[:at], grid[at].values, grid[at + 1 :])


def _heads_alone(cells: Cells, below: list[Cells]) -> bool:
    """One known heading makes a header, unless it is a value that comes again, as `Item` does."""
    known = {value for value in cells.values if column_named(value)}
    return bool(_known_headings(cells)) and not any(known & set(row.values) for row in below)


def _cell(cells: Cells, column: int) -> str:
    return cells.values[column] if column < len(cells.values) else ""


def _columns(part: _Part, title: str, reading: Reading) -> list[str | None]:
    width = max((len(cells.values) for cells in part.body), default=0)
    columns = [column_named(heading) for heading in part.header]
    columns += [None] * (width - len(columns))
    _demote_false_rolls(columns, part)
    rolls = roll_column(part.body)
    if "roll" not in columns and rolls is not None and columns[rolls] in (None, "name"):
        # An unknown column of numbers, such as prices, is the rolls only if it counts from 1.
        counts = any(_starts_at_one(_cell(cells, rolls)) for cells in part.body[:1])
        if counts or not part.header:
            columns[rolls] = "roll"
    if "name" in columns:
        return columns
    used = {column for cells in part.body for column, value in enumerate(cells.values) if value}
    free = [column for column in sorted(used) if columns[column] is None]
    if part.header:
        guesses = ["name"]
    else:
        guesses = ["name", "text"] if len(free) < 3 else ["name", "kind", "text", "bonus"]
    for column, guess in zip(free, guesses, strict=False):
        columns[column] = guess
        if len(free) > 1:
            meaning = {"kind": "type", "text": "description"}.get(guess, guess)
            reading.warn(title, "guessed, for want of headings", f"column {column + 1} {meaning}")
    return columns


def _demote_false_rolls(columns: list[str | None], part: _Part) -> None:
    """`Dice` may head a column of damage, and `#` may only count the rows beside the rolls."""
    for at, heading in enumerate(part.header):
        values = [value for cells in part.body if (value := _cell(cells, at))]
        is_damage = values and all(die_in(value) for value in values)
        is_a_count = keyword(heading) in _COUNTS and columns[at + 1 : at + 2] == ["roll"]
        if columns[at] == "roll" and (is_damage or is_a_count):
            columns[at] = None


def _rows(part: _Part, columns: list[str | None], title: str, reading: Reading) -> Iterator[Row]:
    # Books print a long table in two halves, side by side.
    period = columns.index("roll", 1) if "roll" in columns[1:] and columns[0] == "roll" else 0
    side_by_side = period > 1 and columns[period + 1 : period + 2] == columns[1:2]
    width = period if side_by_side else max(1, len(columns))
    header = part.header + [""] * (len(columns) - len(part.header))
    for start in range(0, len(columns), width):
        for cells in part.body:
            row = Row(cells.place)
            half = slice(start, start + width)
            for column, heading, value in zip(columns, header, cells.values[half], strict=False):
                row.put(column, heading, value)
            if len(cells.filled) == 1 and "roll" in row.cells and not _is_roll(cells.filled[0]):
                reading.warn(title, "left out, as no row", excerpt(cells.filled[0]))
            else:
                yield row


def _add_monsters(part: _Part, reading: Reading) -> None:
    for cells in part.body:
        fields = list(zip_longest(part.header, cells.values, fillvalue=""))
        block = labelled_stat_block(fields)
        if not block.name:
            raise reading.refusal("this monster has no name. Give it one.", cells.place)
        add_monster(block, reading)
