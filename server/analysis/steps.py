"""The work that runs in pool processes. Heavy modules load there, and never in the server."""

import time
from typing import Any

from koikoi.engine.fields import Fields, all_fields, events_between
from koikoi.engine.match import Match, start_match
from koikoi.engine.reader import read_record
from koikoi.engine.record import Record
from koikoi.engine.view import View

from ..rooms.views import changes


def hint(view: View, seed: int, think_ms: float) -> dict[str, Any]:
    from koikoi.engine.bots import coach

    return coach.hint(view, seed, think_ms, time.process_time)


def review(match: Match, month: int) -> dict[str, Any]:
    from koikoi.engine.bots.review import review_month

    return review_month(match, month)


def replay_file(data: bytes) -> Fields:
    return replay(read_record(data))


def replay(record: Record) -> Fields:
    """A match as steps for the replay page, with both hands shown."""
    states = list(record.match.history())
    if record.match.forfeit:
        states[-1:] = [record.match]
    steps, before, shown = [], start_match(record.match.rules), dict[str, Any]()
    for match in states:
        month = match.month
        fields = all_fields(match, None) | {"hands": month.hands if month else ((), ())}
        moves = month.moves if month else ()
        step = {"month": fields["month"], "played": len(moves)}
        step |= {"seat": before.turn if moves else None, "move": moves[-1] if moves else None}
        steps.append(
            step | {"set": changes(shown, fields), "events": events_between(before, match)}
        )
        before, shown = match, fields
    return {"players": record.players, "steps": steps, "shuffle": record.proof is not None}
