"""May: irises, and the eight-plank bridge."""

from ..brush import leaves
from ..geometry import moved, points, polygon
from ..palette import (
    BROWN,
    GOLD,
    GREEN,
    INK,
    LILAC,
    LIME,
    MOSS,
    PINE,
    RED,
    STRAW,
    VIOLET,
    WATER,
    WHITE,
)
from ..scenery import CLOUD, RED_RIBBON, mist
from ..svg import Part, fill, inked, line

_FALL = "M0 0 C6 -6 16 -5 18 4 C19 9 17 13 15 15 C13 11 8 12 5 7Z"
FLOWER = Part(
    "iris",
    inked(LILAC, leaves("-1,0,-9,-15,6,-1.6 1,0,9,-15,6,1.6"), pen=0.5),
    inked(VIOLET, "M0 1 C-7 -7 -4 -14 0 -20 C4 -14 7 -7 0 1Z", pen=0.5),
    inked(VIOLET, _FALL, moved(_FALL, scale=-1), pen=0.55),
    inked(VIOLET, "M0 -1 C9 3 10 14 3 18 L0 21 -3 18 C-10 14 -9 3 0 -1Z", pen=0.55),
    line(
        LILAC,
        0.45,
        "M0 -3 L0 -15 M2 5 Q5 10 3 15 M-2 5 Q-5 10 -3 15 M0 12 L0 17 M11 3 Q15 6 15 10 M-11 3 "
        "Q-15 6 -15 10",
    ),
    fill(STRAW, leaves("0,0,0,13,3,0 2,0,14,2,2.4,-1.2 -2,0,-14,2,2.4,1.2")),
)
BUD = Part(
    "bud",
    inked(VIOLET, "M0 2 C-6 -5 -3 -11 1 -18 C4 -10 5 -4 0 2Z", pen=0.5),
    fill(LILAC, leaves("0,0,1,-14,1.6,-0.6")),
    inked(GREEN, leaves("0,7,-4,-6,3,0 0,7,4,-4,2.6,0"), pen=0.4),
)
CLUMP = Part(
    "blades",
    fill(PINE, leaves("-4,8,-20,-62,6,3 2,8,4,-82,6.4,-2 6,8,22,-54,6,-3 -8,8,-24,-34,5,3")),
    inked(GREEN, leaves("-2,8,-9,-72,5.6,2 4,8,14,-66,5.4,-2.4"), pen=0.4),
    inked(LIME, leaves("0,8,-2,-46,4.4,1.4"), pen=0.4),
)


def _pond(y: float) -> str:
    ripples = "M8 7 Q16 4 26 7 M40 12 Q52 8 64 12 M70 6 Q80 3 92 6 M10 18 Q22 14 34 18"
    return fill(WATER, f"M3 {y} Q26 {y - 6} 50 {y} Q74 {y + 5} 97 {y - 2} L97 157 3 157Z") + line(
        WHITE, 1, moved(ripples, y * 1j)
    )


def _plank(corners: str) -> str:
    """A span of three boards. The last two corners make its near edge."""
    a, b, c, d = points(corners)
    seams = [polygon([a + (d - a) * t, b + (c - b) * t], closed=False) for t in (1 / 3, 2 / 3)]
    posts = [polygon([p, p + 15j], closed=False) for p in (d + (c - d) * 0.2, d + (c - d) * 0.85)]
    return "".join(
        [
            line(INK, 3.6, *posts),
            inked(RED, polygon([d, c, c + 4j, d + 4j])),
            inked(GOLD, polygon([a, b, c, d])),
            line(BROWN, 0.55, *seams),
        ]
    )


CARDS = (
    [
        CLOUD(),
        _pond(68),
        CLUMP("20,76,0.55,0 50,76,-0.5,0 84,72,0.5,0"),
        line(MOSS, 1.6, "M27 46 L26 80 M66 46 L68 76"),
        FLOWER("27,42,1.05,-4 66,45,0.85,6"),
        line(WHITE, 1, "M6 100 Q16 97 28 101 M76 94 Q86 91 96 94 M8 107 Q14 105 22 107"),
        _plank("12,77 99,68 99,79 24,87"),
        _plank("36,74.6 86,100 64,108 11,77.4"),
        _plank("1,117 84,99 94,113 1,134"),
        CLUMP("76,156,0.55,0 48,157,-0.4,0"),
        FLOWER("60,135,0.8,0"),
    ],
    [
        mist("3,30,40 70,97,76"),
        _pond(132),
        line(MOSS, 1.8, "M77 36 Q80 90 76 157 M20 76 L22 157"),
        CLUMP("22,154,1.05,0 78,154,-1.15,0 50,156,0.7,0"),
        FLOWER("77,34,1,6 21,72,0.9,-6"),
        RED_RIBBON("46,26,1,-4"),
    ],
    [
        mist("60,97,26 74,97,33 3,24,84"),
        _pond(134),
        line(MOSS, 2, "M42 46 Q46 100 42 157 M78 72 Q74 110 72 157"),
        CLUMP("28,153,1.15,0 70,154,-1.05,0"),
        FLOWER("42,46,1.45,-3"),
        BUD("78,70,1.15,6"),
    ],
    [
        mist("3,40,34 3,26,41"),
        _pond(128),
        line(MOSS, 2, "M68 40 Q64 100 66 157 M30 84 L34 157 M32 52 Q44 90 46 157"),
        CLUMP("68,152,1.25,0 30,155,-0.9,0"),
        BUD("32,52,1,-14"),
        FLOWER("68,38,1.2,6 30,88,1.2,-8"),
    ],
)
