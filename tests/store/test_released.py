import json

import pytest

from tests.store import released
from tests.store.saved import opened, play
from timerdie.games import GAMES
from timerdie.store import exports


def holds(now, then):
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    "save", [*GAMES, *sorted(p.name for p in released.FOLDER.glob("*.timerdie"))]
)
def test_a_save_opens_whole_and_undoes_to_its_start_and_back(store, tmp_path, save):
    path = released.make(save, tmp_path) if save in GAMES else released.FOLDER / save
    then = json.loads(path.with_suffix(".json").read_bytes())
    (table_id,) = exports.restore(store, path, path)
    assert holds(released.facts(opened(store, table_id)), then)

    assert play(store, table_id, "d6=4").log()[-1].events[0].number == 7
    lines = len(list(opened(store, table_id).standing_events()))
    assert play(store, table_id, *["undo"] * lines).head.undoable == 0
    table = play(store, table_id, *["redo"] * lines)
    assert holds(released.facts(table)["state"], then["state"])
