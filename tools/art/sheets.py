"""Assemble the pictures into the sprite, the contact sheet, the link preview and the icons."""

from .back import BACK, CREST
from .brush import discs, leaves
from .geometry import copies
from .months import (
    cherry,
    chrysanthemum,
    clover,
    iris,
    maple,
    pampas,
    paulownia,
    peony,
    pine,
    plum,
    willow,
    wisteria,
)
from .palette import GOLD, INK, LACQUER, OCHRE, RED, WHITE
from .scenery import GOLD_LEAF, RIM, SHEET
from .svg import DEFINITIONS, fill, group, line, tag, to_card_units

MONTHS = (
    pine,
    plum,
    cherry,
    wisteria,
    iris,
    peony,
    clover,
    pampas,
    chrysanthemum,
    maple,
    willow,
    paulownia,
)
PICTURES: dict[str, list[str]] = {
    f"c{number}{letter}": picture
    for number, month in enumerate(MONTHS, 1)
    for letter, picture in zip("abcd", month.CARDS, strict=True)
} | {"back": BACK}
TABLE = "#2a100e"


def document(*elements: str, **attributes: object) -> str:
    body = "\n".join(["", *elements, ""])
    return tag("svg", body, xmlns="http://www.w3.org/2000/svg", **attributes) + "\n"


def _symbols() -> list[str]:
    cards = [
        tag("symbol", to_card_units(SHEET(), *picture, RIM()), id=name, viewBox="0 0 100 160")
        for name, picture in PICTURES.items()
    ]
    return [tag("defs", "\n".join(DEFINITIONS.values())), *cards]


def _card(name: str, transform: str) -> str:
    """A browser crops a symbol to its viewBox. librsvg needs a nested `<svg>` to do so."""
    card = tag("use", href=f"#{name}", width=100, height=160)
    return tag("g", tag("svg", card, width=100, height=160), transform=transform)


def sprite() -> str:
    return document(*_symbols())


def contact_sheet() -> str:
    """Three months to a row, with the back at the side."""
    cards = [
        _card(name, f"translate({20 + i % 12 * 104 + i % 12 // 4 * 16} {20 + i // 12 * 176})")
        for i, name in enumerate(PICTURES)
        if name != "back"
    ]
    ground = tag("rect", width=1436, height=728, fill="#4a2a20")
    back = _card("back", "translate(1316 284)")
    return document(*_symbols(), ground, *cards, back, viewBox="0 0 1436 728")


def preview() -> str:
    """A fan of cards on lacquer, under gold mist."""
    ground = to_card_units(
        fill(TABLE, "M0 0 L400 0 400 210 0 210Z"),
        fill(LACQUER, discs("200,150,138")),
        line(GOLD, 0.6, discs("200,150,141")),
        line(OCHRE, 8, "M0 20 L50 20 M0 27 L30 27 M352 20 L400 20 M372 27 L400 27"),
        GOLD_LEAF("84,22,1,0 318,20,-1,0 150,186,1,0 250,186,-1,0 56,194,1,0 340,194,1,0"),
        group(CREST, at="200,182,0.62,0"),
        line(GOLD, 0.8, "M5 5 L395 5 395 205 5 205Z"),
    )
    fan = []
    for name, step in (("c3a", -2), ("c11a", 2), ("c12a", -1), ("c8a", 1), ("c1a", 0)):
        place = f"translate(200 520) rotate({step * 8.7:.1f}) translate(-39 -494) scale(.78)"
        edge = tag(
            "rect", x=-0.8, y=-0.8, width=101.6, height=161.6, rx=7.8, fill=GOLD, transform=place
        )
        fan += [edge, _card(name, place)]
    return document(*_symbols(), ground, *fan, viewBox="0 0 400 210")


def icon(maskable: bool) -> str:
    """The moon over the hill. The maskable one is square, with the moon in the safe circle."""
    sky = tag("rect", width=100, height=100, rx=0 if maskable else 18, fill=RED)
    foot = (
        "L100 100 0 100Z" if maskable else "L100 82 C100 92 92 100 82 100 L18 100 C8 100 0 92 0 82Z"
    )
    grass = leaves("0,0,-9,-12,1.3,2 0,0,3,-17,1.3,-1.6 0,0,12,-12,1.3,-2.4")
    art = to_card_units(
        fill(WHITE, discs("50,39,23")),
        fill(INK, "M0 80 C26 58 74 58 100 80 " + foot),
        fill(GOLD, copies(grass, "28,93,0.9,0 50,88,1,0 72,93,0.9,0")),
    )
    return document(sky, art, viewBox="0 0 100 100")
