"""The figures behind the odds page's charts. The templates draw them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from timerdie.prep.sweeping import Point

MOST_BARS = 40
WORTH_DRAWING = 0.999
LONGEST_DENOMINATOR = 10**11


class Bar(NamedTuple):
    first: int
    last: int
    chance: Fraction

    @property
    def label(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last}"


def bars(chances: Mapping[int, Fraction]) -> list[Bar]:
    """Evenly spaced, gaps too. Of too many, neighbours share a bar, as do the two thin tails."""
    values = sorted(chances)
    low, high = values[0], values[-1]
    if high - low >= MOST_BARS:
        so_far = list(zip(values, accumulate(float(chances[v]) for v in values), strict=True))
        low = next(value for value, share in so_far if share >= 1 - WORTH_DRAWING)
        high = next(value for value, share in so_far if share >= WORTH_DRAWING)
    width = (high - low) // MOST_BARS + 1
    starts = range(low, high + 1, width)
    sums = [Fraction()] * len(starts)
    for value in values:
        sums[(min(max(value, low), high) - low) // width] += chances[value]
    firsts = [values[0], *starts[1:]]
    lasts = [*(start - 1 for start in starts[1:]), values[-1]]
    return list(map(Bar, firsts, lasts, sums))


def series(points: Sequence[Point], key: str | None) -> dict[str, list[Point]]:
    """A line of the chart for each value of the key, or just one."""
    lines: dict[str, list[Point]] = {}
    for point in points:
        lines.setdefault(point.values[key] if key else "", []).append(point)
    return lines


def fraction(number: Fraction) -> str:
    """Nothing, unless it is worth reading."""
    return str(number) if 1 < number.denominator <= LONGEST_DENOMINATOR else ""
