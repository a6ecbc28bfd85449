import pytest

from tests.prep.rooms import ADVENTURES, AMBUSH, DUEL, encounter
from timerdie.engine.refusals import Refusal


def test_gm_copy_adds_fresh_foes_like_the_one_named():
    lines = ["gm set Raider 1 hearts 2", "gm damage Raider 1 5", "gm copy Raider 1 count=2"]
    copies = encounter(AMBUSH).after(lines).state().room.monsters[5:]
    assert [(each.name, each.hp, each.bonus) for each in copies] == [
        ("Raider 6", 20, 2),
        ("Raider 7", 20, 2),
    ]


def test_gm_copy_finds_each_copy_a_tile():
    room = encounter(ADVENTURES[1]).after(["gm copy Toll Thief 1 count=3"]).state().rooms[0]
    assert len({each.at for each in room.characters if "Thief" in each.name}) == 5


@pytest.mark.parametrize("line", ["gm copy Ro", "gm copy Bandit count=0", "gm copy Bandit hp=3"])
def test_gm_copy_takes_only_a_foe_and_a_count(line):
    with pytest.raises(Refusal):
        encounter(DUEL).after([line])
