from fractions import Fraction

import pytest

from timerdie.dice.distribution import distribution
from timerdie.dice.notation import parse
from timerdie.web.odds.charts import MOST_BARS, bars, fraction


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
