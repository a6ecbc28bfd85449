from markupsafe import Markup

from timerdie.web import templating
from timerdie.web.templating import CardCache, environment, picture_url


def test_a_card_is_drawn_once_for_the_same_values_until_room_runs_out(monkeypatch):
    drawn = []
    card_template = environment.from_string("<b>{{ name }}</b>")
    monkeypatch.setattr(templating, "template", lambda name: drawn.append(name) or card_template)
    card = CardCache(budget=100)
    assert card("foe", name="<i>") == card("foe", name="<i>") == "<b>&lt;i&gt;</b>"
    assert len(drawn) == 1
    card("foe", name="x" * 30)
    card("foe", name="<i>")
    assert len(drawn) == 3


def test_only_a_stored_picture_has_an_address():
    assert picture_url("pic-" + "0" * 32) == "pictures/pic-" + "0" * 32
    assert picture_url("../export") is None


def test_a_remembered_macro_still_tells_text_from_markup():
    page = environment.from_string('{% import "parts.html" as ui %}{{ ui.stat("HP", value) }}')
    assert "<i>" in page.render(value=Markup("<i>"))
    assert "&lt;i&gt;" in page.render(value="<i>")
    assert "[1]" in page.render(value=[1])
