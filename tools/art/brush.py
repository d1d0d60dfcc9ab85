"""The marks that the pictures are made of: strokes, leaves, feathers, discs and scallops."""

from itertools import pairwise

from .geometry import Contour, Drawing, Segment, Shape, along, points, polygon, rows


def _spline(knots: list[complex]) -> list[Segment]:
    """Catmull-Rom segments through the knots."""
    k = [2 * knots[0] - knots[1], *knots, 2 * knots[-1] - knots[-2]]
    return [
        (k[i] + (k[i + 1] - k[i - 1]) / 6, k[i + 1] - (k[i + 2] - k[i]) / 6, k[i + 1])
        for i in range(1, len(knots))
    ]


def _edges(text: str) -> tuple[list[complex], list[complex]]:
    spine = points(text)
    left, right = [], []
    for i, (_, _, width) in enumerate(rows(text)):
        step = spine[min(i + 1, len(spine) - 1)] - spine[max(i - 1, 0)]
        side = step / abs(step) * width * 0.5j
        left.append(spine[i] + side)
        right.append(spine[i] - side)
    return left, right[::-1]


def stroke(*texts: str) -> Shape:
    """Round-ended brush strokes, each through knots written "x,y,width"."""
    contours = []
    for text in texts:
        left, right = _edges(text)
        segments: list[Segment] = []
        for edge, other in ((left, right), (right, left)):
            segments += _spline(edge)
            across = other[0] - edge[-1]
            if abs(across) > 0.1:
                segments.append((edge[-1] + across * (0.5 + 0.8j), other[0]))
        contours.append(Contour(left[0], tuple(segments), True))
    return contours


def twig(*texts: str) -> Shape:
    """Like `stroke`, but straight between the knots, with mitred corners."""
    contours = []
    for text in texts:
        spine = points(text)
        ways = [(b - a) / abs(b - a) for a, b in pairwise(spine)]
        left, right = [], []
        for (x, y, width), (before, after) in zip(
            rows(text), pairwise([ways[0], *ways, ways[-1]]), strict=True
        ):
            side = width * 1j / (before + after).conjugate()
            left.append(complex(x, y) + side)
            right.append(complex(x, y) - side)
        contours += polygon(left + right[::-1])
    return contours


def leaf(base: complex, tip: complex, width: float, bend: float = 0) -> Shape:
    """A blade pointed at both ends, whose middle bows sideways by `bend`."""
    side = (tip - base) / abs(tip - base) * 1j
    middle = (base + tip) / 2 + side * bend * 2
    return [Contour(base, ((middle + side * width, tip), (middle - side * width, base)), True)]


def leaves(text: str) -> Shape:
    """One leaf for each "x,y,tip x,tip y,width,bend"."""
    return [c for x, y, u, v, w, b in rows(text) for c in leaf(x + y * 1j, u + v * 1j, w, b)]


def drop(base: complex, tip: complex, width: float) -> Shape:
    """A petal, pointed at the base and round at the tip."""
    far = base + (tip - base) * 4 / 3
    side = (tip - base) / abs(tip - base) * width * 1.73j
    return [Contour(base, ((far + side, far - side, base),), True)]


def feathers(roots: Drawing, tips: Drawing, count: int, width: float, bend: float = 0) -> Shape:
    """A row of blunt feathers that grow from one curve to another."""
    contours = []
    for i in range(count):
        root, tip = along(roots, i / (count - 1))[0], along(tips, i / (count - 1))[0]
        side = (tip - root) / abs(tip - root) * 1j
        belly = root + (tip - root) * 0.8 + side * bend * 2
        half = side * width * 0.35
        edges = ((belly + side * width * 0.8, tip), (belly - side * width * 0.8, root - half))
        contours.append(Contour(root + half, edges, True))
    return contours


def oval(centre: complex, rx: float, ry: float) -> Shape:
    ends = [complex(rx), ry * 1j, complex(-rx), ry * -1j, complex(rx)]
    segments = tuple(
        (centre + a + b * 0.5523, centre + b + a * 0.5523, centre + b) for a, b in pairwise(ends)
    )
    return [Contour(centre + rx, segments, True)]


def discs(text: str) -> Shape:
    """One disc for each "x,y,radius"."""
    return [c for x, y, radius in rows(text) for c in oval(complex(x, y), radius, radius)]


def dots(centres: list[complex]) -> Shape:
    """Tiny lines, which a round pen prints as dots for a fraction of a disc's bytes."""
    return [Contour(centre, ((centre + 0.2,),)) for centre in centres]


def scallop(corners: list[complex], bulge: float = 0.45) -> Shape:
    """A clockwise polygon whose sides billow outwards."""
    segments = tuple(
        (a - (b - a) * bulge * 1j, b - (b - a) * bulge * 1j, b)
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    return [Contour(corners[0], segments, True)]
