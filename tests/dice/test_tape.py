import pytest

from tests.dice.scripted import Scripted
from timerdie.dice.notation import parse
from timerdie.dice.rolling import roll
from timerdie.dice.tape import Die, DieNeeded, Face, Given, Tape


def nobody(owner):
    return False


def everybody(owner):
    return True


def test_written_faces_are_used_in_order_by_size_and_the_rest_are_rolled():
    tape = Tape(Scripted(1), nobody, given=[Given(6, 5), Given(20, 14), Given(6, 2)])
    assert tape.roll(1, 20, "attack", "Vex") == 14
    assert tape.roll(3, 6, "effort", "Vex") == 8
    assert [(face.value, face.typed) for face in tape.faces] == [
        (14, True),
        (5, True),
        (2, True),
        (1, False),
    ]


def test_one_players_face_never_serves_another():
    tape = Tape(Scripted(4), nobody, given=[Given(20, 19, owner="Vex")])
    assert tape.roll(1, 20, "save", "Kit") == 4
    assert tape.roll(1, 20, "save", "Vex") == 19


def test_a_pick_takes_no_written_face_and_asks_nobody():
    tape = Tape(Scripted(2), everybody, given=[Given(4, 4)])
    assert tape.pick(4, "target") == 1
    assert tape.given == [Given(4, 4)]


def test_it_stops_at_a_real_die_and_keeps_the_faces_so_far():
    tape = Tape(Scripted(11), lambda owner: owner == "Vex")
    tape.roll(1, 20, "attack", "Ghoul")
    with pytest.raises(DieNeeded) as stop:
        tape.roll(1, 20, "save", "Vex")
    assert stop.value.die == Die(20, "save", "Vex")
    assert tape.faces == [Face(Die(20, "attack", "Ghoul"), 11, typed=False)]


def test_a_replay_keeps_each_face_with_its_die_when_another_comes_between():
    first = Tape(Scripted(14, 5), nobody)
    first.roll(1, 20, "attack", "Vex")
    first.roll(1, 12, "effort", "Vex")
    again = Tape(Scripted(9), nobody, earlier=first.faces, given=[Given(20, 1)])
    assert again.roll(1, 20, "attack", "Vex") == 14
    assert again.roll(1, 12, "hero coin", "Vex") == 9
    assert again.roll(1, 12, "effort", "Vex") == 5


def test_real_dice_can_roll_any_notation():
    tape = Tape(Scripted(), everybody, given=[Given(6, face) for face in (6, 2, 1, 4)])
    assert roll(parse("2d6r1!kh2"), tape, "roll", "Vex").total == 10
