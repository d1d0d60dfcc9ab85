"""Who is in a tournament. Every command is a pure function."""

from ..refusal import Refusal
from .steering import cancel
from .tournament import MAX_ENTRANTS, Entrant, Tournament

# Three quarters of the field: a club behind one address fits, and others still get in.
MOST_FROM_ONE_ADDRESS = {system: most * 3 // 4 for system, most in MAX_ENTRANTS.items()}
MOST_BARRED = 512


def enter(event: Tournament, entrant: Entrant) -> Tournament:
    event.check_not_over()
    if event.has_removed(entrant.player):
        message = "the organiser has removed you from the tournament"
        raise Refusal("forbidden", "tournament.removed", message)
    known = event.entrant(entrant.player)
    if known and event.status == "open":
        return event.marked({known.player}, name=entrant.name, bot=entrant.bot)
    if known and not known.withdrawn:
        return event
    if event.status == "running" and (known or event.late) and not event.has_rounds_to_come:
        raise Refusal("illegal", "tournament.last-round", "the last round has already started")
    if known:
        return event.marked({known.player}, withdrawn=False)
    _check_place_for(event, entrant)
    event = event.replace(entrants=(*event.entrants, entrant))
    if event.status == "running":
        return event.replace(rounds=max(event.rounds or 0, event.rounds_to_suit))
    return event


def withdraw(event: Tournament, asker: str, player: str) -> Tournament:
    if asker != player:
        event.check_organiser(asker)
    event.check_not_over()
    if event.entrant(player) is None:
        raise Refusal("not_found", "tournament.not-entered", "that player is not in the tournament")
    return _without(event, player) if asker == player else _removed(event, player)


def expel(event: Tournament, player: str) -> Tournament:
    """Take a player out for good, as an entrant and as the organiser."""
    if event.status == "over":
        return event
    if event.entrant(player):
        event = _removed(event, player)
    return _passed_on(event) if event.organiser == player else event


def rename(event: Tournament, player: str, name: str) -> Tournament:
    return event.marked({player}, name=name)


def anonymise(event: Tournament, player: str, alias: str) -> Tournament:
    """Keep a player's results, for the others' tie-breaks, under an id that is nobody's."""

    def renamed(someone: str | None) -> str | None:
        return alias if someone == player else someone

    event = expel(event, player).marked({player}, player=alias, name="", network="")
    pairings = tuple(
        tuple(
            each.replace(players=tuple(map(renamed, each.players)), winner=renamed(each.winner))
            for each in pairs
        )
        for pairs in event.pairings
    )
    return event.replace(
        pairings=pairings,
        barred=tuple(each for each in event.barred if each != player),
        organiser="" if event.organiser == player else event.organiser,
    )


def _check_place_for(event: Tournament, entrant: Entrant) -> None:
    if not event.late:
        event.check_not_started()
    if event.closed:
        raise Refusal("illegal", "tournament.closed", "entries are closed")
    if len(event.entrants) >= (most := MAX_ENTRANTS[event.system]):
        message = f"the tournament is full, at {most} players"
        raise Refusal("full", "tournament.full", message, most=most)
    neighbours = sum(each.network == entrant.network for each in event.entrants)
    if entrant.network and neighbours >= (most := MOST_FROM_ONE_ADDRESS[event.system]):
        message = f"at most {most} players can enter from one address"
        raise Refusal("full", "tournament.address-full", message, most=most)


def _without(event: Tournament, player: str) -> Tournament:
    if event.status == "running":
        return event.marked({player}, withdrawn=True)
    return event.replace(entrants=tuple(each for each in event.entrants if each.player != player))


def _removed(event: Tournament, player: str) -> Tournament:
    if event.status == "running":
        return event.marked({player}, withdrawn=True, removed=True)
    return _without(event, player).replace(barred=(*event.barred, player)[-MOST_BARRED:])


def _passed_on(event: Tournament) -> Tournament:
    """To the person who entered first. With none, it is cancelled or plays itself out."""
    heirs = [each.player for each in event.entrants if not (each.withdrawn or each.bot)]
    event = event.replace(organiser=heirs[0] if heirs else "", paused=False)
    if heirs:
        return event
    return cancel(event) if event.status == "open" else event.replace(closed=True, listed=False)
