"""Pictures on their way between table files, which hold paths or data, and the store's ids."""

import base64
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from timerdie.engine.state import State, Thing
from timerdie.errors import TimerdieError
from timerdie.files.errors import BadFile
from timerdie.files.pictures import fetch_picture
from timerdie.files.resizing import as_webp
from timerdie.files.table_file import TableFile
from timerdie.files.text import MAX_BYTES_WITH_PICTURES, MAX_FILE_BYTES
from timerdie.store import pictures


def take_pictures(file: TableFile, within: Struct | None = None) -> list[bytes]:
    """Puts ids in the state, or `within`, and gives their pictures.

    One that can't be had is a warning.
    """
    taken: dict[str, bytes] = {}
    for thing in _pictured(within or file.state):
        if pictures.is_id(thing.image):
            continue
        if thing.image not in taken:
            try:
                taken[thing.image] = as_webp(fetch_picture(thing.image, file.folder))
            except TimerdieError as error:
                taken[thing.image] = b""
                file.warnings.append(f"{thing.name} has no picture. {error.reason}")
        thing.image = pictures.id_of(webp) if (webp := taken[thing.image]) else ""
    return [webp for webp in taken.values() if webp]


def embed_pictures(state: State, find: Callable[[str], bytes | None]) -> None:
    """Puts each picture in place of its id, so that the file stands alone and can be read back."""
    room = MAX_BYTES_WITH_PICTURES - MAX_FILE_BYTES
    for thing in _pictured(state):
        if webp := find(thing.image):
            thing.image = f"data:image/webp;base64,{base64.b64encode(webp).decode()}"
            if (room := room - len(thing.image)) < 0:
                raise BadFile(
                    "With all its pictures this table is too large for a table file, which may be "
                    f"{MAX_BYTES_WITH_PICTURES // 1024**2} MB. Export it with its history instead."
                )


def _pictured(value: object) -> Iterator[Thing]:
    if isinstance(value, Thing) and value.image:
        yield value
    if isinstance(value, Struct):
        value = astuple(value)
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _pictured(item)
