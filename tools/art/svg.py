"""Print shapes as compact SVG that needs nothing but presentation attributes.

Coordinates are written as whole numbers on a grid finer than card units; `to_card_units`
scales them back.
"""

from .geometry import Contour, Drawing, rows, shape
from .palette import INK

GRID = 5
INHERIT = ""
"""As a fill: take the colour that the part is placed with."""

DEFINITIONS: dict[str, str] = {}
"""The markup of every part, by id."""


def tag(name: str, body: str = "", **attributes: object) -> str:
    written = "".join(f' {k.replace("_", "-")}="{v}"' for k, v in attributes.items() if v != "")
    return f"<{name}{written}>{body}</{name}>" if body else f"<{name}{written}/>"


def fill(colour: str, *drawings: Drawing) -> str:
    """Flat colour with no outline."""
    return tag("path", fill=colour, d=_solid(*drawings))


def inked(colour: str, *drawings: Drawing, pen: float = 0.7, edge: str = INK) -> str:
    """Flat colour, with one outline around the union of the drawings."""
    return tag(
        "path",
        fill=colour,
        stroke=edge,
        stroke_width=_width(pen * 2),
        paint_order="stroke",
        d=_solid(*drawings),
    )


def layered(colour: str, *drawings: Drawing, pen: float = 0.6, edge: str = INK) -> str:
    """Flat colour, with each contour outlined and laid over the one before."""
    body = "".join(tag("path", d=_data(contour)) for contour in shape(*drawings))
    return tag("g", body, fill=colour, stroke=edge, stroke_width=_width(pen))


def line(colour: str, pen: float, *drawings: Drawing) -> str:
    data = _data(*shape(*drawings))
    return tag("path", fill="none", stroke=colour, stroke_width=_width(pen), d=data)


def group(*elements: str, at: str) -> str:
    """Place elements at "x,y,scale,turn"."""
    return tag("g", "".join(elements), transform=_transform(*rows(at)[0]))


def to_card_units(*elements: str) -> str:
    return tag(
        "g",
        "".join(elements),
        transform=f"scale({1 / GRID})",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


class Part:
    """A drawing that is defined once and placed with `<use>`."""

    def __init__(self, name: str, *elements: str) -> None:
        if name in DEFINITIONS:
            raise ValueError(f"two parts are named {name}")
        self.name = name
        DEFINITIONS[name] = tag("g", "".join(elements), id=name)

    def __call__(self, places: str = "0,0,1,0", colour: str = INHERIT) -> str:
        """One copy for each "x,y,scale,turn". A negative scale mirrors it."""
        return "".join(
            tag("use", href=f"#{self.name}", fill=colour, transform=_transform(*place))
            for place in rows(places)
        )


def _width(pen: float) -> str:
    return f"{pen * GRID:.3g}"


def _transform(x: float, y: float, scale: float, turn: float) -> str:
    steps = []
    if x or y:
        steps.append(f"translate({round(x * GRID)} {round(y * GRID)})")
    if turn:
        steps.append(f"rotate({turn:g})")
    if scale != 1:
        steps.append(f"scale({scale:g})" if scale > 0 else f"scale({scale:g} {-scale:g})")
    return " ".join(steps)


def _solid(*drawings: Drawing) -> str:
    return _data(*(contour.clockwise() for contour in shape(*drawings)))


def _snap(point: complex) -> complex:
    return complex(round(point.real * GRID), round(point.imag * GRID))


def _data(*contours: Contour) -> str:
    commands: list[tuple[str, list[complex]]] = []
    pen = 0j
    for contour in contours:
        commands.append(("m", [_snap(contour.start) - pen]))
        pen = _snap(contour.start)
        mirrored = None
        for segment in contour.segments:
            smooth = len(segment) == 3 and mirrored and abs(segment[0] - mirrored) < 0.05
            written = segment[1:] if smooth else segment
            letter = "s" if smooth else "lqc"[len(segment) - 1]
            commands.append((letter, [_snap(point) - pen for point in written]))
            mirrored = 2 * segment[2] - segment[1] if len(segment) == 3 else None
            pen = _snap(segment[-1])
        if contour.closed:
            commands.append(("z", []))
            pen = _snap(contour.start)
    text, previous = "", ""
    for letter, offsets in commands:
        text += " " if letter == previous != "m" else letter
        text += " ".join(f"{int(p.real)} {int(p.imag)}" for p in offsets)
        previous = letter
    return text.replace(" -", "-")
