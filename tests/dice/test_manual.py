from pathlib import Path

import pytest

from timerdie.dice.distribution import distribution
from timerdie.dice.notation import parse

MANUAL = Path(__file__).parents[2] / "docs" / "dice.md"


@pytest.mark.parametrize("text", ["1000d6", "100d100", "100d6kh50", "30d6!"])
def test_the_odds_that_it_promises_fit_the_budget(text):
    assert f"`{text}`" in MANUAL.read_text(encoding="utf-8")
    assert distribution(parse(text)).mean > 0
