"""A deal: where the 48 cards lie at the start of a month."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .cards import DECK, INDEX, ONE_OF_EACH_MONTH, Card, Cards, in_order, month_counts
from .errors import Illegal, quoted, shown
from .rules import Rules
from .yaku import Yaku

HAND_YAKU_POINTS = 6


class Deal(NamedTuple):
    dealer: int
    hands: tuple[Cards, Cards]
    table: Cards
    deck: Cards  # top card first


def deal_out(cards: Sequence[Card], dealer: int) -> Deal:
    """Deal a shuffled pack two at a time: non-dealer, table, dealer."""
    pack = tuple(cards)
    other = pack[0:2] + pack[6:8] + pack[12:14] + pack[18:20]
    table = pack[2:4] + pack[8:10] + pack[14:16] + pack[20:22]
    own = pack[4:6] + pack[10:12] + pack[16:18] + pack[22:24]
    hands = (in_order(own), in_order(other))
    return Deal(dealer, hands if dealer == 0 else (hands[1], hands[0]), table, pack[24:])


def misdeal(deal: Deal, rules: Rules) -> bool:
    """Whether this deal must be dealt again."""
    return _four_of_a_month(deal.table) or (
        not rules.hand_yaku and any(map(_four_of_a_month, deal.hands))
    )


def hand_yaku(hand: Cards) -> Yaku | None:
    if _four_of_a_month(hand):
        return Yaku("four-of-a-month", HAND_YAKU_POINTS, in_order(hand))
    if not month_counts(hand) & ONE_OF_EACH_MONTH:  # no month has an odd count
        return Yaku("four-pairs", HAND_YAKU_POINTS, in_order(hand))
    return None


def check_deal(deal: Deal, rules: Rules) -> None:
    cards = deal.hands[0] + deal.hands[1] + deal.table + deal.deck
    if len(cards) != len(DECK) or set(cards) != INDEX.keys():
        raise _wrong_cards(Counter(cards))
    for seat, hand in enumerate(deal.hands):
        if (count := len(hand)) != 8:
            raise Illegal(
                "deal.hand-size", f"hand {seat} has {count} cards, not 8", seat=seat, count=count
            )
    if (count := len(deal.table)) != 8:
        raise Illegal("deal.table-size", f"table has {count} cards, not 8", count=count)
    if misdeal(deal, rules):
        text = "it should have been dealt again: {} has all four cards of a month"
        if _four_of_a_month(deal.table):
            raise Illegal("deal.four-on-table", text.format("the table"))
        raise Illegal("deal.four-in-hand", text.format("a hand"))


def _wrong_cards(cards: Counter[Card]) -> Illegal:
    if unknown := [card for card in cards if card not in INDEX]:
        text = f"{quoted(unknown[0])} is not a card"
        return Illegal("deal.unknown-card", text, written=shown(unknown[0]))
    twice = [card for card, count in cards.items() if count > 1][:4]
    missing = [card for card in DECK if card not in cards][:4]
    faults = [f"{card} is dealt twice" for card in twice] + [
        f"{card} is missing" for card in missing
    ]
    text = ", ".join(faults[:4])
    if twice and missing:
        return Illegal("deal.twice-and-missing", text, twice=twice, missing=missing)
    if twice:
        return Illegal("deal.twice", text, twice=twice)
    return Illegal("deal.missing", text, missing=missing)


def _four_of_a_month(cards: Cards) -> bool:
    return month_counts(cards) & 4 * ONE_OF_EACH_MONTH != 0
