"""Pictures on their way between table files, which hold paths or data, and the store's ids."""

import base64
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from timerdie.engine.state import State, Thing
from timerdie.errors import TimerdieError
from timerdie.files.table_file import TableFile
from timerdie.files.text import read_bytes
from timerdie.store import pictures
from timerdie.web.resizing import BYTE_LIMIT, BadPicture, as_webp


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
                taken[thing.image] = as_webp(_fetched(thing.image, file.folder))
            except TimerdieError as error:
                taken[thing.image] = b""
                file.warnings.append(f"{thing.name} has no picture. {error.reason}")
        thing.image = pictures.id_of(webp) if (webp := taken[thing.image]) else ""
    return [webp for webp in taken.values() if webp]


def embed_pictures(state: State, find: Callable[[str], bytes | None]) -> None:
    """Puts each picture in place of its id, so that the file stands alone."""
    for thing in _pictured(state):
        if webp := find(thing.image):
            thing.image = f"data:image/webp;base64,{base64.b64encode(webp).decode()}"


def _fetched(image: str, folder: Path | None) -> bytes:
    if image.startswith("data:"):
        try:
            return base64.b64decode(image.partition(",")[2])
        except ValueError:
            raise BadPicture("Its data is not base64.") from None
    if "://" in image:
        raise BadPicture("Timerdie fetches nothing from the web. Drop the picture onto its card.")
    if folder is None:
        raise BadPicture("An upload can't reach other files. Drop the picture onto its card.")
    return read_bytes(folder / image.replace("\\", "/"), BYTE_LIMIT)


def _pictured(value: object) -> Iterator[Thing]:
    if isinstance(value, Thing) and value.image:
        yield value
    if isinstance(value, Struct):
        value = astuple(value)
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _pictured(item)
