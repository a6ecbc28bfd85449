from collections import Counter
from math import sqrt

import pytest

from timerdie.dice.seeded import SeededDice


def faces(seed, times, sides=20):
    dice = SeededDice(seed)
    return [dice.roll(1, sides, "attack", "Vex") for _ in range(times)]


def test_a_seed_gives_its_own_faces_every_time():
    assert faces("7 1", 500) == faces("7 1", 500)
    assert len({tuple(faces(seed, 20)) for seed in ("7 1", "7 2", "-7 1", "71")}) == 4


def test_a_long_fight_does_not_get_its_first_faces_again():
    thrown = bytes(faces("long", 2000))
    assert thrown.count(thrown[:12]) == 1


@pytest.mark.parametrize("sides", [1, 4, 6, 7, 20, 100, 241, 1000])
def test_every_face_is_as_likely_as_the_next(sides):
    usual = max(20, 20_000 // sides)
    counts = Counter(faces("fair", usual * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    chi_squared = sum((count - usual) ** 2 / usual for count in counts.values())
    assert chi_squared <= sides + 4 * sqrt(2 * sides)


@pytest.mark.parametrize("sides", [6, 7])
def test_several_dice_are_single_dice_added_up(sides):
    assert SeededDice("x").roll(9, sides, "effort", "Vex") == sum(faces("x", 9, sides))
