import json

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from timerdie.cli import main
from timerdie.cli.prompt import converse
from timerdie.engine.history import MemoryHistory
from timerdie.engine.table import Table
from timerdie.files.table_file import parse_table

CRYPT = "game: icrpg\nheroes: [{name: Vex}]\nmonsters: [{name: '[red]Ghoul'}]\n"
ATTACK = 'Vex attack "[red]Ghoul" d20=15 d4=3'


@pytest.fixture
def play(tmp_path, capsys):
    def run(script, *flags, encoding="utf-8"):
        (table := tmp_path / "crypt.yaml").write_text(CRYPT)
        (lines := tmp_path / "lines.txt").write_bytes(script.encode(encoding))
        status = main(["play", str(table), "--script", str(lines), *flags])
        return status, capsys.readouterr()

    return run


def test_a_script_goes_on_past_a_refused_line_and_counts_blank_ones(play):
    status, printed = play(f"# the crypt\n\nVex dance\n{ATTACK}\n", "--json")
    report = json.loads(printed.out)
    assert (status, [refused["line"] for refused in report["refused"]]) == (1, [3])
    assert (report["last"]["total"], report["state"]["actors"]["[red]Ghoul"]["hp"]) == (15, 7)
    assert report["log"][-1]["line"] == ATTACK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(play, encoding):
    status, printed = play("Vex simple “salué”\r\ngm end\r\n", encoding=encoding)
    assert (status, "salué" in printed.out) == (0, True)


def test_an_empty_script_shows_the_table_as_it_starts(play):
    status, printed = play("", "--json")
    assert (status, json.loads(printed.out)["state"]["turn"]) == (0, "Vex")


def test_without_json_the_game_is_told_with_its_sums(play):
    _, printed = play(f"Vex dance\n{ATTACK}")
    assert "[red]Ghoul" in printed.out
    assert "against 12" in printed.out
    assert printed.out.splitlines()[-1].split()[:4] == ["[red]Ghoul", "7/10", "hurt", "up"]
    assert printed.err.startswith('Line 1: "dance" is not a verb')


def test_a_missing_table_is_bad_usage(capsys):
    assert main(["play", "nowhere.yaml", "--script", "-"]) == 2
    assert "nowhere.yaml" in capsys.readouterr().err


def test_the_prompt_looks_helps_refuses_and_takes_a_bare_face(capsys):
    file = parse_table(CRYPT, "crypt.yaml")
    table = Table.start(file.game, file.state, MemoryHistory(), seed=1)
    typed = ["help", "look Vex", "Vex dance", "gm dice all real", "Vex check wis", "17", "quit"]
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("\r".join(typed) + "\r")
        converse(table)
    printed = capsys.readouterr().out
    for part in ("gm force LINE", "45%", '"dance" is not a verb', "Vex, roll a d20"):
        assert part in printed
    assert table.last().total == 17


def test_help_with_a_word_lists_only_the_lines_about_it(capsys):
    file = parse_table(CRYPT, "crypt.yaml")
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("help Stabilize\rquit\r")
        converse(Table.start(file.game, file.state, MemoryHistory()))
    printed = capsys.readouterr().out
    assert "stabilize" in printed
    assert "gm force" not in printed
