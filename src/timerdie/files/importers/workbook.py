"""Excel workbooks: a table on each sheet."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from timerdie.errors import TimerdieError
from timerdie.files.importers.grid import (
    MAX_COLUMNS,
    TOO_WIDE,
    Cells,
    has_header,
    read_grid,
    roll_column,
)
from timerdie.files.importers.random_tables import MAX_ROWS, TOO_LONG, name_from_file
from timerdie.files.importers.reading import Reading
from timerdie.files.importers.typed import tidy

MAX_UNZIPPED = 50 * 1024 * 1024
MAX_TAGS_AT_ONCE = 1_000_000
_END_OF_A_RECORD = re.compile(rb"</(?:\w{1,9}:)?(?:row|si)>")
_NEVER_READ = "xl/calcChain.xml"
_DEFAULT_TITLE = re.compile(r"(?:sheet|tabelle|feuil|hoja|blad|foglio|planilha|лист) ?\d*", re.I)
_DAMAGED = "this workbook is damaged. Open it in a spreadsheet program, and save it again."


def is_zip(raw: bytes) -> bool:
    return raw.startswith(b"PK\x03\x04")


def read_workbook(raw: bytes, reading: Reading) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and features that we skip
            sheets = _sheets(raw, reading)
    except TimerdieError:
        raise
    except Exception:  # openpyxl and the parsers under it fail in a dozen ways on a bad file
        raise reading.refusal(_DAMAGED) from None
    if not sheets:
        raise reading.refusal("this workbook is empty. Put a table on one of its sheets.")
    tables = [t for t, grid in sheets.items() if has_header(grid) or roll_column(grid) == 0]
    for title, grid in sheets.items():
        if tables and title not in tables:
            reading.warn("", "left out these sheets, which have no header or rolls", title)
        elif _DEFAULT_TITLE.fullmatch(title) and len(tables) < 2:
            read_grid(name_from_file(reading.source), grid, reading)
        else:
            read_grid(tidy(title), grid, reading)


def _sheets(raw: bytes, reading: Reading) -> dict[str, list[Cells]]:
    from openpyxl import load_workbook  # a quarter of a second that other formats needn't wait

    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise reading.refusal(
                "this is a zip archive or an office document, not an Excel workbook. "
                "Save the table as .xlsx or .csv."
            )
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
            raise reading.refusal("unzipped, it is over the limit of 50 MB. Split it.")
        parts = (name for name in archive.namelist() if name != _NEVER_READ)
        if any(_most_tags_at_once(archive.read(name)) > MAX_TAGS_AT_ONCE for name in parts):
            raise reading.refusal(
                "it has more cells in a row, or more styles, than can be read. "
                "Copy its tables to a new workbook."
            )
    book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    sheets = {}
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            reading.warn("", "left out these hidden sheets", sheet.title)
            continue
        sheet.reset_dimensions()  # some programs write them wrongly
        if grid := _grid(sheet.title, sheet.iter_rows(values_only=True), reading):
            sheets[sheet.title] = grid
    return sheets


def _most_tags_at_once(xml: bytes) -> int:
    """The library holds all that lies between the ends of two rows, or of two texts, in memory."""
    ends = [0, *(found.end() for found in _END_OF_A_RECORD.finditer(xml)), len(xml)]
    return max(xml.count(b"<", start, end) for start, end in pairwise(ends))


def _grid(title: str, rows: Iterable[tuple[object, ...]], reading: Reading) -> list[Cells]:
    grid = []
    for number, row in enumerate(rows, 1):
        place = f"sheet {title}, row {number}"
        if row[MAX_COLUMNS:].count(None) < len(row) - MAX_COLUMNS:
            raise reading.refusal(TOO_WIDE, place)
        values = [_text(value) for value in row[:MAX_COLUMNS]]
        if any(values):
            grid.append(Cells(place, values))
        if len(grid) > MAX_ROWS + 1 or number > 1_048_576:
            raise reading.refusal(f"sheet {title} {TOO_LONG}")
    return grid


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case date():
            return f"{value:%Y-%m-%d}"
        case float() if value.is_integer():
            return str(int(value))
        case _:
            return tidy(str(value))
