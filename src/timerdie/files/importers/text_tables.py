"""Random tables in running text: Markdown tables, numbered lines and plain lists."""

import re
from itertools import groupby

from timerdie.files.importers.block_finding import has_stat_blocks
from timerdie.files.importers.grid import MAX_COLUMNS, TOO_WIDE, Cells, read_grid
from timerdie.files.importers.loot import is_kind
from timerdie.files.importers.random_tables import Row, add_table, column_named, name_from_file
from timerdie.files.importers.reading import Reading
from timerdie.files.importers.rolls import Die, die_in, is_date, span_of
from timerdie.files.importers.typed import Line, excerpt, tidy, unmarked

_DIVIDER = re.compile(r"(?=.*\|)(?=.*[-—])[-—:| ]+")
_NUMBERED = re.compile(
    r"(?P<roll>\[?#?[0-9]{1,7}(?: ?(?:-{1,2}|to|\.\.) ?[0-9]{1,7}|\+)?)"
    r"(?:[.):\]] ?(?![0-9])|[.):\]]? )(?:[-—:|] ?)?(?P<words>.+)"
)
_ASIDE = re.compile(
    r"(?P<name>[^(:]{1,60}) \((?P<aside>[^()]{1,60})\)(?:(?::| [-—]) ?(?P<text>.*))?"
)
_DASHED = re.compile(r"([0-9]+) - ([0-9]+)")
_LONGEST_BLOCK = 40
_LIST_ENTRY = re.compile(r"(?!.{0,60}\w[(._]\w)[^\W_][^=<>{};\\]{0,59}")


def has_markdown_table(text: str) -> bool:
    return any("|" in line and _DIVIDER.fullmatch(tidy(line)) for line in text.split("\n"))


def leave_out(lines: list[Line], reading: Reading) -> None:
    for line in lines:
        if line.text:
            reading.warn("", "left out, as part of no table", excerpt(line.text))


def read_markdown_tables(lines: list[Line], reading: Reading) -> list[Line]:
    """Gives back the lines that are in no table."""
    rest: list[Line] = []
    for piped, group in groupby(lines, lambda line: "|" in line.text):
        run = list(group)
        if not (piped and any(_DIVIDER.fullmatch(line.text) for line in run[:2])):
            rest += run
            continue
        grid = [_cells(line, reading) for line in run if not _DIVIDER.fullmatch(line.text)]
        read_grid(_take_title(rest) or name_from_file(reading.source), grid, reading)
    return rest


def _cells(line: Line, reading: Reading) -> Cells:
    cells = re.split(r"(?<!\\)\|", line.text.removeprefix("|").removesuffix("|"))
    if len(cells) > MAX_COLUMNS:
        raise reading.refusal(TOO_WIDE, line.place)
    values = [re.sub(r"(?i)<br ?/?>", "\n", cell.replace("\\|", "|")) for cell in cells]
    return Cells(line.place, [unmarked(value) for value in values])


def _take_title(above: list[Line]) -> str:
    """Removes and gives the heading over a table, or else a short line right above it."""
    recent = [at for at in range(len(above) - 1, max(-1, len(above) - 9), -1) if above[at].text]
    if has_stat_blocks(above[-_LONGEST_BLOCK:]):
        recent = [at for at in recent if _is_clear_of_stat_blocks(above, at)]
    headings = [at for at in recent if above[at].heading]
    short = [at for at in recent[:1] if len(above[at].text) <= 60 and above[at].text[-1] != "."]
    at = next(iter(headings + short), None)
    return "" if at is None else above.pop(at).text.removesuffix(":")


def _is_clear_of_stat_blocks(lines: list[Line], at: int) -> bool:
    """A monster's name and its last action are no title for the table that follows them."""
    line = lines[at]
    stands_apart = at > 0 and not (lines[at - 1].text or line.bullet or ": " in line.text)
    return bool(line.heading or stands_apart) and not has_stat_blocks(lines[at:])


def is_numbered(lines: list[Line]) -> bool:
    numbered = sum(bool(_NUMBERED.fullmatch(line.text)) for line in lines)
    return numbered > 1 and numbered * 3 > sum(bool(line.text) for line in lines)


