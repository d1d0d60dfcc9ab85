"""The yaku of a rule set as plain data, so that a client can explain them and show progress."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from .cards import (
    ANIMALS,
    BLUE_RIBBONS,
    BRIGHTS,
    POETRY_RIBBONS,
    RAIN_MAN,
    RIBBONS,
    Card,
    in_order,
    of_month,
)
from .rules import Rules
from .yaku import BOAR_DEER_BUTTERFLY, COLOURED_RIBBONS, VIEWINGS, chaff_cards, viewing_points

Entry = dict[str, Any]


@lru_cache(maxsize=512)
def guide(rules: Rules, month: int) -> tuple[Entry, ...]:
    """One entry for each yaku in play: any `need` of its `cards` make it."""
    dry = BRIGHTS - {RAIN_MAN}
    best = rules.stacking == "best"
    entries = [
        _entry("five-brights", 10, BRIGHTS),
        _entry("four-brights", 8, dry),
        _entry("rainy-four-brights", 7, BRIGHTS, need=4, required=(RAIN_MAN,)),
        _entry("three-brights", 5, dry, need=3),
        _entry("boar-deer-butterfly", 5, BOAR_DEER_BUTTERFLY, grows=best),
    ]
    if rules.viewing != "off":
        spoiled_by = (RAIN_MAN,) if rules.viewing == "rain" else ()
        for key, cards in VIEWINGS.items():
            entries.append(_entry(key, viewing_points(rules, False), cards, spoiled_by=spoiled_by))
    entries += [
        _entry("poetry", 5, POETRY_RIBBONS, grows=best),
        _entry("blue", 5, BLUE_RIBBONS, grows=best),
        _entry("poetry-and-blue", 10, COLOURED_RIBBONS, grows=best),
        _entry("animals", 1, ANIMALS, need=5, grows=True),
        _entry("ribbons", 1, RIBBONS, need=5, grows=True),
        _entry("chaff", 1, chaff_cards(rules), need=10, grows=True),
    ]
    if rules.monthly_cards:
        entries.append(_entry("monthly", 4, of_month(month)))
    return tuple(entries)


def _entry(key: str, points: int, cards: Iterable[Card], **more: object) -> Entry:
    ordered = in_order(cards)
    entry = {"key": key, "points": points, "cards": ordered, "need": len(ordered)}
    return entry | {"required": (), "spoiled_by": (), "grows": False} | more
