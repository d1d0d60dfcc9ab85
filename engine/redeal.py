"""From a view back to a whole match, with the cards that it cannot see dealt again."""

from random import Random

from .cards import in_order
from .deal import Deal, hand_yaku, misdeal
from .match import Match, PastMonth
from .month import Month, Outcome, Step, start_month
from .moves import Move
from .view import View

# Stands for each earlier month, of which a view holds only the totals.
UNKNOWN_MONTH = PastMonth(
    Deal(0, ((), ()), (), ()), (), Outcome("hands-out", None, (0, 0), (None, None)), ""
)
_MOST_TRIES = 1000


def redeal(view: View, chance: Random) -> Match:
    """Every deal that would have led to this view, by the same moves, is equally likely."""
    if view.turn is None:
        raise ValueError("this view's month is over")
    month = start_month(view.rules, view.month, _deal(view, chance))
    for step in view.steps:
        if step.kind not in ("flip", "show"):
            month = month.play(_move(step, month))
    return Match(view.rules, view.scores, month, (UNKNOWN_MONTH,) * (view.month - 1))


def _deal(view: View, chance: Random) -> Deal:
    def cards(kinds: tuple[str, ...], *seats: int) -> list[str]:
        return [s.card for s in view.steps if s.card and s.kind in kinds and s.seat in seats]

    you, other = view.you, 1 - view.you
    own = in_order([*view.hand, *cards(("play",), you)])
    played, flipped = cards(("play",), other), cards(("flip", "show"), 0, 1)
    unseen, held = list(view.unseen()), view.hand_sizes[other]
    for _ in range(_MOST_TRIES):
        chance.shuffle(unseen)
        theirs = in_order(played + unseen[:held])
        hands = (theirs, own) if you else (own, theirs)
        deal = Deal(view.dealer, hands, view.opening_table, (*flipped, *unseen[held:]))
        # The month is being played, so their hand was neither lucky nor one to deal again.
        if not (misdeal(deal, view.rules) or (view.rules.hand_yaku and hand_yaku(theirs))):
            return deal
    raise ValueError("no deal leads to this view")


def _move(step: Step, month: Month) -> Move:
    if step.card is None:
        return step.kind
    if step.kind == "take":
        return f">{step.took[0]}"
    if step.took:
        return f"{step.card}>{step.took[0]}"
    return f"{step.card}>" if f"{step.card}>" in month.legal() else step.card
