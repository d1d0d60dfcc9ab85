"""Bézier outlines in card units. A point is a complex number, with y pointing down."""

import cmath
import math
import re
from dataclasses import dataclass
from itertools import pairwise

Segment = tuple[complex, ...]
"""The control points, if any, and then the end point."""


@dataclass(frozen=True)
class Contour:
    start: complex
    segments: tuple[Segment, ...]
    closed: bool = False

    def clockwise(self) -> "Contour":
        """Wind one way, so that overlapping contours of one path leave no holes."""
        hull = [self.start, *(point for segment in self.segments for point in segment)]
        edges = zip(hull, hull[1:] + hull[:1], strict=True)
        if sum((a.conjugate() * b).imag for a, b in edges) >= 0:
            return self
        starts = [self.start, *(segment[-1] for segment in self.segments)]
        back = [(*s[-2::-1], a) for a, s in zip(starts, self.segments, strict=False)]
        return Contour(starts[-1], tuple(reversed(back)), self.closed)


Shape = list[Contour]
Drawing = Shape | str
"""A shape, or SVG path data that uses only the absolute commands M, L, Q, C and Z."""


def polar(radius: float, degrees: float) -> complex:
    """A point at a bearing: 0 is up, 90 is right."""
    return cmath.rect(radius, math.radians(degrees - 90))


def rows(text: str) -> list[list[float]]:
    """Read "1,2 3,4" as [[1, 2], [3, 4]]."""
    return [[float(number) for number in row.split(",")] for row in text.split()]


def points(text: str) -> list[complex]:
    return [complex(row[0], row[1]) for row in rows(text)]


def polygon(corners: list[complex], closed: bool = True) -> Shape:
    return [Contour(corners[0], tuple((corner,) for corner in corners[1:]), closed)]


def shape(*drawings: Drawing) -> Shape:
    """Join drawings into one shape."""
    return [c for d in drawings for c in (_parse(d) if isinstance(d, str) else d)]


def moved(drawing: Drawing, to: complex = 0, scale: float = 1, turn: float = 0) -> Shape:
    """Scale, turn clockwise, then move. A negative scale mirrors left to right."""
    factor = cmath.rect(abs(scale), math.radians(turn))

    def place(point: complex) -> complex:
        return to + factor * (-point.conjugate() if scale < 0 else point)

    return [
        Contour(place(c.start), tuple(tuple(map(place, s)) for s in c.segments), c.closed)
        for c in shape(drawing)
    ]


def copies(drawing: Drawing, places: str) -> Shape:
    """One copy for each "x,y,scale,turn"."""
    return shape(*(moved(drawing, complex(x, y), s, turn) for x, y, s, turn in rows(places)))


def rosette(drawing: Drawing, count: int, turn: float = 0) -> Shape:
    """Copies spaced evenly around the origin."""
    return shape(*(moved(drawing, turn=turn + 360 * i / count) for i in range(count)))


def along(drawing: Drawing, t: float) -> tuple[complex, complex]:
    """The point and unit tangent at t, from 0 to 1, on the first contour."""
    contour = shape(drawing)[0]
    t *= len(contour.segments)
    index = min(int(t), len(contour.segments) - 1)
    t -= index
    hull = [contour.segments[index - 1][-1] if index else contour.start, *contour.segments[index]]
    while len(hull) > 2:
        hull = [a + (b - a) * t for a, b in pairwise(hull)]
    step = hull[1] - hull[0]
    return hull[0] + step * t, step / abs(step)


def _parse(data: str) -> Shape:
    contours = []
    for run in data.split("M")[1:]:
        segments: list[Segment] = []
        for command, arguments in re.findall(r"([LQC])([^LQCZ]+)", "L" + run):
            numbers = [float(number) for number in arguments.split()]
            hull = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            size = "LQC".index(command) + 1
            segments += [tuple(hull[i : i + size]) for i in range(0, len(hull), size)]
        contours.append(Contour(segments[0][0], tuple(segments[1:]), "Z" in run))
    return contours
