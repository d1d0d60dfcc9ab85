"""A position as lines of text, and as a picture for a notebook."""

from typing import NamedTuple

from .cards import ANIMALS, BLUE_RIBBONS, BRIGHTS, MONTH, RIBBONS, Card, Cards, in_order

HIDDEN = "??"
_FLOWERS = "松梅桜藤菖牡萩芒菊楓柳桐"
_LABEL, _STEP, _ROW, _TOP = 130, 37, 58, 34


class Layout(NamedTuple):
    title: str
    hands: tuple[Cards, Cards] = ((), ())
    captured: tuple[Cards, Cards] = ((), ())
    table: Cards = ()
    drawn: Card | None = None
    calls: tuple[int, int] = (0, 0)

    def rows(self) -> list[tuple[str, Cards]]:
        def side(seat: int) -> list[tuple[str, Cards]]:
            captured = in_order(self.captured[seat])
            return [(f"seat {seat} captured", captured), (f"seat {seat} hand", self.hands[seat])]

        flipped = [("flipped", (self.drawn,))] if self.drawn else []
        return [*side(1), ("table", in_order(self.table)), *flipped, *side(0)[::-1]]

    def heading(self) -> str:
        calls = [f", seat {seat} called koi-koi x{n}" for seat, n in enumerate(self.calls) if n]
        return self.title + "".join(calls)


def as_text(layout: Layout) -> str:
    rows = [f"{label:<16} {' '.join(cards) or '-'}" for label, cards in layout.rows()]
    return "\n".join([layout.heading(), *rows])


def as_svg(layout: Layout) -> str:
    rows, heading = layout.rows(), layout.heading()
    width = max(_LABEL + _STEP * max(len(cards) for _, cards in rows), 8 * len(heading)) + 12
    height = _TOP + _ROW * len(rows) + 4
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" role="img">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#6b1a1f"/>',
        f'<text x="12" y="22" fill="#f6ecd6" font-weight="bold">{heading}</text>',
    ]
    for row, (label, cards) in enumerate(rows):
        top = _TOP + row * _ROW
        parts.append(f'<text x="12" y="{top + 31}" fill="#f6ecd6">{label}</text>')
        for place, card in enumerate(cards):
            at = f"translate({_LABEL + place * _STEP} {top})"
            parts.append(f'<g transform="{at}" text-anchor="middle">{_face(card)}</g>')
    return "".join([*parts, "</svg>"])


def _face(card: Card) -> str:
    outline = '<rect width="33" height="52" rx="4" stroke="#15110f" fill="{}"/>'
    if card == HIDDEN:
        return outline.format("#2b2320")
    band, ink = _colours(card)
    return (
        outline.format("#f6ecd6")
        + f'<rect x="2" y="33" width="29" height="17" rx="2" fill="{band}"/>'
        + f'<text x="16.5" y="24" font-size="19" fill="#15110f">{_FLOWERS[MONTH[card] - 1]}</text>'
        + f'<text x="16.5" y="46" fill="{ink}">{card}</text>'
    )


def _colours(card: Card) -> tuple[str, str]:
    """Gold for a bright, green for an animal, a ribbon's own colour, and plain for chaff."""
    if card in BRIGHTS:
        return "#e8b02a", "#15110f"
    if card in ANIMALS:
        return "#2f6b3c", "#fff"
    if card in RIBBONS:
        return "#34479b" if card in BLUE_RIBBONS else "#c22a26", "#fff"
    return "#e3d7bb", "#15110f"
