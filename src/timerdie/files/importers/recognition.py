"""Knows a file by what it holds, whatever it is called, and hands it to its reader."""

import re

from timerdie.files.document import Document
from timerdie.files.errors import BadFile
from timerdie.files.importers import delimited, foundry, json_lists, text_tables
from timerdie.files.importers.block_finding import has_stat_blocks, read_stat_blocks
from timerdie.files.importers.grid import read_grid
from timerdie.files.importers.random_tables import MAX_ROWS, TOO_LONG, add_table, name_from_file
from timerdie.files.importers.reading import Reading
from timerdie.files.importers.record import Record
from timerdie.files.importers.sheets import is_sheet, read_sheets
from timerdie.files.importers.typed import excerpt, lines_of
from timerdie.files.json_reader import read_json
from timerdie.files.loading import load_document

UNKNOWN = (
    "this is not a stat block, a random table, a Foundry icrpgme actor, a THAUMWORLD sheet or a "
    'table file. A stat block needs a name and a line such as "Hearts: 2", and a table needs '
    'rows such as "1-5 Rope".'
)

MAX_LINES = 2 * MAX_ROWS + 100  # a blank line after each row, and a title

_FENCE = re.compile(r"^(?:```|~~~)\w* *$", re.M)
_COMMENTS_ABOVE = re.compile(r"(?:\s*+//[^\n]*+)*+")
_JSON = re.compile(r"""\s*+(?:\{\s*+(?:["“'}]|\w+:)|\[\s*+["“{\[\]])""")


def as_json(text: str, source: str) -> Document | None:
    """JSON as people paste it: fenced, with curly quotes, or one object to a line."""
    text = _FENCE.sub("", text)
    if comments := _COMMENTS_ABOVE.match(text):
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    if not _JSON.match(text):
        return None
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    if len(lines) > 1 and all(line[0] == "{" and line[-1] == "}" for line in lines):
        return read_json("[" + ",\n".join(lines) + "]", source)
    try:
        return load_document(text, source)
    except BadFile:
        if '"' in text or "“" not in text:
            raise
        return load_document(re.sub("[“”]", '"', text), source)


def read_data(data: object, reading: Reading) -> None:
    path = ""
    if isinstance(data, dict) and not _is_known(Record(data, path, reading)):
        # Lists often come wrapped, as in {"monsters": […]} or {"Swamp Loot": […]}.
        lists = {str(key): value for key, value in data.items() if isinstance(value, list)}
        has_objects = any(isinstance(each, dict) for values in lists.values() for each in values)
        if not (has_objects or len(lists) == len(data)):
            raise reading.refusal(UNKNOWN)
        for key in data:
            if data[key] and str(key) not in lists:
                reading.warn("", "left out", excerpt(str(key)))
        for key, values in lists.items():
            if values:
                _read_list(values, key, reading)
    elif isinstance(data, list):
        _read_list(data, path, reading)
    else:
        _read_record(Record(data, path, reading), reading)


def _read_list(values: list[object], path: str, reading: Reading) -> None:
    if not values:
        raise reading.refusal("this list is empty. Export it again.")
    first = Record(values[0], path, reading) if isinstance(values[0], dict) else None
    if first and _is_known(first):
        for at, value in enumerate(values):
            _read_record(Record(value, f"{path}[{at}]", reading), reading)
    elif json_lists.is_row(first) if first else _are_names(values):
        name = "" if path.lower() in ("data", "items", "list") else path
        add_table(name, None, json_lists.rows_of(values, path, reading), reading)
    else:
        raise reading.refusal(UNKNOWN, path)


def _are_names(values: list[object]) -> bool:
    return len(values) > 1 and all(isinstance(value, str) for value in values)


def _is_known(record: Record) -> bool:
    return (
        foundry.is_foundry(record) or json_lists.is_monster(record) or json_lists.is_table(record)
    )


def _read_record(record: Record, reading: Reading) -> None:
    if foundry.is_foundry(record):
        foundry.read_actor(record, reading)
    elif json_lists.is_monster(record):
        json_lists.read_monster(record, reading)
    elif json_lists.is_table(record):
        json_lists.read_table(record, reading)
    else:
        raise reading.refusal(UNKNOWN, record.path)


def read_text(text: str, reading: Reading) -> None:
    """The formats are tried from the one that is hardest to mistake to the easiest."""
    text = _FENCE.sub("", text)
    if text.count("\n") > MAX_LINES:
        raise reading.refusal(f"it {TOO_LONG}")
    in_markdown = text_tables.has_markdown_table(text)
    if is_sheet(text):
        read_sheets(lines_of(text), reading)
    elif not in_markdown and (delimiter := delimited.headed_delimiter(text)):
        _read_delimited(text, delimiter, reading)
    else:
        _read_lines(text, in_markdown, reading)


def _read_lines(text: str, in_markdown: bool, reading: Reading) -> None:
    lines = text_tables.read_markdown_tables(lines_of(text), reading)
    if has_stat_blocks(lines):
        read_stat_blocks(lines, reading)
    elif not in_markdown and (delimiter := delimited.numbered_delimiter(text)):
        _read_delimited(text, delimiter, reading)
    elif text_tables.is_numbered(lines):
        text_tables.read_numbered(lines, reading)
    elif reading.things:
        text_tables.leave_out(lines, reading)
    elif delimiter := delimited.even_delimiter(text):
        _read_delimited(text, delimiter, reading)
    elif text_tables.is_list(lines):
        text_tables.read_list(lines, reading)
    else:
        raise reading.refusal(UNKNOWN)


def _read_delimited(text: str, delimiter: str, reading: Reading) -> None:
    grid = delimited.delimited_grid(text, delimiter, reading)
    read_grid(name_from_file(reading.source), grid, reading)
