from tests.web.crypt import CRYPT
from timerdie.engine.events import Tone, Wording
from timerdie.engine.history import EntryKind
from timerdie.engine.log import LogEntry
from timerdie.web.results import last_roll, news

HIT = Wording("Vex hits Ghoul", "14 against 12", Tone.PASS, 14)
MISS = Wording("Ghoul misses Kit", "3 against 10", Tone.FAIL, 3)
HARM = Wording("Kit takes 3 damage")
TURN = Wording("Kit's turn", tone=Tone.TURN)


def log_of(*lines):
    """A line is its events, after its kind if it is not a plain one."""
    kinded = [line if isinstance(line[0], EntryKind) else (EntryKind.LINE, *line) for line in lines]
    return [
        LogEntry(version, kind, tuple(events), (), False, None)
        for version, (kind, *events) in enumerate(kinded)
    ]


def test_the_last_roll_outlasts_lines_that_roll_nothing_which_are_news():
    log = log_of([HIT, HARM, TURN], [HARM], [TURN])
    result = last_roll(log, "Crypt")
    assert (result.roll, result.following) == (HIT, (HARM,))
    assert (news(log, result), news(log[:1], result)) == (HARM.text, "")


def test_an_undone_roll_gives_way_to_the_one_before_until_it_is_redone():
    lines = [[HIT], [MISS], [EntryKind.UNDO, MISS], [EntryKind.REDO, MISS]]
    assert last_roll(log_of(*lines[:3]), "Crypt").roll == HIT
    assert news(log_of(*lines[:3]), None) == "Undone: Ghoul misses Kit"
    assert last_roll(log_of(*lines), "Crypt").roll == MISS


def test_of_a_lines_many_rolls_a_phone_shows_the_one_about_its_hero():
    log = log_of([HIT, MISS])
    assert [last_roll(log, "Crypt", hero).roll for hero in ("Kit", "Bo", None)] == [MISS, HIT, HIT]
    result = last_roll(log, "Crypt")
    assert (result.following, result.other_rolls) == ((), (MISS.text,))


def test_the_tv_names_every_blow_of_the_monsters(server):
    table = server.table(CRYPT | {"monsters": [{"name": "Ghoul"}, {"name": "Rat"}]})
    table.play("gm turn gm", "gm auto d20=2 d20=2")
    page = server.client(follow_redirects=True)
    assert "Rat misses" in page.get(table.path("tv")).text
    assert "and 1 more in the log" not in page.get(table.path("tv")).text


def test_a_potency_is_shown_with_what_it_was_rolled_for():
    dodge = [Wording("Ro dodges"), Wording("Potency 4", number=4)]
    for line in (dodge, [Wording("Ro moves"), *dodge]):
        assert last_roll(log_of(line), "Ford").deed == "Ro dodges"


def test_a_roll_stays_behind_in_its_room(server):
    table = server.adventure("icrpg")
    table.play("Brannoch check str")
    page = server.client(follow_redirects=True)
    assert "result-total" in page.get(table.path("tv")).text
    table.play("gm enter The Belfry")
    assert "result-total" not in page.get(table.path("tv")).text
