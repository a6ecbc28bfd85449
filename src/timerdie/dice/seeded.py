"""Dice for the simulator, which needs a sequence of its own for every fight."""

from collections.abc import Iterator
from hashlib import shake_128
from typing import Final

from timerdie.dice.source import Dice

BASE: Final = 240  # the sides of every usual die divide it, so one digit makes one fair roll
BYTES_A_ROUND: Final = 168  # of the hash
DIGITS_FOR_OTHER_DICE: Final = 10

_NOT_DIGITS: Final = bytes(range(BASE, 256))


class SeededDice(Dice):
    """Reads faces off a hash of the seed, which is several times quicker to start than `Random`."""

    def __init__(self, seed: str) -> None:
        self._hash = shake_128(seed.encode())
        self._digits = self._next_digits()

    def roll(self, count: int, sides: int, label: str, owner: str) -> int:
        if count == 1 and not BASE % sides:
            for digit in self._digits:  # mypyc is slow to call `next`
                return digit % sides + 1
        total = count
        for _ in range(count):
            total += self.pick(sides, label)
        return total

    def pick(self, count: int, label: str) -> int:
        if BASE % count:
            number = 0
            for _ in range(DIGITS_FOR_OTHER_DICE):
                number = (number * BASE + self.pick(BASE, label)) % count
            return number
        for digit in self._digits:
            return digit % count
        self._hash.update(b".")
        self._digits = self._next_digits()
        return self.pick(count, label)

    def _next_digits(self) -> Iterator[int]:
        return iter(self._hash.digest(BYTES_A_ROUND).translate(None, _NOT_DIGITS))
