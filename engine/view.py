"""What one seat may know. Built field by field, so that anything not named here stays hidden."""

from dataclasses import dataclass

from .cards import DECK, Card, Cards
from .errors import Illegal
from .match import Match
from .month import Step
from .moves import Move
from .rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """All that a CPU player is given."""

    rules: Rules
    you: int
    month: int
    dealer: int
    scores: tuple[int, int]
    legal: tuple[Move, ...]
    hand: Cards
    hand_sizes: tuple[int, int]
    table: Cards
    drawn: Card | None
    captured: tuple[Cards, Cards]
    calls: tuple[int, int]
    called_at: tuple[int, int]
    opening_table: Cards
    steps: tuple[Step, ...]

    def unseen(self) -> Cards:
        """The cards in the opponent's hand or in the deck."""
        seen = {*self.hand, *self.table, *self.captured[0], *self.captured[1], self.drawn}
        return tuple(card for card in DECK if card not in seen)


def view_of(match: Match, seat: int) -> View:
    month = match.month
    if month is None:
        raise Illegal("move.not-dealt", "no cards are dealt yet")
    return View(
        rules=match.rules,
        you=seat,
        month=month.number,
        dealer=month.deal.dealer,
        scores=match.totals,
        legal=match.legal() if match.turn == seat else (),
        hand=month.hands[seat],
        hand_sizes=(len(month.hands[0]), len(month.hands[1])),
        table=month.table,
        drawn=month.drawn,
        captured=month.captured,
        calls=month.calls,
        called_at=month.called_at,
        opening_table=month.deal.table,
        steps=month.steps,
    )
