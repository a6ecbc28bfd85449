from playwright.sync_api import expect

from tests.web.gm.tables import FORD, actor
from tests.web.players.hands import Phone

RO, BANDIT = FORD["characters"]
COAT = {"name": "Coat", "mag": 2, "tags": ["armor"]}
CAMP = FORD | {
    "characters": [
        RO | {"items": [*RO["items"], COAT]},
        {"name": "Tock", "at": [1, 1], "recovery": "repair"},
        BANDIT,
    ],
    "regions": ["Ford", "Mill"],
    "objects": [{"name": "Lever", "at": [0, 1]}],
    "jobs": [{"name": "Ferry", "cr": -50, "pay": 10}],
}
START = "gm start d20=20 d20=2 d20=1"


def test_a_turn_with_a_slot_a_partial_a_step_and_a_hold(server, open_page):
    table = server.table(CAMP)
    table.play(START)
    phone = Phone.of(table, "Ro", open_page)
    phone.touch(phone.page.get_by_text("Adjust"))
    phone.touch(phone.page.get_by_role("radio", name="Partial"))
    phone.page.get_by_label("Body slot").select_option("head")
    phone.act("Attack", "Bandit")
    assert phone.last_line() == '"Ro" attack "Bandit" with "Spear" partial slot head'
    expect(phone.page.get_by_role("img", name="partial: 0 of 1")).to_be_visible()

    phone.open("More")
    phone.act("Hold")
    phone.panel.get_by_label("Action").select_option("dodge")
    phone.panel.get_by_label("Target").select_option(label="None, or oneself")
    phone.act("Hold")
    expect(phone.page.locator("#hero")).to_contain_text("Holding: dodge")

    phone.step_to(2, 2)
    assert (phone.sheet()["at"], phone.sheet()["speeds"]["walk"]) == ([2, 2], 2)
    phone.act("End turn")
    phone.act("Release")
    expect(phone.result).to_contain_text("Ro dodges")


def test_the_same_foe_again_is_one_tap_even_as_a_partial(server, open_page):
    table = server.table(CAMP)
    table.play(START, "gm dice Ro real")
    phone = Phone.of(table, "Ro", open_page)
    phone.act("Attack", "Bandit")
    phone.roll(2)
    phone.act("Again")
    phone.roll(3)
    assert (phone.taps, phone.sheet()["actions"], phone.sheet()["partials"]) == (5, 0, 0)


def test_trying_something_with_an_action_a_proficiency_and_a_target_is_four_taps(server, open_page):
    table = server.table(CAMP)
    table.play(START)
    phone = Phone.of(table, "Ro", open_page)
    phone.open("Try something").get_by_label("What do you do?").fill("feints")
    for name in ("Attack", "Deception"):
        phone.touch(phone.panel.get_by_role("radio", name=name))
    phone.act("Bandit")
    assert (phone.taps, phone.last_line()) == (4, '"Ro" attack "Bandit" "feints" prof "deception"')

    cr = phone.open("Try something").get_by_label("CR, if any")
    expect(cr).to_be_hidden()  # only the GM may set an inspection's
    phone.touch(phone.panel.get_by_role("radio", name="Use"))
    cr.fill("15")
    phone.act("Lever")
    expect(phone.result).to_contain_text("against 15")

    phone.open("Try something")
    phone.act("Anything else")
    expect(phone.panel.get_by_label("Body slot")).to_be_visible()


def test_a_tile_under_an_object_can_be_stepped_onto(server, open_page):
    table = server.table(CAMP)
    table.play(START)
    phone = Phone.of(table, "Ro", open_page)
    phone.step_to(0, 1)
    expect(phone.panel).to_be_visible()
    phone.act("Move onto its tile")
    assert phone.sheet()["at"] == [0, 1]


def test_the_other_timed_actions(server, open_page):
    table = server.table(CAMP)
    table.play(START)
    phone = Phone.of(table, "Ro", open_page)
    for name, target, line in (
        ("Use", None, 'use "Lever"'),
        ("Help", "potency", 'help "Tock" potency'),
        ("Defend", "Tock", 'defend "Tock"'),
        ("Dodge", None, "dodge"),
        ("Inspect", "search", "inspect region"),
        ("Communicate", "Bandit", 'communicate "Bandit"'),
        ("Grapple", "take hold", 'grapple "Bandit"'),
    ):
        table.play("gm turn Ro")
        phone.open("More")
        phone.act(name, target)
        assert phone.last_line() == f'"Ro" {line}'


def test_gear_and_the_watches(server, open_page):
    table = server.table(CAMP)
    ro, tock = (Phone.of(table, hero, open_page) for hero in ("Ro", "Tock"))
    ro.open("Gear").get_by_label("Equip Coat on").select_option(label="Head")
    expect(ro.panel).to_contain_text("head · MAG 2")
    ro.act("Give · Tock: Spear")
    assert "Spear" in actor(table, "Tock")["items"]

    tock.open("Day")
    tock.act("Repair heal")
    assert tock.sheet()["this_watch"] == "repair"
    for name in ("Work", "Guard", "Sleep", "Mill", "Craft"):
        ro.open("Day")
        ro.act(name)
        table.play("gm end")
    deeds = [watch["deeds"]["Ro"] for watch in table.state()["watches"][:5]]
    assert deeds == ["work", "guard", "sleep", "move", "craft"]
    assert (ro.sheet()["region"], "Knife" in ro.sheet()["items"]) == ("Mill", True)
