from fractions import Fraction

import pytest

from timerdie.dice.distribution import distribution
from timerdie.dice.notation import parse
from timerdie.prep.bars import MOST_BARS, bars
from timerdie.prep.percent import fraction


@pytest.mark.parametrize("dice", ["7", "2d6", "d4*3", "100d6", "d6!", "d100*1000", "d20-d100"])
def test_each_total_is_in_the_one_bar_that_names_it(dice):
    outcomes = distribution(parse(dice)).outcomes
    drawn = bars(outcomes)
    assert len(drawn) <= MOST_BARS
    assert sum(bar.chance for bar in drawn) == 1
    for bar in drawn:
        assert bar.chance == sum(p for n, p in outcomes.items() if bar.first <= n <= bar.last)


def test_only_a_short_fraction_is_shown():
    assert [fraction(Fraction(1, n)) for n in (1, 36, 6**9000)] == ["", "1/36", ""]


def test_a_bar_with_one_total_in_it_is_named_for_that_total():
    drawn = bars(distribution(parse("d4*1000")).outcomes)
    assert [bar.label for bar in drawn if bar.chance] == ["1000", "2000", "3000", "4000"]
