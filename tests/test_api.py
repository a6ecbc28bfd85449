import pytest

import timerdie

TABLE = {"game": "icrpg", "heroes": [{"name": "Vex"}]}


def test_offers_take_a_name_in_any_letter_case():
    table = timerdie.load(TABLE)
    assert table.offers("vex") == table.offers("Vex") != []


def test_offers_refuse_a_name_that_nobody_has():
    with pytest.raises(timerdie.Unreadable, match="Vex"):
        timerdie.load(TABLE).offers("Vax")
