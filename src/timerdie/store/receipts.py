"""The answer that each saved command got, so that sending it again acts once."""

from hashlib import blake2b
from sqlite3 import Connection
from typing import NamedTuple

import msgspec


class Receipt(NamedTuple):
    key: bytes
    """A digest of the token and the command's id."""
    command: bytes
    """A digest of what was asked."""
    status: int
    answer: bytes


def digest(*parts: object) -> bytes:
    return blake2b(msgspec.json.encode(parts, order="sorted"), digest_size=16).digest()


def find(db: Connection, key: bytes) -> Receipt | None:
    row = db.execute("SELECT * FROM receipts WHERE key = ?", (key,)).fetchone()
    return Receipt(*row) if row else None


def keep(db: Connection, receipt: Receipt) -> None:
    db.execute("INSERT INTO receipts VALUES (?, ?, ?, ?)", receipt)
