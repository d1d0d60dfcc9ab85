"""The yaku table: which yaku a player's captured cards make."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from .cards import (
    ANIMALS,
    BLUE_RIBBONS,
    BRIGHTS,
    CHAFF,
    CUP,
    CURTAIN,
    DECK,
    MOON,
    POETRY_RIBBONS,
    RAIN_MAN,
    RIBBONS,
    Card,
    Cards,
    in_order,
    of_month,
)
from .rules import Rules

BOAR_DEER_BUTTERFLY = frozenset({"7a", "10a", "6a"})
COLOURED_RIBBONS = POETRY_RIBBONS | BLUE_RIBBONS
VIEWINGS = {
    "flower-viewing": frozenset({CURTAIN, CUP}),
    "moon-viewing": frozenset({MOON, CUP}),
}
_CHAFF_AND_CUP = CHAFF | {CUP}

Held = frozenset[Card]

# Most piles make nothing, and one sum tells so. Each group has a byte, which starts as far below
# 128 as the cards that it needs: while no byte reaches 128, there is no yaku but a monthly one.
_LEAST = (
    (BRIGHTS, 3),
    (ANIMALS, 5),
    (RIBBONS, 5),
    (_CHAFF_AND_CUP, 10),
    (BOAR_DEER_BUTTERFLY, 3),
    (POETRY_RIBBONS, 3),
    (BLUE_RIBBONS, 3),
    *((cards, 2) for cards in VIEWINGS.values()),
)
_COUNTS = {card: int.from_bytes([card in group for group, _ in _LEAST]) for card in DECK}
_START = int.from_bytes([128 - need for _, need in _LEAST])
_ENOUGH = int.from_bytes([128 for _ in _LEAST])


@dataclass(frozen=True, slots=True)
class Yaku:
    key: str
    points: int
    cards: Cards

    def __str__(self) -> str:
        return f"{self.key} {self.points}"


def find_yaku(
    captured: Collection[Card], rules: Rules, month: int, called: bool
) -> tuple[Yaku, ...]:
    """The yaku of a player in the given month; `called` says whether they have called koi-koi."""
    counts = _START
    for card in captured:
        counts += _COUNTS[card]
    if not counts & _ENOUGH and not rules.monthly_cards:
        return ()
    held = frozenset(captured)
    found: list[Yaku] = []
    if len(brights := held & BRIGHTS) >= 3:
        found += _brights(brights)
    if CUP in held:
        found += _viewing(held, rules, called)
    if len(animals := held & ANIMALS) >= 3:
        found += _animals(animals, rules)
    if len(ribbons := held & RIBBONS) >= 3:
        found += _ribbons(ribbons, rules)
    if len(chaff := held & chaff_cards(rules)) >= 10:
        found.append(_yaku("chaff", len(chaff) - 9, chaff))
    if rules.monthly_cards and held.issuperset(of_month(month)):
        found.append(_yaku("monthly", 4, of_month(month)))
    return tuple(found)


def total(yaku: Iterable[Yaku]) -> int:
    points = 0
    for each in yaku:
        points += each.points
    return points


def chaff_cards(rules: Rules) -> Held:
    return _CHAFF_AND_CUP if rules.cup_is_chaff else CHAFF


def viewing_points(rules: Rules, called: bool) -> int:
    if rules.viewing == "cheap":
        return 3 if called else 1
    return 5


def _brights(brights: Held) -> list[Yaku]:
    rainy = RAIN_MAN in brights
    if len(brights) == 5:
        return [_yaku("five-brights", 10, brights)]
    if len(brights) == 4 and rainy:
        return [_yaku("rainy-four-brights", 7, brights)]
    if len(brights) == 4:
        return [_yaku("four-brights", 8, brights)]
    return [] if rainy else [_yaku("three-brights", 5, brights)]


def _viewing(held: Held, rules: Rules, called: bool) -> list[Yaku]:
    if rules.viewing == "off" or (rules.viewing == "rain" and RAIN_MAN in held):
        return []
    points = viewing_points(rules, called)
    return [_yaku(key, points, cards) for key, cards in VIEWINGS.items() if cards <= held]


def _animals(animals: Held, rules: Rules) -> list[Yaku]:
    found = []
    if animals >= BOAR_DEER_BUTTERFLY:
        if rules.stacking == "best":
            return [_yaku("boar-deer-butterfly", 5 + len(animals) - 3, animals)]
        found.append(_yaku("boar-deer-butterfly", 5, BOAR_DEER_BUTTERFLY))
    if len(animals) >= 5:
        found.append(_yaku("animals", len(animals) - 4, animals))
    return found


def _ribbons(ribbons: Held, rules: Rules) -> list[Yaku]:
    found = []
    if ribbons >= POETRY_RIBBONS:
        found.append(_yaku("poetry", 5, POETRY_RIBBONS))
    if ribbons >= BLUE_RIBBONS:
        found.append(_yaku("blue", 5, BLUE_RIBBONS))
    if len(found) == 2:
        parts = found if rules.stacking == "full" else []
        found = [_yaku("poetry-and-blue", 10, COLOURED_RIBBONS), *parts]
    if found and rules.stacking == "best":
        best = found[0]
        return [_yaku(best.key, best.points + len(ribbons) - len(best.cards), ribbons)]
    if len(ribbons) >= 5:
        found.append(_yaku("ribbons", len(ribbons) - 4, ribbons))
    return found


def _yaku(key: str, points: int, cards: Iterable[Card]) -> Yaku:
    return Yaku(key, points, in_order(cards))
