import pytest

import timerdie
from tests.prep.rooms import ADVENTURES, AMBUSH, DUEL, encounter, icrpg, last, trial
from timerdie.engine.refusals import Impossible
from timerdie.prep.tuning import NEAR_ENOUGH, tune

QUICK = {"runs": 100, "tactics": "reckless", "seed": 1}


@pytest.mark.parametrize(("path", "goal"), [(AMBUSH, 0.8), (AMBUSH, 0.3), (DUEL, 0.7)])
def test_the_lines_of_a_suggestion_give_the_chance_it_promises(path, goal):
    suggestions = timerdie.load(path).tune(goal, **QUICK).suggestions
    assert suggestions
    for suggestion in suggestions:
        table = timerdie.load(path)
        table.play(*suggestion.lines)
        assert table.simulate(**QUICK).win == suggestion.win
        assert suggestion.win == pytest.approx(goal, abs=NEAR_ENOUGH + 1e-9)


def test_a_room_that_is_on_target_is_left_alone():
    now = timerdie.load(AMBUSH).simulate(**QUICK).win
    tuning = last(tune(trial(AMBUSH), now, 100))
    assert (tuning.now.on_target, tuning.suggestions, tuning.tried) == (True, (), 0)


def test_a_goal_out_of_reach_is_not_claimed():
    god = {"name": "God", "hearts": 100, "bonus": 40}
    tuning = last(tune(trial(icrpg([{"name": "Vex"}], [god])), 0.9, 50))
    assert tuning.done
    assert not any(each.on_target for each in tuning.suggestions)


def test_findings_so_far_come_before_the_end():
    assert not next(tune(trial(AMBUSH), 0.8)).done


@pytest.mark.parametrize("goal", [-0.1, 80, float("nan")])
def test_a_goal_must_be_a_chance(goal):
    with pytest.raises(Impossible, match="0 to 1"):
        next(tune(trial(AMBUSH), goal))


@pytest.mark.parametrize("path", ADVENTURES, ids=lambda path: path.parent.name)
def test_both_ends_of_every_knob_are_lines_that_change_the_room(path):
    room = encounter(path)
    knobs = list(room.game.fights.knobs(room.state()))
    assert len(knobs) > 5
    for knob in knobs:
        for change in (*knob.easier[-1:], *knob.harder[-1:]):
            assert room.after(change.lines) != room
