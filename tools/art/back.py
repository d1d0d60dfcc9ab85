"""The back: red lacquer, with a gold blossom crest over waves."""

from .brush import discs
from .geometry import moved, rosette, shape
from .palette import CRIMSON, GOLD, INK, LACQUER
from .scenery import FIELD
from .svg import fill, group, inked, line


def _waves() -> str:
    arcs = shape(*(f"M{-r} {r * 0.1} Q0 {-r} {r} {r * 0.1}" for r in (10, 6)))
    places = [complex(20 + 20 * i, 0) for i in range(4)]
    row = shape(*(moved(arcs, p) for p in places))
    between = shape(*(moved(arcs, p + 10) for p in places[:3]))
    return line(
        CRIMSON, 1, *(moved(between if i % 2 else row, (18 + i * 6.5) * 1j) for i in range(21))
    )


CREST = "".join(
    [
        inked(INK, discs("0,0,23"), pen=1.3, edge=GOLD),
        line(GOLD, 0.5, discs("0,0,20.6")),
        fill(
            GOLD,
            rosette("M0 -3 C-9.6 -8 -8 -15 -2.8 -18 L0 -15 2.8 -18 C8 -15 9.6 -8 0 -3Z", 5),
            discs("0,0,1.8"),
        ),
        line(INK, 0.6, rosette("M0 -3 L0 -10 M0 -3 L-2.4 -8.4 M0 -3 L2.4 -8.4", 5)),
    ]
)
BACK = [
    fill(LACQUER, FIELD),
    _waves(),
    line(
        GOLD,
        0.9,
        "M13 8 L87 8 Q87 13 92 13 L92 147 Q87 147 87 152 L13 152 Q13 147 8 147 L8 13 Q13 13 13 8Z",
    ),
    group(CREST, at="50,80,1,0"),
]
