"""Remembers what was made from plain data, since most of a table outlasts each command."""

from collections import OrderedDict
from collections.abc import Callable
from hashlib import blake2b
from typing import Generic, TypeVar

from msgspec.json import encode

T = TypeVar("T")


class Memo(Generic[T]):
    """`budget` is in bytes. Past it, what has gone unused for longest is forgotten.

    Without `weigh`, a thing is taken to be twice the size of its key.
    """

    def __init__(self, budget: int, weigh: Callable[[T], int] | None = None) -> None:
        self._made: OrderedDict[bytes, tuple[T, int]] = OrderedDict()
        self._room = budget
        self._weigh = weigh

    def fetch(self, key: bytes, make: Callable[[], T]) -> T:
        """The key must hold all that `make` reads."""
        if known := self._made.pop(key, None):
            self._made[key] = known
            return known[0]
        made = make()
        size = len(key) + (self._weigh(made) if self._weigh else 2 * len(key))
        self._made[key] = made, size
        self._room -= size
        while self._room < 0 and self._made:
            _, (_, freed) = self._made.popitem(last=False)
            self._room += freed
        return made


def fingerprint(*values: object) -> bytes:
    """Stands for large values that many keys have in common."""
    return blake2b(encode(values), digest_size=16).digest()
