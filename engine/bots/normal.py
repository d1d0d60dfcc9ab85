"""`normal`: a club player's rules of thumb. Build yaku, block the opponent's, weigh koi-koi."""

from collections.abc import Sequence

from ..cards import DECK, INDEX
from ..moves import KOIKOI, STOP, Move
from ..view import View
from .goals import BIT, Goal, bits, goals
from .landing import is_asked, landing
from .standing import Standing, offer

# What a card is worth for each point of a yaku, by how many cards that yaku still lacks.
URGENCY = (0, 60, 24, 10, 4, 2, 1, 1, 1, 1, 1)
# The same for animals, ribbons and chaff, which score 1 but end the month like any yaku.
COUNTING_URGENCY = (70, 130, 70, 45, 30, 22, 18, 15, 13, 12, 11)
BUILD, BLOCK = 3, 2


def sensible(view: View) -> Move:
    """The move that `normal` plays. It is quick, and depends on nothing but the view."""
    own, other = bits(view.captured[view.you]), bits(view.captured[1 - view.you])
    aims = goals(view.rules, view.month)
    if is_asked(view):
        return KOIKOI if _plays_on(view, aims, own, other) else STOP
    worth = card_worth(aims, own, other)
    hand = bits(view.hand)
    unseen = ~(hand | own | other | bits(view.table) | BIT.get(view.drawn or "", 0))

    def merit(move: Move) -> int:
        card, took = landing(view, move)
        index = INDEX[card]
        first = index & ~3
        rivals = [worth[each] for each in range(first, first + 4) if unseen >> each & 1]
        if took:
            gain = worth[index] + 2 * sum([worth[INDEX[each]] for each in took])
            # With none of its month unseen, the capture will still be there next turn.
            return gain if rivals else gain // 4
        if not rivals:
            return 0
        paired = (hand >> first & 15).bit_count() > 1
        return -(worth[index] + max(rivals)) // (2 if paired else 1)

    return max(view.legal, key=merit)


def card_worth(aims: Sequence[Goal], own: int, other: int) -> list[int]:
    """For each card, what capturing it does for one's own yaku and against the opponent's."""
    worth = [0] * len(DECK)
    for goal in aims:
        each = BUILD * _urgency(goal, own, other) + BLOCK * _urgency(goal, other, own)
        left = goal.cards & ~(own | other) if each else 0
        while left:
            worth[(left & -left).bit_length() - 1] += each
            left &= left - 1
    return worth


def _urgency(goal: Goal, own: int, other: int) -> int:
    missing = goal.missing(own, other)
    if missing is None:
        return 0
    return (
        COUNTING_URGENCY[missing]
        if goal.need >= 5 and goal.points == 1
        else (goal.points * URGENCY[missing])
    )


def _plays_on(view: View, aims: Sequence[Goal], own: int, other: int) -> bool:
    points, standing = offer(view), Standing.of(view)
    if standing.ends(points) and standing.lead(points):
        return standing.must_play_on(points)
    danger = sum(_urgency(goal, other, own) for goal in aims)
    return len(view.hand) >= 3 and points < 7 and danger < 500
