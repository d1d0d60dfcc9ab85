"""One month, from the deal to the stop. A move returns a new month or raises `Illegal`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from .cards import Card, Cards, in_order, matches
from .deal import Deal, check_deal, hand_yaku
from .errors import Illegal, quoted
from .moves import KOIKOI, STOP, Move, flip_moves, hand_moves, read_hand_move
from .rules import Rules
from .score import Score, score
from .yaku import Yaku, find_yaku, total

T = TypeVar("T")
Reason = Literal["stop", "last-card", "one-call", "hand-yaku", "hands-out"]


class Step(NamedTuple):
    """A public fact. `show` is a flip that matches two cards, and `take` the choice after it."""

    kind: Literal["play", "flip", "show", "take", "koikoi", "stop"]
    seat: int
    card: Card | None = None
    took: Cards = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    reason: Reason
    winner: int | None
    points: tuple[int, int]  # what each total gains; negative for whoever pays a stake
    scores: tuple[Score | None, Score | None]


class Month(NamedTuple):
    # A named tuple, because every move makes one and a frozen dataclass is slower to build.
    rules: Rules
    number: int
    deal: Deal
    hands: tuple[Cards, Cards]
    table: Cards
    deck: Cards
    turn: int
    captured: tuple[Cards, Cards] = ((), ())
    yaku: tuple[tuple[Yaku, ...], tuple[Yaku, ...]] = ((), ())
    drawn: Card | None = None  # the flipped card, while it awaits a choice
    asking: bool = False  # whether the turn's player must now stop or call
    calls: tuple[int, int] = (0, 0)
    called_at: tuple[int, int] = (0, 0)  # each yaku total at that player's last call
    moves: tuple[Move, ...] = ()
    steps: tuple[Step, ...] = ()
    outcome: Outcome | None = None

    def legal(self) -> tuple[Move, ...]:
        if self.outcome:
            return ()
        if self.asking:
            return (KOIKOI, STOP)
        if self.drawn:
            return flip_moves(self.drawn, self.table)
        return hand_moves(self.hands[self.turn], self.table, self.rules.free_discard)

    def play(self, move: Move) -> "Month":
        if self.outcome:
            raise Illegal("move.month-over", "the month is over")
        if self.asking:
            return _answer(self, move)
        if self.drawn:
            return _take_with_flip(self, self.drawn, move)
        return _play_from_hand(self, move)

    def offer(self) -> Score:
        """What the turn's player scores by stopping now."""
        seat = self.turn
        return score(self.yaku[seat], self.rules, self.calls[seat], self.calls[1 - seat])


def start_month(rules: Rules, number: int, deal: Deal) -> Month:
    check_deal(deal, rules)
    hands = (in_order(deal.hands[0]), in_order(deal.hands[1]))
    month = Month(rules, number, deal, hands, deal.table, deal.deck, turn=deal.dealer)
    lucky = [hand_yaku(hand) if rules.hand_yaku else None for hand in hands]
    if not any(lucky):
        return month
    first, second = (Score((yaku,)) if yaku else None for yaku in lucky)
    return _end(month, "hand-yaku", (first, second))


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def _play_from_hand(month: Month, written: Move) -> Month:
    seat = month.turn
    hand = month.hands[seat]
    move, card, took = read_hand_move(written, hand, month.table, month.rules.free_discard)
    table, won = _land(card, took, month.table)
    steps = (*month.steps, Step("play", seat, card, took))

    flipped = month.deck[0]
    found = matches(flipped, table)
    if len(found) == 2:
        drawn, steps = flipped, (*steps, Step("show", seat, flipped))
    else:
        drawn, steps = None, (*steps, Step("flip", seat, flipped, found))
        table, also_won = _land(flipped, found, table)
        won += also_won

    hands = with_seat(month.hands, seat, tuple([held for held in hand if held != card]))
    return _after_landing(month, move, steps, hands, table, month.deck[1:], won, drawn)


def _take_with_flip(month: Month, drawn: Card, move: Move) -> Month:
    if move not in (legal := month.legal()):
        raise Illegal(
            "move.flip-needs-choice",
            f"the flipped {drawn} needs {' or '.join(legal)}, not {quoted(move)}",
            card=drawn,
            first=legal[0][1:],
            second=legal[1][1:],
        )
    took = (move[1:],)
    table, won = _land(drawn, took, month.table)
    steps = (*month.steps, Step("take", month.turn, drawn, took))
    return _after_landing(month, move, steps, month.hands, table, month.deck, won, None)


def _land(card: Card, took: Cards, table: Cards) -> tuple[Cards, Cards]:
    """The table after `card` lands on it, and the cards won."""
    if not took:
        return (*table, card), ()
    return tuple([other for other in table if other not in took]), (card, *took)


def _after_landing(
    month: Month,
    move: Move,
    steps: tuple[Step, ...],
    hands: tuple[Cards, Cards],
    table: Cards,
    deck: Cards,
    won: Cards,
    drawn: Card | None,
) -> Month:
    rules, seat = month.rules, month.turn
    captured, yaku = month.captured, month.yaku
    if won:
        captured = with_seat(captured, seat, captured[seat] + won)
        found = find_yaku(captured[seat], rules, month.number, month.calls[seat] > 0)
        yaku = with_seat(yaku, seat, found)
    asking = not drawn and total(yaku[seat]) > month.called_at[seat]
    turn = seat if drawn or asking else 1 - seat
    month = Month(
        rules, month.number, month.deal, hands, table, deck, turn, captured, yaku, drawn, asking,
        month.calls, month.called_at, (*month.moves, move), steps,
    )  # fmt: skip
    if asking and not hands[seat]:
        return _stop(month, "last-card")
    if asking and rules.one_call and any(month.calls):
        return _stop(month, "one-call")
    if not drawn and not hands[0] and not hands[1]:
        return _hands_out(month)
    return month


def _answer(month: Month, move: Move) -> Month:
    if move not in (KOIKOI, STOP):
        raise Illegal("move.needs-call", f"a new yaku needs koikoi or stop, not {quoted(move)}")
    seat = month.turn
    month = month._replace(moves=(*month.moves, move))
    if move == STOP:
        return _stop(month, "stop")
    # Counted again, because a call can raise a viewing yaku; that rise is not a new yaku.
    yaku = find_yaku(month.captured[seat], month.rules, month.number, called=True)
    return month._replace(
        turn=1 - seat,
        asking=False,
        yaku=with_seat(month.yaku, seat, yaku),
        calls=with_seat(month.calls, seat, month.calls[seat] + 1),
        called_at=with_seat(month.called_at, seat, total(yaku)),
        steps=(*month.steps, Step("koikoi", seat)),
    )


def _stop(month: Month, reason: Reason) -> Month:
    scores = (None, month.offer()) if month.turn else (month.offer(), None)
    return _end(month._replace(steps=(*month.steps, Step("stop", month.turn))), reason, scores)


def _hands_out(month: Month) -> Month:
    points = month.rules.dealer_privilege
    privilege = Score((Yaku("dealer-privilege", points, ()),)) if points else None
    return _end(month, "hands-out", (None, privilege) if month.deal.dealer else (privilege, None))


def _end(month: Month, reason: Reason, scores: tuple[Score | None, Score | None]) -> Month:
    first, second = (each.points if each else 0 for each in scores)
    winner = None if first == second else int(second > first)
    points = (first - second, second - first) if month.rules.stake else (first, second)
    return month._replace(asking=False, outcome=Outcome(reason, winner, points, scores))
