"""Chances gathered into the bars of a chart, the same in the terminal and on the page."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

MOST_BARS = 40
WORTH_DRAWING = 0.999


class Bar(NamedTuple):
    first: int
    last: int
    chance: Fraction

    @property
    def label(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last}"


def bars(chances: Mapping[int, Fraction], most: int = MOST_BARS) -> list[Bar]:
    """Evenly spaced, gaps too. Of too many, neighbours share a bar, as do the two thin tails."""
    values = sorted(chances)
    low, high = values[0], values[-1]
    if high - low >= most:
        so_far = list(zip(values, accumulate(float(chances[v]) for v in values), strict=True))
        low = next(value for value, share in so_far if share >= 1 - WORTH_DRAWING)
        high = next(value for value, share in so_far if share >= WORTH_DRAWING)
    width = (high - low) // most + 1
    groups: dict[int, list[int]] = {start: [] for start in range(low, high + 1, width)}
    for value in values:
        within = min(max(value, low), high)
        groups[within - (within - low) % width].append(value)
    return [
        Bar(group[0], group[-1], sum((chances[value] for value in group), Fraction()))
        if group
        else Bar(start, start + width - 1, Fraction())
        for start, group in groups.items()
    ]


def counted_bars(counts: Mapping[int, int], most: int = MOST_BARS) -> list[Bar]:
    """The same, from how often each value came up."""
    total = sum(counts.values())
    return bars({value: Fraction(count, total) for value, count in counts.items()}, most)
