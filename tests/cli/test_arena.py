import json
import shlex
import sys
from collections import Counter

import psutil
import pytest

from koikoi.cli import main
from koikoi.cli.arena.contest import Contest, Game
from koikoi.cli.arena.figures import summarise
from koikoi.cli.arena.seats import bot_view, viewer
from koikoi.cli.files import load_record
from koikoi.engine.rules import Rules
from tests.games import random_match

PROGRAM = shlex.quote(f"exec:{shlex.quote(sys.executable)} -S mybot.py")


def arena(capsys, line):
    assert main(["arena", "--json", "--jobs", "1", *shlex.split(line)]) == 0
    return json.loads(capsys.readouterr().out)


def refusal(capsys, line):
    assert main(["arena", "--jobs", "1", *shlex.split(line)]) == 1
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
    result = summarise(Contest(("a", "b"), Rules(), False, 0, 1), (0, 1), Counter(pairs))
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
        ("def play(view): pass", "mybot:play returned None, not a move; the legal moves were"),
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


LATE = "import os\ndef play(view):\n    if view['month'] == 2 and len(view['hand']) == 6: {}\n"
LATE += "    return view['legal'][-1]\n"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "failed: ZeroDivisionError: division by zero (mybot.py, line 3)"),
        ("return 'pass'", "made an illegal move: 'pass' is not a move"),
        ("os._exit(7)", "ended the process that it was playing in, with exit code 7"),
    ],
)
def test_a_fault_comes_with_a_record_that_ends_just_before_it(capsys, write_bot, fault, cause):
    write_bot(LATE.format(fault))
    message = refusal(capsys, "random mybot:play --deals 50 --months 3 --jobs 2")
    assert f"mybot:play {cause}" in message
    record = load_record(message.split("--retry ")[1])
    month = record.match.month
    assert record.players[month.turn] == "mybot:play"
    assert (month.number, len(month.hands[month.turn])) == (2, 6)


def test_retry_repeats_the_crash_until_the_bot_is_mended(capsys, write_bot):
    write_bot(LATE.format("1 / 0"))
    line = "random mybot:play --months 3"
    retry = ["arena", *line.split(), *refusal(capsys, line).split()[-2:]]
    with pytest.raises(ZeroDivisionError):
        main(retry)
    sys.modules["mybot"].play = lambda view: view["legal"][0]
    assert main(retry) == 0
    assert "mybot:play plays " in capsys.readouterr().out


def test_a_program_plays_through_standard_input_and_output(capsys, write_bot, tmp_path):
    write_bot(
        "import json, sys\n"
        "def play(view): return view['legal'][len(view['history']) % len(view['legal'])]\n"
        "if __name__ == '__main__':\n"
        "    for line in sys.stdin: print(play(json.loads(line)), end='\\r\\n', flush=True)\n"
        "    open('saved', 'w')\n"
    )
    table = arena(capsys, f"{PROGRAM} mybot:play greedy --deals 20")["table"]
    assert (table[0][1]["low"], table[0][1]["high"]) == (0, 0)
    assert table[0][2]["mean"] == table[1][2]["mean"] != 0
    assert (tmp_path / "saved").exists()


def test_a_program_that_ends_or_hangs_is_reported_and_not_left_running(capsys, write_bot, tmp_path):
    write_bot("input(); raise SystemExit(3)")
    assert "the program ended with exit code 3" in refusal(capsys, f"{PROGRAM} random")
    write_bot("import time; time.sleep(600)")
    message = refusal(capsys, f"{PROGRAM} random --timeout 0.3")
    assert "did not move in 0.3 s" in message and "flush" in message
    ours = [p for p in psutil.process_iter(["cwd", "cmdline"]) if p.info["cwd"] == str(tmp_path)]
    programs = [p for p in ours if "mybot.py" in (p.info["cmdline"] or [])]
    assert all(p.status() == "zombie" for p in psutil.wait_procs(programs, 10)[1])


def test_the_quick_view_is_the_sockets_view_at_every_decision():
    for seed in range(40):
        for match in random_match(seed):
            if not match.month.moves:
                shows = [viewer(match, seat) for seat in (0, 1)]
            if match.turn is not None:
                assert shows[match.turn](match.month) == bot_view(match, match.turn)


def test_three_players_make_a_cross_table_of_the_same_results_as_each_pair(capsys):
    options = "--deals 20 --months 2"
    table = arena(capsys, f"random greedy normal {options}")["table"]
    assert table[1][1] is None
    assert table[1][2] == arena(capsys, f"greedy normal {options}")
    assert table[2][1] == arena(capsys, f"normal greedy {options}")
    assert main(["arena", "random", "greedy", "normal", *options.split()]) == 0
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.startswith("3 random") and f"{table[0][1]['win_low']:.1%} to" in last


@pytest.mark.parametrize(
    "rules",
    ["Stakes, free-discard = True stake=8", '{"preset":"stakes","free_discard":true,"stake":8}'],
)
def test_games_under_house_rules_are_saved_as_records(capsys, tmp_path, rules):
    result = arena(capsys, f"greedy random --deals 5 --rules '{rules}' --records {tmp_path}/games")
    assert result["house_rules"] == {"stake": 8, "free_discard": True}
    records = [load_record(path) for path in (tmp_path / "games").iterdir()]
    assert len(records) == 10 and all(each.match.rules.free_discard for each in records)
    won = sum(each.match.totals[each.players.index("greedy")] - 8 for each in records)
    assert won / 10 == result["mean"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expert easy", "unknown player 'expert'; use easy, normal, hard"),
        ("easy no_such_bot:play", "No module named 'no_such_bot'"),
        ("easy easy --deals 0", "--deals must be from 1"),
        ("easy easy --months 13", "months must be a whole number from 1 to 12"),
        ("easy easy --think nan", "--think must be above 0"),
        ("easy exec:./no-such-program", "cannot run './no-such-program'"),
        ("easy easy --rules viewing=maybe", "rule viewing must be on or off"),
        ("easy easy --rules stakes,one_call", "write a house rule as KEY=VALUE"),
        ("easy easy --jobs 0", "--jobs must be 1 or more"),
    ],
)
def test_bad_arguments_name_their_cause(capsys, line, cause):
    assert cause in refusal(capsys, line)
