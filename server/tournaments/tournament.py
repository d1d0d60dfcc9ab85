"""A tournament as it is stored, and the pure changes to it."""

from math import ceil, log2
from typing import Any, Literal

from ..refusal import Refusal
from ..rooms.stored import StoredRoom
from ..store.documents import Document, Part

MAX_ENTRANTS = {"swiss": 128, "round-robin": 24}


class Entrant(Part):
    player: str
    name: str
    bot: bool
    withdrawn: bool = False
    removed: bool = False  # withdrawn by the organiser, so not free to come back


class Pairing(Part):
    players: tuple[str, ...]  # one alone has a bye
    room: str | None = None
    done: bool = False
    winner: str | None = None
    scores: tuple[int, int] = (0, 0)
    forfeit: str | None = None  # with no winner, both players lost by it

    @property
    def unplayed(self) -> bool:
        return len(self.players) == 1 or self.forfeit in ("no-show", "withdrawn")


class Tournament(Document):
    name: str
    system: Literal["swiss", "round-robin"]
    rules: dict[str, Any]
    clock: int
    wait: int
    organiser: str
    rounds: int | None
    status: Literal["open", "running", "over"] = "open"
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[tuple[Pairing, ...], ...] = ()
    next_round_at: int | None = None  # in game time

    @property
    def active(self) -> list[str]:
        return [entrant.player for entrant in self.entrants if not entrant.withdrawn]

    def may_return(self, player: str) -> bool:
        away = [each.player for each in self.entrants if each.withdrawn and not each.removed]
        return self.status == "running" and player in away

    @property
    def unfinished(self) -> list[Pairing]:
        return [each for each in self.pairings[-1] if not each.done] if self.pairings else []


def enter(event: Tournament, entrant: Entrant) -> Tournament:
    if event.may_return(entrant.player):
        return _marked(event, {entrant.player}, withdrawn=False)
    if event.status != "open":
        raise Refusal("illegal", "tournament.started", "the tournament has already started")
    others = [each for each in event.entrants if each.player != entrant.player]
    if len(others) >= (most := MAX_ENTRANTS[event.system]):
        raise Refusal(
            "full", "tournament.full", f"the tournament is full, at {most} players", most=most
        )
    return event.replace(entrants=(*others, entrant))


def withdraw(event: Tournament, asker: str, player: str) -> Tournament:
    if asker not in (player, event.organiser):
        raise Refusal(
            "forbidden", "tournament.not-organiser", "only the organiser can withdraw somebody else"
        )
    if event.status == "over":
        raise Refusal("illegal", "tournament.over", "the tournament is over")
    if all(each.player != player for each in event.entrants):
        raise Refusal("not_found", "tournament.not-entered", "that player is not in the tournament")
    if event.status == "open":
        return event.replace(
            entrants=tuple(each for each in event.entrants if each.player != player)
        )
    event = _marked(event, {player}, withdrawn=True)
    return event if asker == player else _marked(event, {player}, removed=True)


def start(event: Tournament, asker: str, now: int) -> Tournament:
    if asker != event.organiser:
        raise Refusal(
            "forbidden", "tournament.not-organiser", "only the organiser can start the tournament"
        )
    if event.status != "open":
        raise Refusal("illegal", "tournament.started", "the tournament has already started")
    size = len(event.entrants)
    if size < 2:
        raise Refusal("illegal", "tournament.too-few", "a tournament needs at least 2 players")
    rounds = size - 1 + size % 2  # everybody meets everybody
    if event.system == "swiss":
        rounds = min(rounds, event.rounds or ceil(log2(size)))
    return event.replace(status="running", rounds=rounds, next_round_at=now)


def with_results(event: Tournament, rooms: dict[str, StoredRoom | None]) -> Tournament:
    """Copy the current round's scores and results from its rooms. A no-show is withdrawn."""
    if not rooms:
        return event
    current = tuple(
        _from_room(each, rooms[each.room]) if each.room and each.room in rooms else each
        for each in event.pairings[-1]
    )
    no_shows = {
        player
        for each in current
        for player in each.players
        if each.room in rooms and each.forfeit == "no-show" and player != each.winner
    }
    return _marked(
        event.replace(pairings=(*event.pairings[:-1], current)), no_shows, withdrawn=True
    )


def rename(event: Tournament, player: str, name: str) -> Tournament:
    entrants = (
        each.replace(name=name) if each.player == player else each for each in event.entrants
    )
    return event.replace(entrants=tuple(entrants))


def anonymise(event: Tournament, player: str, alias: str) -> Tournament:
    """Keep a player's results, for the others' tie-breaks, under an id that is nobody's."""

    def renamed(someone: str | None) -> str | None:
        return alias if someone == player else someone

    entrants = tuple(
        each.replace(player=alias, name="", withdrawn=each.withdrawn or event.status != "over")
        if each.player == player
        else each
        for each in event.entrants
        if event.status != "open" or each.player != player
    )
    pairings = tuple(
        tuple(
            each.replace(players=tuple(map(renamed, each.players)), winner=renamed(each.winner))
            for each in pairs
        )
        for pairs in event.pairings
    )
    return event.replace(entrants=entrants, pairings=pairings, organiser=renamed(event.organiser))


def _from_room(pairing: Pairing, room: StoredRoom | None) -> Pairing:
    if room is None or room.cancelled:
        return pairing.replace(done=True, forfeit="no-show")
    return pairing.replace(
        done=room.status == "over",
        scores=room.totals,
        winner=None if room.winner is None else pairing.players[room.winner],
        forfeit=room.forfeit.reason if room.forfeit else None,
    )


def _marked(event: Tournament, players: set[str], **marks: bool) -> Tournament:
    return event.replace(
        entrants=tuple(
            each.replace(**marks) if each.player in players else each for each in event.entrants
        )
    )
