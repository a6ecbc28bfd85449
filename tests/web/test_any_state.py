from collections import defaultdict
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from tests.conformance.random_play import any_line, attempt, start_anywhere
from timerdie.games import GAMES
from timerdie.web.building import WORKSHOPS
from timerdie.web.rendering import context, live_part
from timerdie.web.templating import environment, template

GAMES_PLAYED = 3
STEPS = 12


def panels_of(game):
    folders = (f"{game}/phone/panels/", "phone/panels/", f"{game}/panels/")
    return [name for name in environment.list_templates() if name.startswith(folders)]


def draw_everything(table, random):
    """The TV, and one phone with all its panels. It may be that of a hero who is gone."""
    tv, *seats = table.moment.players
    seat = random.choice([*seats, table.viewer("seat:Gone")])
    for viewer, folder in ((tv, "tv"), (seat, "phone")):
        visit = SimpleNamespace(
            table=table, viewer=viewer, grant=SimpleNamespace(holder=viewer.key)
        )
        values = context(visit)
        assert "<main" in live_part(values, folder)
    asked = defaultdict(str, name=random.choice([*sorted(table.moment.known(seat)), ""]))
    values["own_rules"] = partial(WORKSHOPS[table.game.name].own_rules, table.state)
    for panel in panels_of(table.game.name):
        template(panel).render(values, asked=asked)


@pytest.mark.parametrize("seed", range(GAMES_PLAYED))
@pytest.mark.parametrize("game", GAMES)
def test_the_phone_and_the_tv_can_draw_whatever_random_play_leads_to(game, seed):
    random = Random(seed)
    table = start_anywhere(GAMES[game], random)
    table.play(f"gm health {random.choice(['number', 'hearts', 'word', 'nothing'])}")
    for _ in range(STEPS):
        attempt(table, any_line(table, random))
        draw_everything(table, random)
