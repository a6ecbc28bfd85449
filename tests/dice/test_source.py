from collections import Counter
from random import Random

from tests.dice.scripted import Scripted
from timerdie.dice.source import RandomDice


def test_a_seed_gives_the_same_faces_on_every_version_of_python():
    dice = RandomDice(Random(1))
    assert [dice.roll(1, 20, "check", "Vex") for _ in range(5)] == [3, 17, 16, 6, 10]


def test_several_dice_at_once_total_what_they_would_one_by_one():
    singly = RandomDice(Random(2))
    total = sum(singly.roll(1, 6, "effort", "Vex") for _ in range(9))
    assert RandomDice(Random(2)).roll(9, 6, "effort", "Vex") == total


def test_every_face_comes_up_about_as_often():
    dice = RandomDice(Random(3))
    seen = Counter(dice.roll(1, 6, "effort", "Vex") for _ in range(6_000))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(900 < times < 1_100 for times in seen.values())


def test_a_pick_counts_from_zero_and_has_no_owner():
    dice = Scripted(1, 3)
    assert [dice.pick(3, "target"), dice.pick(3, "target")] == [0, 2]
    assert dice.asked == [(1, 3, "target", "")] * 2


def test_a_pick_of_one_rolls_nothing():
    dice = Scripted()
    assert dice.pick(1, "target") == 0
    assert dice.asked == []
