"""What an organiser does to a tournament. Every command is a pure function; `now` is passed in."""

from typing import Literal

from ..refusal import Refusal
from ..settings import DAY
from .tournament import Pairing, Tournament

FURTHEST_START_DAYS = 365

Result = Literal["first", "second", "draw", "neither"]


def start(event: Tournament, now: int) -> Tournament:
    event.check_not_started()
    if len(event.entrants) < 2:
        raise Refusal("illegal", "tournament.too-few", "a tournament needs at least 2 players")
    return event.replace(
        status="running", rounds=event.rounds_to_suit, next_round_at=now, starts=None, paused=False
    )


def start_on_time(event: Tournament, unix_now: float, now: int) -> Tournament:
    """With too few players it stays open, for the organiser to start or to set another time."""
    if event.status != "open" or event.starts is None or unix_now < event.starts:
        return event
    return start(event, now) if len(event.entrants) >= 2 else event.replace(starts=None)


def set_start(event: Tournament, starts: int, unix_now: float) -> Tournament:
    """0 leaves the start to the organiser."""
    event.check_not_started()
    if starts and not unix_now < starts <= unix_now + FURTHEST_START_DAYS * DAY:
        message = f"the start must lie within the next {FURTHEST_START_DAYS} days"
        raise Refusal("illegal", "tournament.start-time", message, days=FURTHEST_START_DAYS)
    return event.replace(starts=starts or None)


def set_late(event: Tournament, late: bool) -> Tournament:
    if late and event.system != "swiss":
        raise Refusal("illegal", "tournament.not-swiss", "only a Swiss takes late entries")
    return event.replace(late=late)


def set_paused(event: Tournament, paused: bool, soon: int) -> Tournament:
    """Going on also cuts short the pause between two rounds, which then ends at `soon`."""
    if not event.has_rounds_to_come:
        raise Refusal("illegal", "tournament.no-round", "no round is waiting to be paired")
    if paused or event.unfinished:
        return event.replace(paused=paused, next_round_at=None)
    return event.replace(paused=False, next_round_at=min(soon, event.next_round_at or soon))


def cancel(event: Tournament) -> Tournament:
    if event.cancelled:
        return event
    event.check_not_over()
    return event.ended().replace(cancelled=True, starts=None)


def pairing_at(event: Tournament, round_number: int, table: int) -> Pairing:
    """One whose result the organiser may give. Rounds and tables count from 1."""
    if event.cancelled:
        event.check_not_over()
    pairs = event.pairings[round_number - 1] if round_number <= len(event.pairings) else ()
    if table > len(pairs) or len(pairs[table - 1].players) == 1:
        raise Refusal("not_found", "tournament.no-table", "that round has no such table")
    return pairs[table - 1]


def ruled(pairing: Pairing, result: Result) -> Pairing:
    return pairing.replace(
        done=True,
        ruled=True,
        winner={"first": pairing.players[0], "second": pairing.players[1]}.get(result),
        forfeit="ruling" if result == "neither" else None,
        void=pairing.void or pairing.unplayed,
    )


def with_pairing(event: Tournament, round_number: int, table: int, pairing: Pairing) -> Tournament:
    rounds = [list(pairs) for pairs in event.pairings]
    rounds[round_number - 1][table - 1] = pairing
    return event.replace(pairings=tuple(map(tuple, rounds)))
