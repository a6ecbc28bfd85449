import pytest

import timerdie

TABLE = {"game": "icrpg", "heroes": [{"name": "Vex"}]}


def test_offers_take_a_name_in_any_letter_case():
    table = timerdie.load(TABLE)
    assert table.offers("vex") == table.offers("Vex") != []


def test_offers_refuse_a_name_that_nobody_has():
    with pytest.raises(timerdie.Unreadable, match="Vex"):
        timerdie.load(TABLE).offers("Vax")


def test_a_list_of_lines_is_refused_before_any_line_is_played():
    table = timerdie.load(TABLE)
    with pytest.raises(timerdie.Unreadable, match=r"play\(\*lines\)"):
        table.play("gm damage Vex 1", ["gm damage Vex 2"])
    assert table.state == timerdie.load(TABLE).state


@pytest.mark.parametrize("value", [12, "12"])
def test_a_sweep_of_one_bare_value_asks_for_a_list(value):
    with pytest.raises(timerdie.Unreadable, match=r"target needs a list .* \['?12'?\]"):
        timerdie.load(TABLE).sweep({"target": value})
