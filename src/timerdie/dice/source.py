"""Where dice come from. Rules ask a source for a roll, and never make one themselves."""

from abc import ABC, abstractmethod
from math import floor
from random import Random

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice(ABC):
    @abstractmethod
    def roll(self, count: int, sides: int, label: str, owner: str) -> int:
        """The total of `count` dice. The label says what for, and the owner who throws them."""

    def pick(self, count: int, label: str) -> int:
        """One of `count` choices, from 0. It has no owner, so nobody is asked to throw it."""
        return self.roll(1, count, label, "") - 1 if count > 1 else 0


class RandomDice(Dice):
    """Draws from a generator: `Random(seed)` to repeat a game, or `SystemRandom()`."""

    def __init__(self, generator: Random) -> None:
        # random() is the one method whose sequence Python keeps from version to version.
        self._draw = generator.random

    def roll(self, count: int, sides: int, label: str, owner: str) -> int:
        if count == 1:
            return floor(self._draw() * sides) + 1
        total = count
        while count > 0:
            total += floor(self._draw() * sides)
            count -= 1
        return total

    def pick(self, count: int, label: str) -> int:
        return floor(self._draw() * count) if count > 1 else 0


class NoDice(Dice):
    """For looking without touching."""

    def roll(self, count: int, sides: int, label: str, owner: str) -> int:
        raise AssertionError(f"Reading or checking a command must roll nothing, not {label}.")
