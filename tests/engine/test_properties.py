"""Seeded random matches under random house rules."""

import random

import pytest

from koikoi.engine.cards import DECK, MONTH, in_order
from koikoi.engine.errors import Illegal
from koikoi.engine.fields import all_fields, events_between
from koikoi.engine.match import start_match
from koikoi.engine.reader import read_record
from koikoi.engine.record import Record, write_record
from koikoi.engine.shuffle import next_deal
from koikoi.engine.view import view_of
from tests.games import random_match, redealt

MATCHES = [list(random_match(seed)) for seed in range(150)]
STATES = [state for match in MATCHES for state in match]
SPELLINGS = ["koikoi", "stop", "", ">", *DECK, *(f">{c}" for c in DECK), *(f"{c}>" for c in DECK)]
SPELLINGS += [f"{a}>{b}" for a in DECK for b in DECK if MONTH[a] == MONTH[b] or b == "5c"]


def test_48_cards_are_conserved():
    for match in STATES:
        month = match.month
        places = [
            *month.hands,
            *month.captured,
            month.table,
            month.deck,
            [month.drawn] * bool(month.drawn),
        ]
        assert in_order(card for place in places for card in place) == DECK


def test_every_listed_move_is_accepted_and_no_other():
    for match in STATES[::9]:
        accepted = set()
        for move in SPELLINGS:
            try:
                after = match.play(move).month
            except Illegal:
                continue
            # `8a>8c` is accepted for `8a` whenever 8c is taken, and is written down as `8a`.
            written = after.moves[-1]
            assert move == written or move.removeprefix(f"{written}>") in after.captured[match.turn]
            accepted.add(written)
        assert accepted == set(match.legal())


def test_every_month_ends_within_sixteen_turns():
    for match in STATES:
        assert bool(match.legal()) != bool(match.month.outcome)
        assert len(match.month.deck) >= 8
    assert {past.outcome.reason for match in MATCHES for past in match[-1].finished} == {
        "stop", "last-card", "one-call", "hand-yaku", "hands-out",
    }  # fmt: skip


def test_records_round_trip_from_any_point():
    for match in STATES[::20] + [match[-1] for match in MATCHES]:
        record = Record(match, ('"Aki"\n', "れん"))
        assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize("seat", [0, 1, None])
def test_views_do_not_depend_on_unseen_cards(seat):
    rng, differed = random.Random(0), 0
    for match in STATES[::3]:
        if not match.month.outcome:
            other = redealt(match, seat, rng)
            differed += other != match
            assert all_fields(other, seat) == all_fields(match, seat)
            assert seat is None or view_of(other, seat) == view_of(match, seat)
    assert differed > 1000


def test_events_rebuild_the_table_and_captures_even_across_a_skipped_state():
    for states in MATCHES:
        table, captured, before = [], None, start_match(states[0].rules)
        for match in states[::2]:
            for event in events_between(before, match):
                if event["e"] == "deal":
                    table, captured = list(event["table"]), ([], [])
                elif event["e"] in ("play", "flip", "take") and event["took"]:
                    table = [card for card in table if card not in event["took"]]
                    captured[event["seat"]].extend([event["card"], *event["took"]])
                elif event["e"] in ("play", "flip"):
                    table.append(event["card"])
            assert (tuple(table), tuple(map(tuple, captured))) == (
                match.month.table,
                match.month.captured,
            )
            before = match


def test_a_match_that_was_rewound_and_took_another_course_has_no_events():
    fork = next(match for match in STATES if len(match.legal()) > 3 and match.rules.months > 1)
    one, other = (fork.play(move) for move in fork.legal()[:2])
    while len(other.finished) == len(fork.finished):
        assert events_between(one, other) == []
        other = other.play(other.legal()[0])
    assert events_between(one, other.deal(next_deal(other, bytes(32)))) == []
    assert events_between(one, fork) == []
