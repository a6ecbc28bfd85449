"""Small fights that could go either way, and a way to ask about them."""

import json
from contextlib import contextmanager

CLAW = {"name": "Claw", "does": "attack"}
GHOULS = [{"name": "Ghoul", "count": 2, "hearts": 0.5, "actions": [CLAW]}]
CRYPT = {
    "game": "icrpg",
    "name": "Crypt",
    "heroes": [{"name": "Vex", "stats": {"str": 3}, "loot": [{"name": "Sword", "kind": "weapon"}]}],
    "monsters": GHOULS,
    "obstacles": [{"name": "Gate", "hearts": 1}],
    "rooms": [{"name": "The <b>Belfry", "monsters": GHOULS}, {"name": "Porch"}],
}
SPEAR = [{"name": "Spear", "mag": 4, "slot": "right hand"}]
FORD = {
    "game": "thaumworld",
    "name": "Ford",
    "map": "..\n",
    "characters": [
        {"name": "Ro", "at": [0, 0], "items": SPEAR},
        {"name": "Bandit", "side": "foes", "at": [1, 0], "items": SPEAR},
    ],
}
FIGHTS = {"icrpg": CRYPT, "thaumworld": FORD}


def from_the_page(table, who="gm"):
    """The odds page's address, and its cookie."""
    socket, cookie = table.socket_address(who)
    return socket.replace("ws:", "http:", 1).removesuffix("live") + "odds", cookie


@contextmanager
def asking(table, ask, **keys):
    """The news as it comes. Leaving hangs up."""
    url, cookie = from_the_page(table)
    body = {"question": {"ask": ask, **keys}}
    with table.server.http.stream("POST", url, json=body, headers=cookie) as response:
        if response.is_success:
            yield (json.loads(line[len("data: ") :]) for line in response.iter_lines() if line)
        else:
            yield iter([json.loads(response.read())])


def answer(table, ask, **keys):
    with asking(table, ask, **keys) as news:
        return list(news)[-1]
