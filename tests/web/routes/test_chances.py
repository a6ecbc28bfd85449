from tests.web.gm.tables import CRYPT, FORD


def ask(table, who, words, *buttons):
    with table.server.client(follow_redirects=True) as client:
        page = client.get(table.path(who)).url
        return client.post(page.join("chances"), json={"words": words, "buttons": buttons})


def test_a_seat_is_told_only_the_chances_of_what_it_is_offered(server):
    table = server.table(CRYPT)
    table.play("gm hide Ghoul 2")
    lines = [f'"Vex" attack "{foe}" with "Sword"' for foe in ("Ghoul 1", "Ghoul 2", "Abbot")]
    buttons = [{"line": line} for line in (*lines, 'Vex try "x" str', '"')] + [{"actor": "Kit"}]
    assert ask(table, "Vex", "easy", *buttons).json()["chances"] == ["60%", *[None] * 5]
    assert ask(table, "tv", "easy", *buttons).json()["chances"] == [None] * 6
    assert ask(table, "Vex", 'Vex try "x" str', {}).json()["chances"] == [None]
    assert ask(table, "Vex", "nonsense", buttons[0]).json()["chances"] == [None]


def test_a_thaumworld_button_that_asks_for_its_target_has_the_usual_ones_chance(server):
    table = server.table(FORD)
    table.play("gm start d20=20 d20=1")
    spear = {"actor": "Ro", "verb": "attack", "thing": "Spear"}
    assert ask(table, "gm", "cr 16", spear).json()["chances"] == ["25%"]


def test_too_many_buttons_are_refused(server):
    assert ask(server.table(CRYPT), "Vex", "easy", *[{}] * 101).status_code == 422


def test_a_seat_cannot_aim_a_button_elsewhere_to_learn_a_cr(server):
    objects = [{"name": "Lever", "at": [1, 1], "cr": 5, "loose": False}]
    table = server.table(FORD | {"objects": objects, "tiles": [{"at": [0, 1], "cr": 13}]})
    table.play("gm set Bandit cr 17")
    lever = {"line": '"Ro" use "Lever"'}
    for words, is_public in (("", True), ("on Bandit", False), ("on 0,1", False)):
        assert ask(table, "gm", words, lever).json()["chances"] != [None]
        assert (ask(table, "Ro", words, lever).json()["chances"] != [None]) is is_public
