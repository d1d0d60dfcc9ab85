"""A hint: the best move, and one true fact that speaks for it. docs/cpu.md lists the reasons."""

from collections.abc import Callable, Iterator
from typing import Any

from ..cards import FACE_VALUE, Card, Cards, matches
from ..moves import KOIKOI, STOP, Move
from ..view import View
from ..yaku import Yaku, find_yaku, total
from . import THINK_MS, choose
from .goals import BIT, bits, goals
from .landing import Landing, landing
from .standing import Standing, offer

Reason = dict[str, Any]


def hint(
    view: View, seed: int, think_ms: float = THINK_MS, clock: Callable[[], float] | None = None
) -> dict[str, Any]:
    move = choose("hard", view, seed, think_ms, clock)
    return {"move": move, "reason": reason_for(view, move)}


def reason_for(view: View, move: Move) -> Reason:
    if len(view.legal) == 1:
        return {"key": "only-move"}
    if move == STOP:
        return _for_stopping(view)
    if move == KOIKOI:
        return _for_calling(view)
    landed = landing(view, move)
    return _for_capturing(view, landed.won) if landed.took else _for_laying(view, landed)


def _for_stopping(view: View) -> Reason:
    points = offer(view)
    if Standing.of(view).wins(points):
        return {"key": "stop-wins", "points": points}
    opponent = 1 - view.you
    if view.hand_sizes[opponent] and (out := _best_out(view, opponent, view.table + view.unseen())):
        return {"key": "stop-threat", "points": points, "yaku": out[1]}
    return {"key": "stop", "points": points}


def _for_calling(view: View) -> Reason:
    points, standing = offer(view), Standing.of(view)
    if standing.ends(points) and not standing.wins(points):
        return {"key": "koikoi-behind", "points": points}
    # A card that the hand can capture at once makes a better reason than one still unseen.
    ready = [card for card in view.table if matches(card, view.hand)]
    ready += [card for card in view.hand if matches(card, view.table)]
    for cards in (tuple(ready), view.hand + view.table + view.unseen()):
        if out := _best_out(view, view.you, cards):
            return {"key": "koikoi-chance", "card": out[0], "yaku": out[1]}
    return {"key": "koikoi", "turns": len(view.hand)}


def _for_capturing(view: View, won: Cards) -> Reason:
    gain, key, is_new = _rise(view, view.you, won)
    if gain > 0:
        counted = next(yaku.cards for yaku in _yaku(view, view.you, won) if yaku.key == key)
        card = _finest(tuple(card for card in won if card in counted))
        return {"key": "completes" if is_new else "extends", "card": card, "yaku": key}
    fallback = (0.0, {"key": "takes", "card": _finest(won)})
    return max([fallback, *_progress(view, won)], key=lambda weighed: weighed[0])[1]


def _progress(view: View, won: Cards) -> Iterator[tuple[float, Reason]]:
    """Each yaku that the capture builds or blocks, weighed by its points and its nearness."""
    own, other = bits(view.captured[view.you]), bits(view.captured[1 - view.you])
    turns, their_turns = len(view.hand), view.hand_sizes[1 - view.you]
    for goal in goals(view.rules, view.month):
        counted = tuple(card for card in won if BIT[card] & goal.cards)
        if not counted:
            continue
        facts: Reason = {"card": _finest(counted), "yaku": goal.key}
        after = goal.missing(own | bits(won), other)
        if after and after <= min(2 * turns, 4) and after != goal.missing(own, other):
            yield goal.points / 3**after, {"key": "builds", **facts, "missing": after}
        theirs = goal.missing(other, own)
        # When the opponent lacks only required cards, no other card is a block.
        if theirs == (goal.required & ~other).bit_count():
            counted = tuple(card for card in counted if BIT[card] & goal.required)
        if counted and theirs in (1, 2) and their_turns and other & goal.cards:
            facts = {"card": _finest(counted), "yaku": goal.key, "missing": theirs}
            yield 1.1 * goal.points / 3**theirs, {"key": "blocks", **facts}


def _for_laying(view: View, landed: Landing) -> Reason:
    card = landed.card
    if not matches(card, view.unseen()):
        return {"key": "safe-discard", "card": card}
    if partners := tuple(held for held in matches(card, view.hand) if held != card):
        return {"key": "sets-up", "card": card, "partner": _finest(partners)}
    cheapest = FACE_VALUE[card] == min(FACE_VALUE[held] for held in view.hand)
    return {"key": "cheap-discard" if cheapest else "discard", "card": card}


def _best_out(view: View, seat: int, cards: Cards) -> tuple[Card, str] | None:
    """The one of `cards` that would raise the seat's total most, and the yaku that it raises."""
    rises = [(_rise(view, seat, (card,)), card) for card in cards]
    (gain, key, _), card = max(rises, key=lambda rise: rise[0][0], default=((0, "", False), ""))
    return (card, key) if gain > 0 else None


def _rise(view: View, seat: int, won: Cards) -> tuple[int, str, bool]:
    """What `won` adds to the seat's total, the yaku that gains most, and whether it is new."""
    before = {yaku.key: yaku.points for yaku in _yaku(view, seat, ())}
    after = _yaku(view, seat, won)
    gain = total(after) - sum(before.values())
    if gain <= 0:
        return gain, "", False
    key = max(after, key=lambda yaku: yaku.points - before.get(yaku.key, 0)).key
    return gain, key, key not in before


def _yaku(view: View, seat: int, won: Cards) -> tuple[Yaku, ...]:
    return find_yaku(view.captured[seat] + won, view.rules, view.month, view.calls[seat] > 0)


def _finest(cards: Cards) -> Card:
    return max(cards, key=FACE_VALUE.__getitem__)
