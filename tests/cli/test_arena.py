import json
import sys

import pytest

from koikoi.cli import entrants, main
from koikoi.cli.contest import Contest, Game, summarise
from koikoi.engine.rules import Rules


def arena(capsys, line):
    assert main(["arena", "--json", "--jobs", "1", *line.split()]) == 0
    return json.loads(capsys.readouterr().out)


def refusal(capsys, line):
    assert main(["arena", "--jobs", "1", *line.split()]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    (message,) = printed.err.splitlines()
    return message


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield (tmp_path / "mybot.py").write_text
    sys.modules.pop("mybot", None)
    entrants.entrant.cache_clear()


def test_both_seats_of_a_deal_cancel_its_luck(capsys):
    result = arena(capsys, "greedy greedy --deals 30")
    assert [result[key] for key in ("mean", "low", "high", "months")] == [0, 0, 0, 60]


@pytest.mark.parametrize(
    "line",
    ["easy random --deals 300", "normal easy --deals 400", "hard normal --deals 300 --think 0.2"],
)
def test_each_level_beats_the_one_below(capsys, line):
    assert arena(capsys, line)["low"] > 0


def test_the_seed_decides_the_result_and_the_processes_do_not(capsys):
    line = "hard easy --deals 12 --think 1 --rules stakes"
    assert arena(capsys, line) == arena(capsys, f"{line} --jobs 2")
    assert arena(capsys, line)["low"] != arena(capsys, f"{line} --seed 1")["low"]


def test_matches_report_a_win_rate(capsys):
    result = arena(capsys, "normal random --deals 25 --months 3")
    assert (result["matches"], result["months"]) == (50, 150)
    assert result["wins"] + result["draws"] + result["losses"] == 50
    assert result["win_rate"] == (result["wins"] + result["draws"] / 2) / 50
    assert 0.5 < result["win_low"] < result["win_rate"] < result["win_high"] <= 1
    assert main(["arena", "normal", "random", "--deals", "1", "--months", "3"]) == 0
    assert "of 2 matches" in capsys.readouterr().out


def test_the_interval_is_students_over_paired_deals():
    pairs = [(Game(margin, 1, 0), Game(0, 1, 0)) for margin in (2, 4, 6, 8, 10)]
    result = summarise(Contest(("a", "b"), Rules(), False, 0, 1), pairs)
    assert (result["low"], result["mean"]) == (pytest.approx(1.037, abs=0.005), 3)


def test_a_bot_of_your_own_sees_a_sockets_fields_and_may_print(capsys, write_bot):
    write_bot(
        "def play(view):\n"
        "    print('thinking')\n"
        "    assert type(view['hand']) is type(view['captured'][0]) is list\n"
        "    assert view['turn'] == view['you'] and 'deck' not in view\n"
        "    view['rules'].clear()\n"
        "    return view['legal'][-1]\n"
    )
    line = "mybot:play greedy --deals 6"
    assert arena(capsys, line) == arena(capsys, f"{line} --jobs 2")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def play(view): return 1 / 0", "ZeroDivisionError: division by zero (mybot.py, line 1)"),
        ("def play(view): pass", "mybot:play returned None, not a move; the legal moves were"),
        ("def play(view): return 'pass'", "illegal move: 'pass' is not a move"),
        ("def play(): pass", "mybot:play failed: TypeError"),
        ("async def play(view): pass", "must be a plain function"),
        ("play = 3", "'mybot' has no function 'play'"),
        ("def play(", "cannot import 'mybot': SyntaxError"),
        ("raise SystemExit", "cannot import 'mybot': SystemExit"),
    ],
)
def test_a_bad_bot_gets_one_clear_line(capsys, write_bot, source, cause):
    write_bot(source)
    assert cause in refusal(capsys, "mybot:play random --deals 2")


def test_a_bot_that_fails_in_another_process_gets_the_same_line(capsys, write_bot):
    write_bot("def play(view): return 1 / 0")
    assert "ZeroDivisionError" in refusal(capsys, "random mybot:play --deals 50 --jobs 2")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expert easy", "unknown player 'expert'; use easy, normal, hard"),
        ("easy no_such_bot:play", "No module named 'no_such_bot'"),
        ("easy easy --deals 0", "--deals must be from 1"),
        ("easy easy --months 13", "months must be a whole number from 1 to 12"),
        ("easy easy --think nan", "--think must be above 0"),
        ("easy easy --jobs 0", "--jobs must be 1 or more"),
    ],
)
def test_bad_arguments_name_their_cause(capsys, line, cause):
    assert cause in refusal(capsys, line)
