"""July: bush clover, and the boar."""

from ..brush import discs, dots, drop, leaf, leaves, oval, stroke
from ..geometry import Shape, along, copies, moved
from ..palette import (
    BROWN,
    CRIMSON,
    INK,
    LACQUER,
    MIST,
    OCHRE,
    PINE,
    PINK,
    RED,
    ROSE,
    STRAW,
    UMBER,
    WHITE,
)
from ..scenery import CLOUD, RED_RIBBON, mist
from ..svg import INHERIT, Part, fill, group, inked, line


def _spray(spine: str, count: int = 36) -> str:
    """Paired oval leaves, dark near the root, that end in a tassel of flowers."""
    red: list[Shape] = []
    dark: list[Shape] = []
    for i in range(3, count - 2):
        at, way = along(spine, i / count)
        tip = at + way * complex(4.4, 6.4 if i % 2 else -6.4) * (1.16 - i / 80)
        (dark if i < count / 5 or i % 7 == 3 else red).append(drop(at, tip, 4.4 - i / 28))
    end, way = along(spine, 1)
    flowers = [end + way * complex(2.4 * i - 5, 1.3 if i % 2 else -1.3) for i in range(5)]
    return "".join(
        [
            fill(PINE, *dark),
            inked(INHERIT, *red, pen=0.25, edge=LACQUER),
            line(INK, 0.9, spine),
            line(ROSE, 2.4, dots(flowers)),
        ]
    )


ARCH = Part("clover-arch", _spray("M0 0 C2 -52 40 -86 60 -42"))
SPRIG = Part("clover-sprig", group(_spray("M0 0 C4 -22 26 -28 44 -12", 17), at="0,0,0.75,0"))
WAND = Part("clover-wand", _spray("M0 0 C-2 -34 4 -62 24 -82"))

_BACK = "M25 90 C30 80 42 75 54 76 C70 76 86 83 88 98"
_MANE = [along(_BACK, i / 30) for i in range(25)]
BOAR = group(
    inked(UMBER, stroke("42,112,9 44,124,5 36,131,3.4", "72,110,10 70,123,5 62,129,3.4")),
    line(INK, 1.4, "M86 92 C92 90 94 84 90 84 C87 85 92 90 95 82"),
    fill(INK, *(leaf(at + 3j, at + way * (5 - 5.4j), 3) for at, way in _MANE)),
    inked(
        OCHRE,
        "M9 104 C16 101 21 96 25 90 C30 80 42 75 54 76 C70 76 86 83 88 98 C89 108 85 114 78 116 "
        "C66 121 50 121 40 118 C32 118 22 116 12 113Z",
        stroke("40,110,12 30,122,6.4 19,126,3.8", "78,104,16 84,118,7 90,128,3.6"),
        pen=0.8,
    ),
    fill(
        BROWN,
        _BACK + " Q72 86 56 86 Q42 85 36 90Z",
        *(leaf(at + way * 4j, at + way * (6 + 17j), 3, -1) for at, way in _MANE[4:]),
    ),
    fill(UMBER, *(leaf(at, at + way * (6 + 8j), 1.6, -0.6) for at, way in _MANE[1:])),
    fill(
        STRAW,
        "M46 115 Q60 116 72 110 L73 117 Q60 121 46 119Z M16 112 Q28 113 37 108 L33 116 "
        "Q24 116 16 114Z",
    ),
    fill(
        UMBER,
        copies(
            leaves("0,0,7,3,1,-0.5"),
            "48,101,1,10 56,103,1,0 64,102,1,10 51,108,1,0 60,109,1,-10 78,102,1,30 31,103,0.8,10",
        ),
    ),
    line(INK, 0.7, "M39 97 Q44 106 37 113 M73 101 Q70 110 77 116 M13 111 Q20 111 25 108"),
    inked(BROWN, "M31 93 Q31 83 40 80 Q42 90 36 95Z", pen=0.6),
    fill(PINK, leaves("34,92,39,83,2.4,0")),
    inked(BROWN, moved(oval(0, 2.2, 4.8), 10 + 108.4j, turn=-16), pen=0.6),
    inked(WHITE, "M22 111 C17 110 15 104 17 98 C18 103 20 106 24 107.6Z", pen=0.5),
    fill(WHITE, leaves("23.6,100,30.4,97,3.6,0")),
    fill(
        INK,
        discs("26.6,98.6,1.5 9.6,108,0.9"),
        leaves("22,98.4,31,94.6,1.2,-0.5"),
        "M20 123.4 L13.6 128 20.6 128.6Z M88 129 L93 134 92.6 126Z M36 128.6 L31 134 38 133Z "
        "M62 126.6 L57 132 64 131Z",
    ),
    at="1,4,0.98,0",
)
GROUND = "M3 157 L3 142 Q30 134 56 143 Q78 148 97 140 L97 157Z"

CARDS = (
    [
        CLOUD(),
        fill(MIST, "M3 157 L3 126 Q50 116 97 128 L97 157Z"),
        WAND("86,110,-0.85,4", CRIMSON),
        ARCH("8,110,1.2,-5 24,104,0.75,0", RED),
        BOAR,
        SPRIG("8,156,1,0 88,158,-0.9,0 44,160,0.7,0", RED),
    ],
    [
        fill(MIST, GROUND),
        mist("3,30,30 70,97,50"),
        WAND("14,160,1.2,-10", CRIMSON),
        ARCH("97,104,-1.35,4 92,160,-1.15,2", RED),
        SPRIG("22,158,1.4,0", RED),
        RED_RIBBON("47,38,1,4"),
    ],
    [
        fill(MIST, GROUND),
        mist("60,97,22 74,97,29"),
        WAND("10,157,1.55,-4", CRIMSON),
        ARCH("12,134,1.3,-2 20,160,1.12,3 32,164,0.72,12", RED),
    ],
    [
        fill(MIST, GROUND),
        mist("3,36,22 3,22,29"),
        WAND("92,160,-1.7,3", CRIMSON),
        ARCH("94,112,-1.25,0 84,160,-1.15,0", RED),
        SPRIG("72,158,-1.4,0", RED),
    ],
)
