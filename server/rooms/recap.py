"""What somebody who comes back to a match by days has missed."""

from koikoi.engine.fields import Fields, events_between
from koikoi.engine.match import Match, start_match


def missed_by(match: Match, seat: int) -> list[Fields]:
    """Every event since the seat's last decision, and the month's end if that decision made it."""
    events: list[Fields] = []
    for month in reversed(range(len(match.played()))):
        for mover, caused in reversed(_decisions(match, month)):
            if mover == seat:
                return [event for event in caused if event["e"] == "end"] + events
            events = caused + events
    return events


def last_ending(match: Match) -> Fields | None:
    """How the last finished month ended, with its number."""
    if not match.finished:
        return None
    _, caused = _decisions(match, len(match.finished) - 1)[-1]
    return {key: value for key, value in caused[-1].items() if key != "e"}


def _decisions(match: Match, month: int) -> list[tuple[int | None, list[Fields]]]:
    """A month's deal and then each move: who made it, and its events."""
    deal, moves = match.played()[month]
    before = start_match(match.rules)._replace(finished=match.finished[:month])
    after = before.deal(deal)
    decisions: list[tuple[int | None, list[Fields]]] = [(None, events_between(before, after))]
    for move in moves:
        before, after = after, after.play(move)
        decisions.append((before.turn, events_between(before, after)))
    return decisions
