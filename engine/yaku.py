"""The yaku table: which yaku a player's captured cards make."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .cards import (
    ANIMALS,
    BLUE_RIBBONS,
    BRIGHTS,
    CHAFF,
    CUP,
    CURTAIN,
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
_Found = Iterator[tuple[str, int, Iterable[Card]]]


@dataclass(frozen=True, slots=True)
class Yaku:
    key: str
    points: int
    cards: Cards


def find_yaku(captured: Iterable[Card], rules: Rules, month: int, called: bool) -> tuple[Yaku, ...]:
    """The yaku of a player in the given month; `called` says whether they have called koi-koi."""
    held = frozenset(captured)
    found = (
        *_brights(held & BRIGHTS),
        *_viewing(held, rules, called),
        *_animals(held & ANIMALS, rules),
        *_ribbons(held & RIBBONS, rules),
        *_chaff_and_monthly(held, rules, month),
    )
    return tuple([Yaku(key, points, in_order(cards)) for key, points, cards in found])


def total(yaku: Iterable[Yaku]) -> int:
    return sum([each.points for each in yaku])


def chaff_cards(rules: Rules) -> Held:
    return _CHAFF_AND_CUP if rules.cup_is_chaff else CHAFF


def viewing_points(rules: Rules, called: bool) -> int:
    if rules.viewing == "cheap":
        return 3 if called else 1
    return 5


def _brights(brights: Held) -> _Found:
    rainy = RAIN_MAN in brights
    if len(brights) == 5:
        yield "five-brights", 10, brights
    elif len(brights) == 4:
        yield ("rainy-four-brights", 7, brights) if rainy else ("four-brights", 8, brights)
    elif len(brights) == 3 and not rainy:
        yield "three-brights", 5, brights


def _viewing(held: Held, rules: Rules, called: bool) -> _Found:
    if rules.viewing == "off" or (rules.viewing == "rain" and RAIN_MAN in held):
        return
    for key, cards in VIEWINGS.items():
        if cards <= held:
            yield key, viewing_points(rules, called), cards


def _animals(animals: Held, rules: Rules) -> _Found:
    if animals >= BOAR_DEER_BUTTERFLY:
        if rules.stacking == "best":
            yield "boar-deer-butterfly", 5 + len(animals) - 3, animals
            return
        yield "boar-deer-butterfly", 5, BOAR_DEER_BUTTERFLY
    if len(animals) >= 5:
        yield "animals", len(animals) - 4, animals


def _ribbons(ribbons: Held, rules: Rules) -> _Found:
    sets = []
    if ribbons >= POETRY_RIBBONS:
        sets.append(("poetry", 5, POETRY_RIBBONS))
    if ribbons >= BLUE_RIBBONS:
        sets.append(("blue", 5, BLUE_RIBBONS))
    if len(sets) == 2:
        parts = sets if rules.stacking == "full" else []
        sets = [("poetry-and-blue", 10, COLOURED_RIBBONS), *parts]
    if sets and rules.stacking == "best":
        key, points, cards = sets[0]
        yield key, points + len(ribbons - cards), ribbons
        return
    yield from sets
    if len(ribbons) >= 5:
        yield "ribbons", len(ribbons) - 4, ribbons


def _chaff_and_monthly(held: Held, rules: Rules, month: int) -> _Found:
    chaff = held & chaff_cards(rules)
    if len(chaff) >= 10:
        yield "chaff", len(chaff) - 9, chaff
    if rules.monthly_cards and held.issuperset(of_month(month)):
        yield "monthly", 4, of_month(month)
