"""Pictures, each kept once under a digest of its bytes. A thing's `image` holds that id."""

import re
from hashlib import sha256
from sqlite3 import Connection

_ID = re.compile(rb"pic-[0-9a-f]{32}")


def id_of(webp: bytes) -> str:
    return f"pic-{sha256(webp).hexdigest()[:32]}"


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text.encode()))


def ids_in(json: bytes) -> set[str]:
    return {found.decode() for found in _ID.findall(json)}


def keep(db: Connection, webp: bytes) -> str:
    picture_id = id_of(webp)
    db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (picture_id, webp))
    return picture_id


def find(db: Connection, picture_id: str) -> bytes | None:
    row = db.execute("SELECT webp FROM pictures WHERE id = ?", (picture_id,)).fetchone()
    return row[0] if row and isinstance(row[0], bytes) else None
