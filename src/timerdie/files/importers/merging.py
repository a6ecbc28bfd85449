"""Several imports as one table."""

from collections.abc import Sequence
from copy import deepcopy

from timerdie.files.errors import BadFile
from timerdie.files.importers.imported import Imported
from timerdie.files.importers.naming import settle_names
from timerdie.files.importers.reading import Reading, Thing
from timerdie.files.table_file import table_from


def merge(imports: Sequence[Imported]) -> Imported:
    """Lists are joined. Where two files set the same thing, the first one's stands."""
    if len(imports) == 1:
        return imports[0]
    games = sorted({str(each.table["game"]) for each in imports})
    if len(games) > 1:
        raise BadFile(f"These files are for {' and '.join(games)}. Import one game's at a time.")
    reading = Reading("Merged")
    table: Thing = {}
    for each in imports:
        _join(table, deepcopy(each.table), reading)
    reading.things = {key: value for key, value in table.items() if isinstance(value, list)}
    settle_names(reading)
    if "edition" in _options(table) and any(
        "heroes" in each.table and "edition" not in _options(each.table) for each in imports
    ):
        reading.warn("", f"all of the heroes now play the {_options(table)['edition']} edition")
    table_from(table, "The merged table")
    warnings = [warning for each in imports for warning in each.warnings]
    return Imported(table, warnings + reading.warnings())


def _join(kept: Thing, more: Thing, reading: Reading) -> None:
    for key, value in more.items():
        match kept.setdefault(key, value), value:
            case first, _ if first is value:
                pass
            case dict() as first, dict():
                _join(first, value, reading)
            case list() as first, list():
                first += [each for each in value if isinstance(each, dict) or each not in first]
            case first, _ if first != value:
                reading.warn("", "the files disagree on these, so the first one's stand", key)


def _options(table: Thing) -> Thing:
    options = table.get("options")
    return options if isinstance(options, dict) else {}
