"""Tables for the GM's screen, and ways to find things on it."""

from playwright.sync_api import expect

from tests.web.browsing import tap

SWORD = {"name": "Sword", "kind": "weapon"}
CRYPT = {
    "game": "icrpg",
    "name": "Crypt",
    "text": "Black water laps at the stair.",
    "zones": ["Stairs", "Vault"],
    "heroes": [
        {
            "name": "Vex",
            "hearts": 20,
            "loot": [SWORD, {"name": "Spark", "kind": "spell", "does": "damage"}],
        },
        {"name": "Kit", "hearts": 20, "loot": [SWORD]},
    ],
    "monsters": [
        {"name": "Ghoul", "count": 2, "hearts": 9, "actions": [{"name": "Claw", "does": "attack"}]},
        {"name": "Abbot", "hearts": 9, "zone": "Vault"},
    ],
    "obstacles": [{"name": "Gate", "hearts": 9}],
    "timers": [{"name": "Flood", "rounds": 5}],
    "rooms": [{"name": "Belfry", "text": "Bats.", "notes": "The rope is rotten."}],
}
FORD = {
    "game": "thaumworld",
    "name": "Ford",
    "map": "......\n......\n......\n",
    "characters": [
        {
            "name": "Ro",
            "at": [0, 0],
            "items": [{"name": "Spear", "mag": 2, "slot": "right hand"}, {"name": "Flint"}],
        },
        {"name": "Bandit", "side": "foes", "at": [1, 0], "stats": {"con": 200}},
    ],
    "recipes": [{"name": "Knife", "cr": -50, "needs": {"Flint": 1}}],
}


def button(scope, name, exact=False):
    return scope.get_by_role("button", name=name, exact=exact).first


def dock(page, name):
    return button(page.locator("#dock-actions"), name)


def card(page, name):
    return page.locator("[data-hide]").filter(has=page.get_by_text(name, exact=True)).first


def target(page, name):
    return page.locator(f'[data-target="{name}"]').first


def opened(opener):
    """The panel that a tap opens."""
    opener.click()
    panel = opener.page.locator("#panel")
    expect(panel).to_be_visible()
    return panel


def sheet(page, name):
    return opened(page.locator(f'[data-name="{name}"] > [data-panel]'))


def allow_anyway(page):
    tap(button(page.get_by_role("alert"), "Allow anyway"))


def last_line(table):
    return table.read()["log"][-1]["line"]


def actor(table, name):
    return table.state()["actors"][name]
