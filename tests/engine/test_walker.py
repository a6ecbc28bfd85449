from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timerdie.engine.walker import TooMuchWork, check_size, walk

POOLS = st.tuples(st.integers(1, 3), st.integers(1, 4))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(first=POOLS, second=POOLS, needed=st.integers(1, 8))
def test_a_roll_that_depends_on_another_matches_brute_force(first, second, needed):
    def rule(dice):
        total = dice.roll(*first, "", "")
        return total * dice.roll(*second, "", "") if total >= needed else 0

    totals = [
        [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]
        for count, sides in (first, second)
    ]
    cases = [one * other if one >= needed else 0 for one, other in product(*totals)]
    expected = {result: Fraction(ways, len(cases)) for result, ways in Counter(cases).items()}
    assert walk(rule, 1000) == expected


def test_a_rule_with_no_dice_is_certain():
    assert walk(lambda dice: "done", 1) == {"done": 1}


def test_picks_are_walked_too():
    assert walk(lambda dice: dice.pick(3, ""), 10) == dict.fromkeys(range(3), Fraction(1, 3))


def test_too_many_paths_are_refused_after_a_few_tries():
    calls = []

    def rule(dice):
        calls.append([dice.roll(1, 20, "", "") for _ in range(6)])

    with pytest.raises(TooMuchWork, match=r"1,000 ways.*timerdie sim"):
        check_size(rule, 1000)
    assert len(calls) == 1


def test_a_walk_that_was_not_sized_up_still_stops():
    with pytest.raises(TooMuchWork):
        walk(lambda dice: dice.roll(1, 100, "", ""), 10)
