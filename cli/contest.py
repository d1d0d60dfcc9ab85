"""The arena's games and their statistics: each deal is played from both seats."""

import signal
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from hashlib import sha256
from math import sqrt
from multiprocessing import active_children, get_context
from typing import Any, NamedTuple

from koikoi.engine.match import Match, start_match
from koikoi.engine.rules import Rules
from koikoi.engine.shuffle import next_deal

from .entrants import entrant
from .failure import Failure

Z_95 = 1.96
# Student's t for 2 to 10 deals; past that, a short series is exact to two decimals.
T_95 = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)


class Contest(NamedTuple):
    players: tuple[str, str]
    rules: Rules
    whole_matches: bool  # otherwise only the first month of each match is played
    seed: int
    think_ms: float


class Game(NamedTuple):
    """One month or one match, for the first player."""

    margin: int
    months: int
    share: float  # 1 for a won match, 0.5 for a draw


Pair = tuple[Game, Game]


def play_all(contest: Contest, deals: int, jobs: int) -> Iterator[Pair]:
    """The result of each deal, in order, whatever the number of processes."""
    for name in contest.players:
        entrant(name)  # a wrong name fails here, before any process starts
    if min(jobs, deals) == 1:
        return (_play_pair(contest, number) for number in range(deals))
    return _in_processes(contest, deals, min(jobs, deals))


def _in_processes(contest: Contest, deals: int, jobs: int) -> Iterator[Pair]:
    size = 1 if contest.whole_matches else max(1, min(8, deals // (jobs * 25)))
    waiting: deque[Future[list[Pair]]] = deque()
    earlier = set(active_children())
    # Ctrl-C is left to the parent, so that it is reported once.
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        for start in range(0, deals, size):
            numbers = range(start, min(start + size, deals))
            waiting.append(pool.submit(_play_pairs, contest, numbers))
            if len(waiting) > 4 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenExecutor:
        raise Failure("a player ended the process that it was playing in") from None
    finally:
        # After Ctrl-C or an error, a bot that is still thinking must not keep the arena waiting.
        for child in set(active_children()) - earlier:
            child.terminate()
        pool.shutdown(cancel_futures=True)


def _play_pairs(contest: Contest, numbers: range) -> list[Pair]:
    return [_play_pair(contest, number) for number in numbers]


def _play_pair(contest: Contest, number: int) -> Pair:
    return _play(contest, number, 0), _play(contest, number, 1)


def _play(contest: Contest, number: int, seat: int) -> Game:
    """One game, with the first player in `seat`."""
    match = start_match(contest.rules)
    while not match.over and (contest.whole_matches or not match.finished):
        month = f"{contest.seed}:{number}:{len(match.finished)}"
        match = match.deal(next_deal(match, sha256(f"deal:{month}".encode()).digest()))
        played = 0
        while (turn := match.turn) is not None:
            # A separate hash, so that a player's seed says nothing of the deal.
            digest = sha256(f"move:{month}:{seat}:{played}".encode()).digest()
            player = entrant(contest.players[turn != seat])
            match = match.play(player(match, turn, int.from_bytes(digest[:8]), contest.think_ms))
            played += 1
    share = 0.5 if match.winner is None else float(match.winner == seat)
    return Game(_scored(match, seat) - _scored(match, 1 - seat), len(match.finished), share)


def _scored(match: Match, seat: int) -> int:
    """What the seat's yaku paid. Under a stake, a payment counts once."""
    return sum(score.points for past in match.finished if (score := past.outcome.scores[seat]))


@dataclass
class Ratio:
    """A total per unit, with an interval that treats each deal's two games as one sample."""

    samples: Counter[tuple[float, int]] = field(default_factory=Counter)

    def add(self, total: float, units: int) -> None:
        self.samples[total, units] += 1

    @property
    def units(self) -> int:
        return sum(units * times for (_, units), times in self.samples.items())

    def interval(self, widest: float) -> tuple[float, float, float]:
        """The mean and its bounds. One deal shows no spread, so it gets `widest` on each side."""
        size, samples = self.samples.total(), self.samples.items()
        mean = sum(total * times for (total, _), times in samples) / self.units
        if size == 1:
            return mean, mean - widest, mean + widest
        squares = sum((total - mean * units) ** 2 * times for (total, units), times in samples)
        half = _student(size - 1) * sqrt(squares * size / (size - 1)) / self.units
        return mean, mean - half, mean + half


def _student(freedom: int) -> float:
    if freedom <= len(T_95):
        return T_95[freedom - 1]
    return Z_95 + 2.372 / freedom + 3.1 / freedom**2


def summarise(contest: Contest, pairs: Iterable[Pair]) -> dict[str, Any]:
    points, matches, shares = Ratio(), Ratio(), Counter[float]()
    for one, other in pairs:
        points.add(one.margin + other.margin, one.months + other.months)
        matches.add(one.share + other.share, 2)
        shares.update((one.share, other.share))
    mean, low, high = (round(each, 4) + 0.0 for each in points.interval(widest=100))
    result = {
        "a": contest.players[0],
        "b": contest.players[1],
        "rules": contest.rules.preset,
        "seed": contest.seed,
        "think": contest.think_ms,
        "deals": points.samples.total(),
        "months": points.units,
        "mean": mean,
        "low": low,
        "high": high,
    }
    if not contest.whole_matches:
        return result
    rate, least, most = (round(min(max(each, 0.0), 1.0), 4) for each in matches.interval(widest=1))
    counts = {"wins": shares[1], "draws": shares[0.5], "losses": shares[0]}
    rates = {"win_rate": rate, "win_low": least, "win_high": most}
    return result | {"matches": shares.total()} | counts | rates