def read_numbered(lines: list[Line], reading: Reading) -> None:
    """A table ends where other words are followed by the roll of 1 again."""
    tables: list[tuple[str, Die | None, list[Row]]] = []
    between: list[Line] = []
    for line in lines:
        found = None if line.heading else _NUMBERED.fullmatch(line.text)
        if is_date(opening := line.text.partition(" ")[0]):
            row = Row(line.place, {"roll": opening, "name": line.text})
        elif found:
            row = _row(line, found["roll"], found["words"])
        else:
            between.append(line)
            continue
        span = span_of(row.cells["roll"])
        if not tables or (span and span.low == 1 and between):
            die = _take_header(between)
            tables.append((_take_title(between), die, []))
        _settle(between, tables[-1][2] or (tables[-2][2] if len(tables) > 1 else []), reading)
        tables[-1][2].append(row)
        between = []
    _settle(between, tables[-1][2], reading)
    for title, die, rows in tables:
        _tell_amounts_from_ranges(rows, die or die_in(title))
        add_table(title, die, rows, reading)


def _tell_amounts_from_ranges(rows: list[Row], die: Die | None) -> None:
    """`5 - 20 coins` is twenty coins on a 5, if the next row is 6 or the die ends at 5."""
    following = die.dice * die.sides + 1 if die else None
    for row in reversed(rows):
        found = _DASHED.fullmatch(row.cells["roll"])
        if found and int(found[1]) + 1 == following:
            row.cells |= {"roll": found[1], "name": f"{found[2]} {row.cells['name']}"}
        span = span_of(row.cells["roll"])
        following = span.low if span else None


def _take_header(above: list[Line]) -> Die | None:
    """Removes a line such as `d20 Result`, and gives its die."""
    words = above[-1].text.split() if above and not above[-1].heading else []
    if len(words) < 2 or column_named(words[0]) != "roll" or not column_named(words[-1]):
        return None
    return die_in(above.pop().text) if all(map(column_named, words)) else None


def _settle(between: list[Line], rows: list[Row], reading: Reading) -> None:
    """Lines straight after a row are the rest of it, as text copied from a PDF wraps."""
    wrapped: list[str] = []
    runs_on = bool(rows)
    for line in between:
        runs_on = runs_on and bool(line.text) and not line.heading
        if runs_on:
            wrapped.append(line.text)
            reading.warn("", "these have no number, so they join the row above", line.place)
        else:
            leave_out([line], reading)
    if wrapped:
        cells = rows[-1].cells
        wraps = "text" not in cells and (wrapped[0][0].islower() or ":" in cells["name"])
        column = "name" if wraps else "text"
        cells[column] = " ".join([cells.get(column, ""), *wrapped]).strip()


def _row(line: Line, roll: str, words: str) -> Row:
    row = Row(line.place)
    row.put("roll", "", roll)
    found = _ASIDE.fullmatch(words)
    if found and found["aside"][0] in "+-":
        row.cells |= {"name": found["name"], "bonus": found["aside"]}
    elif found and is_kind(found["aside"]):
        row.cells |= {"name": found["name"], "kind": found["aside"]}
    else:
        row.put("name", "", words)
        return row
    row.put("text", "", found["text"] or "")
    return row


def is_list(lines: list[Line]) -> bool:
    """Bullets, or short lines that are neither sentences nor code."""
    entries = [line for line in lines if line.text and not line.heading]
    if len(entries) > 1 and all(line.bullet for line in entries[1:]):
        return True
    return len(entries) > 2 and all(
        _LIST_ENTRY.fullmatch(line.text) and line.text[-1] not in ".:,(" and ": " not in line.text
        for line in entries[1:]
    )


def read_list(lines: list[Line], reading: Reading) -> None:
    title = ""
    written = [line for line in lines if line.text]
    if not written[0].heading and (
        written[0].bullet != written[-1].bullet
        or written[0].text.endswith(":")
        or die_in(written[0].text)
    ):
        title = written.pop(0).text.removesuffix(":")
    elif column_named(written[0].text) and not written[0].heading:
        written.pop(0)
    for is_heading, group in groupby(written, lambda line: bool(line.heading)):
        if is_heading:
            *above, last = group
            title = last.text
            leave_out(above, reading)
        else:
            add_table(title, None, [_row(line, "", line.text) for line in group], reading)
