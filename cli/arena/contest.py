"""The arena's games: every two players meet on the same deals, each played from both seats."""

import re
from collections.abc import Iterator, MutableSequence, Sequence
from contextlib import ExitStack
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from koikoi.engine.bots import PLAYERS
from koikoi.engine.match import Match, start_match
from koikoi.engine.moves import MOVES
from koikoi.engine.record import Record, write_record
from koikoi.engine.rules import Rules
from koikoi.engine.shuffle import next_deal

from ..entrants import opened
from ..failure import Failure
from .seats import Player, built_in, outside

Pairing = tuple[int, int]  # two places in `Contest.players`


class Contest(NamedTuple):
    players: tuple[str, ...]
    rules: Rules
    whole_matches: bool  # otherwise only the first month of each match is played
    seed: int
    think_ms: float
    records: Path | None = None

    def pairings(self) -> list[Pairing]:
        return list(combinations(range(len(self.players)), 2))


class Fixture(NamedTuple):
    """One game: the number of its deal, and who has each seat."""

    deal: int
    first: int
    second: int


class Game(NamedTuple):
    """One month or one match, for the first player of its pairing."""

    margin: int
    months: int
    share: float  # 1 for a won match, 0.5 for a draw

    def turned(self) -> "Game":
        return Game(-self.margin, self.months, 1 - self.share)


Pair = tuple[Game, Game]

# A trail holds the game in play: its fixture, where the trail ends, and then each move. It can be
# shared memory, so that a game can be told even after its bot has killed or hung the process.
Trail = MutableSequence[int]
TRAIL_LENGTH = 4 + 12 * 48
END = 3  # 0 between games
_CODES = {move: code for code, move in enumerate(MOVES)}


def play_deals(contest: Contest, deals: range, trail: Trail) -> Iterator[list[Pair]]:
    """For each deal, the result of each pairing."""
    pairings = contest.pairings()
    with ExitStack() as stack:
        players = [
            built_in(name, contest.think_ms)
            if name in PLAYERS
            else outside(name, stack.enter_context(opened(name)))
            for name in contest.players
        ]
        for deal in deals:
            dealt = _deal(contest, deal, start_match(contest.rules))
            yield [
                (
                    _play(contest, players, Fixture(deal, a, b), dealt, trail),
                    _play(contest, players, Fixture(deal, b, a), dealt, trail),
                )
                for a, b in pairings
            ]


def _deal(contest: Contest, deal: int, match: Match) -> Match:
    seed = sha256(f"deal:{contest.seed}:{deal}:{len(match.finished)}".encode()).digest()
    return match.deal(next_deal(match, seed))


def _play(
    contest: Contest, players: Sequence[Player], fixture: Fixture, match: Match, trail: Trail
) -> Game:
    trail[0], trail[1], trail[2] = deal, first, second = fixture
    trail[END] = end = END + 1
    seat = int(first > second)  # of the pairing's first player
    while True:
        month = match.month
        assert month
        if not month.outcome:
            key = f"{contest.seed}:{deal}:{month.number - 1}:{seat}"
            seated = players[first](match, 0, key), players[second](match, 1, key)
            while not month.outcome:
                month = seated[month.turn](month)
                trail[end] = _CODES[month.moves[-1]]
                trail[END] = end = end + 1
            match = match.at(month)
        if not contest.whole_matches or match.over:
            break
        match = _deal(contest, deal, match)
    trail[END] = 0
    if contest.records:
        save(contest, fixture, match, contest.records)
    margin = 0
    for past in match.finished:  # what the yaku paid: under a stake, a payment counts once
        own, other = past.outcome.scores[seat], past.outcome.scores[1 - seat]
        margin += (own.points if own else 0) - (other.points if other else 0)
    winner = match.winner if contest.whole_matches else None
    return Game(margin, len(match.finished), 0.5 if winner is None else float(winner == seat))


def retrace(contest: Contest, trail: Sequence[int]) -> tuple[Fixture, Match]:
    """The game that a trail tells, up to the decision that was never made."""
    fixture, match = Fixture(*trail[:END]), start_match(contest.rules)

    def dealt(match: Match) -> Match:
        while match.turn is None and not match.over and (contest.whole_matches or not match.month):
            match = _deal(contest, fixture.deal, match)
        return match

    for code in trail[END + 1 : trail[END]]:
        match = dealt(match).play(MOVES[code])
    return fixture, dealt(match)


def save(contest: Contest, fixture: Fixture, match: Match, folder: Path, prefix: str = "") -> Path:
    names = contest.players[fixture.first], contest.players[fixture.second]
    first, second = (
        f"{place + 1}-{re.sub(r'[^A-Za-z0-9_]+', '-', name)[:30]}"
        for place, name in zip(fixture[1:], names, strict=True)
    )
    path = folder / f"{prefix}seed{contest.seed}-deal{fixture.deal}-{first}-vs-{second}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(write_record(Record(match, names)), "utf-8", "replace")
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from None
    return path
