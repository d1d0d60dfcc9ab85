import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from koikoi.engine.bots import PLAYERS, available, choose, kernel_fault, sensible
from koikoi.engine.bots.loading import kernel
from koikoi.engine.errors import Illegal
from koikoi.engine.rules import Rules
from koikoi.engine.view import view_of
from tests.engine.bots.stories import decisions, story
from tests.games import redealt

POSITIONS = decisions(range(14))


def views(matches):
    return [view_of(match, match.turn) for match in matches]


@pytest.mark.parametrize("level", PLAYERS)
def test_dealing_the_unseen_cards_differently_gives_the_same_legal_move(level):
    rng = random.Random(1)
    for seed, match in enumerate(POSITIONS):
        other = redealt(match, match.turn, rng)
        move = choose(level, view_of(match, match.turn), seed, think_ms=0.3)
        assert move in match.legal()
        assert choose(level, view_of(other, other.turn), seed, think_ms=0.3) == move


def test_a_search_does_not_depend_on_earlier_or_simultaneous_ones():
    def move(view):
        return choose("hard", view, 7, think_ms=1)

    some = views(POSITIONS[::9])
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(move, some)) == [move(view) for view in some[::-1]][::-1]


def test_a_clock_cuts_a_slow_search_short():
    seconds = count()
    choose("sampling", views(POSITIONS)[0], 1, think_ms=1000, clock=lambda: next(seconds))
    assert next(seconds) == 3
    assert kernel().race.playouts < 3000


@pytest.mark.parametrize("think_ms", [0, -5, 0.001])
def test_with_no_time_at_all_there_is_still_a_move(think_ms):
    view = views(POSITIONS)[0]
    assert choose("hard", view, -(2**70), think_ms) in view.legal


def test_a_wrong_level_or_turn_is_refused():
    view = views(POSITIONS)[0]
    with pytest.raises(Illegal, match="unknown player 'expert'"):
        choose("expert", view, 1)
    with pytest.raises(Illegal, match="not this seat's turn"):
        choose("hard", replace(view, legal=()), 1)


def test_importing_the_players_does_not_load_the_kernel():
    code = "import sys, koikoi.engine.bots.coach; sys.exit('wasmtime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_random_is_uniform():
    view = story("1a 2a 3a", "1c 1d")
    moves = Counter(choose("random", view, seed) for seed in range(2000))
    assert set(moves) == {"1a>1c", "1a>1d", "2a", "3a"}
    assert all(440 < times < 560 for times in moves.values())


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [
        ("2a 8c", "2b 8a", "8c"),  # 21 against 15
        ("2a 4c", "2b 4a 4b 4d", "4c"),  # all four make 17
        ("8c", "8b 8a", "8c>8a"),
        ("1c 3c", "3a 1a", "1c"),
        ("1a", "1d 1c", "1a>1c"),
        ("1a 2b 5d 6c", "7c", "5d"),
        ("1a 2c", "2d", "2c"),
    ],
)
def test_greedy_takes_the_most_face_value_and_ties_go_to_the_earliest_card(hand, table, move):
    assert choose("greedy", story(hand, table), 0) == move


def with_a_yaku(**more):
    """Seat 0 has just made Ribbons, for 1, and has a sure Moon-Viewing to come."""
    captured = "4b 4c 5b 5c 7b 7c 11c 11d 9a 9c 8c 8d"
    return story("1b 8a 2c 6c 10c 12b", "1c 8b", captured, play=["1b"], **more)


def test_greedy_always_stops():
    assert choose("greedy", with_a_yaku(), 0) == "stop"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_small_yaku_with_good_prospects_is_played_on(level):
    assert choose(level, with_a_yaku(), 0, 10) == "koikoi"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_last_month_is_played_for_the_match(level):
    ahead = with_a_yaku(months=1)
    behind = story("9a 2c 6c", "9c", "8a 8c", "1a 1c 12a 12b", scores=(0, 6), play=["9a"], months=1)
    for seed in range(10):
        assert choose(level, ahead, seed, 10) == "stop"
        assert choose(level, behind, seed, 10) == "koikoi"


def test_hard_stops_on_the_same_cards_with_months_to_go():
    early = story("9a 2c 6c", "9c", "8a 8c", "1a 1c 12a 12b", scores=(0, 6), play=["9a"])
    assert choose("hard", early, 0, 10) == "stop"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_threat_is_blocked_before_a_finer_card_is_taken(level):
    view = story("3c 11d 5c", "3b 11a", theirs="1b 1c 2b 2c")
    assert choose(level, view, 0, 10) == "3c"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_cup_matters_only_under_the_viewing_rule(level):
    cards = ("9c 1c 5c 6c 7c 10c", "9a 1b", "8a 8c 3a 3b 2b 2c", "4c 4d 5b 5d 11c 11d 12b 12c")
    assert choose(level, story(*cards), 0, 10) == "9c"
    assert choose(level, story(*cards, viewing="off"), 0, 10) == "1c"


def test_easy_errs_but_never_throws_a_bright_away_for_nothing():
    view = story("1a 2b 6c 8c", "2c 8b")
    moves = Counter(choose("easy", view, seed) for seed in range(300))
    assert set(moves) == {"8c", "2b", "6c"}
    assert moves["8c"] > moves["2b"] > moves["6c"]


def test_the_sensible_card_is_normals_move():
    for view in views(decisions([1], Rules(months=2))):
        assert sensible(view) == choose("normal", view, 5)


WITHOUT_WASMTIME = """
import sys
sys.modules["wasmtime"] = None
from koikoi.engine import bots
from koikoi.engine.bots import coach, review
from koikoi.engine.errors import Illegal
from tests.engine.bots.stories import story

view = story("3c 11d 5c", "3b 11a")
bots.warm_up()
print(*bots.available())
print(bots.kernel_fault())
assert all(bots.choose(level, view, 1) in view.legal for level in bots.available())
for ask in (lambda: bots.choose("hard", view, 1), lambda: coach.hint(view, 1)):
    try:
        ask()
    except Illegal as error:
        print(error.reason)
"""


def test_without_the_kernel_the_other_players_play_and_the_rest_say_why_not():
    command = [sys.executable, "-c", WITHOUT_WASMTIME]
    said = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[3])
    levels, fault, *reasons = said.splitlines()
    assert levels == "easy normal random greedy"
    assert "cannot run on this machine" in fault
    assert reasons == ["cpu.unavailable"] * 2
    assert (available(), kernel_fault()) == (PLAYERS, None)
