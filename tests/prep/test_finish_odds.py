from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import timerdie
from benchmarks.odds import by_icepool
from tests.prep.rooms import DUEL, GATE, encounter, icrpg
from timerdie.engine.refusals import Refusal
from timerdie.engine.walker import TooMuchWork
from timerdie.prep.finish_odds import finish_odds

KNOWN = [
    *(0.000000728882, 0.002435699901, 0.086602194101),
    *(0.461953254851, 0.852219970869, 0.981671369320),
]
PAIR = [{"name": "Vex"}, {"name": "Kit"}]


def door(heroes=PAIR, **keys):
    return icrpg(heroes, obstacles=[{"name": "Door"}], **keys)


def test_the_gate_has_its_known_odds_which_are_icepools_exactly():
    odds = finish_odds(encounter(GATE), "Gate", 6)
    assert [float(chance) for chance in odds.by_round] == pytest.approx(KNOWN, abs=1e-12)
    assert list(odds.by_round) == by_icepool()
    assert odds.chance == odds.by_round[-1]


def test_dice_for_the_rounds_weigh_each_round():
    chance = finish_odds(encounter(GATE), "gate", "d6").chance
    assert float(chance) == pytest.approx(0.397480536321, abs=1e-12)


@settings(derandomize=True, max_examples=6, deadline=None)
@given(
    strengths=st.lists(st.integers(-2, 6), min_size=1, max_size=2),
    target=st.integers(8, 18),
    fury=st.booleans(),
    retry=st.booleans(),
)
def test_it_matches_one_joint_chain_in_icepool(strengths, target, fury, retry):
    def attempt(seat):
        def step(done, misses):
            def on(face):
                missed = misses[seat]
                least = target - 3 * bool(retry and missed) - strengths[seat] - fury * missed
                passes = face == 20 or face >= max(2, least)
                after = (*misses[:seat], 0 if passes else missed + 1, *misses[seat + 1 :])
                effort = (icepool.d4 + (icepool.d12 if face == 20 else 0)) * passes
                return effort.map(lambda work: (min(10, done + work), after))

            return icepool.d20.map(on)

        return step

    joint = icepool.Die([(0, (0,) * len(strengths))])
    for seat in list(range(len(strengths))) * 2:
        joint = joint.map(attempt(seat))
    heroes = [{"name": f"Hero {n}", "stats": {"str": s}} for n, s in enumerate(strengths)]
    room = door(heroes, target=target, options={"battle_fury": fury, "retry_easy": retry})
    assert finish_odds(encounter(room), "Door", 2).chance == joint.marginals[0].probability(10)


@pytest.mark.parametrize("rounds", [3, "d4"])
def test_a_timer_gives_its_own_rounds(rounds):
    room = encounter(door(timers=[{"name": "Flood", "rounds": rounds}]))
    assert finish_odds(room, "Door", "flood") == finish_odds(room, "Door", rounds)


def test_at_a_live_table_those_who_have_acted_wait_for_the_next_round():
    table = timerdie.load(door(timers=[{"name": "Flood", "rounds": 2}]))
    alone = timerdie.load(door(PAIR[:1]))
    table.play("Vex pass")
    assert table.odds_to_finish("Door", 1) == alone.odds_to_finish("Door", 1)
    table.play("Kit pass")
    assert table.odds_to_finish("Door", "Flood") == timerdie.load(door()).odds_to_finish("Door", 1)


def test_an_effect_counts_only_while_it_lasts():
    chances = []
    for rounds in (1, 2, 3):
        table = timerdie.load(door())
        table.play(f'gm effect Vex "Blessed" +5 str {rounds} rounds')
        chances.append(table.odds_to_finish("Door", 2).chance)
    assert chances[0] < chances[1] == chances[2]


@pytest.mark.parametrize(
    ("scale", "chance"),
    [("moments", Fraction(3, 5)), ("hours", 1 - Fraction(2, 5) ** 3), ("days", 1)],
)
def test_i35_a_simple_chest_goes_by_the_scale(scale, chance):
    chest = {"name": "Coffer", "kind": "chest", "grade": "simple"}
    room = icrpg(PAIR[:1], obstacles=[chest], scale=scale)
    assert finish_odds(encounter(room), "Coffer", 1).chance == chance


def test_no_rounds_or_no_heroes_give_no_chance_and_a_done_obstacle_a_sure_one():
    assert finish_odds(encounter(door()), "Door", 0).chance == 0
    assert finish_odds(encounter(door([])), "Door", 3).chance == 0
    assert finish_odds(encounter(door()).after(["gm damage Door 10"]), "Door", 2).chance == 1


@pytest.mark.parametrize(("hearts", "within"), [(1, 1_000_000), (1000, 50)])
def test_f11_too_much_work_is_refused_with_a_pointer_to_sim(hearts, within):
    room = icrpg(PAIR, obstacles=[{"name": "Wall", "hearts": hearts}])
    with pytest.raises(TooMuchWork, match="timerdie sim"):
        finish_odds(encounter(room), "Wall", within)


@pytest.mark.parametrize(
    ("source", "name", "within", "reason"),
    [(GATE, "Gat3", 3, "Gate"), (GATE, "Gate", "soon", "timer"), (DUEL, "Ro", 3, "no obstacles")],
)
def test_a_bad_question_says_what_would_work(source, name, within, reason):
    with pytest.raises(Refusal, match=reason):
        finish_odds(encounter(source), name, within)
