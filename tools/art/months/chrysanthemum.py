"""September: chrysanthemums, and the sake cup."""

from ..brush import dots, oval, scallop
from ..geometry import moved, points, polar, rosette
from ..lettering import column
from ..palette import (
    BLUE,
    CORAL,
    CRIMSON,
    GOLD,
    LACQUER,
    LIME,
    MOSS,
    PINE,
    RED,
    STRAW,
    UMBER,
    WATER,
)
from ..scenery import BLUE_RIBBON, CLOUD, mist
from ..svg import INHERIT, Part, fill, group, inked, line

_RAY = "M0 0 Q-2.6 -7 -1.6 -14 C-1 -18 2.6 -17.6 2.2 -13.6 Q1.4 -7 0 0Z"
_RING = Part(
    "rays",
    inked(
        INHERIT, *(moved(_RAY, 0, 1 - i % 2 * 0.08, i * 15) for i in range(24)), pen=0.4, edge=UMBER
    ),
    line(UMBER, 0.35, rosette("M0 0 Q-2.6 -7 -1.6 -14", 24)),
)
FLOWER = Part(
    "kiku",
    _RING("0,0,1.04,0 0,-1.2,-0.72,7"),
    inked(INHERIT, scallop([polar(5.6, a) - 2j for a in range(0, 360, 36)]), pen=0.4, edge=UMBER),
    fill(CRIMSON, oval(-3.4j, 3, 2.3)),
    line(
        UMBER,
        0.35,
        "M0 3.6 L0 -1 M-2 3.4 Q-3.4 0 -1.6 -1.6 M2 3.4 Q3.4 0 1.6 -1.6 M-4 2 Q-5.4 -1 -3 -3 "
        "M4 2 Q5.4 -1 3 -3",
    ),
    line(STRAW, 0.9, dots(points("-1.4,-3.6 0,-4.4 1.4,-3.6 0,-2.6"))),
)
FOLIAGE = Part(
    "kiku-leaf",
    inked(
        INHERIT,
        "M0 0 C-4 -2 -12 -3 -10 -9 L-5 -9 C-12 -12 -11 -18 -4 -16 Q-5 -22 0 -25 Q5 -22 4 -16 "
        "C11 -18 12 -12 5 -9 L10 -9 C12 -3 4 -2 0 0Z",
        pen=0.45,
    ),
    line(LIME, 0.5, "M0 0 L0 -20 M-7 -7 L0 -3 7 -7 M-6 -14 L0 -9 6 -14"),
)
STREAM = Part(
    "stream",
    fill(BLUE, "M3 157 L3 132 C24 120 40 138 62 130 Q82 122 97 126 L97 157Z"),
    line(
        WATER,
        0.9,
        "M3 137 C24 125 40 143 62 135 Q82 127 97 131 M3 143 C24 131 40 149 62 141 M20 149 "
        "C40 148 48 152 70 145 Q84 139 97 141 M64 152 Q80 146 92 149",
    ),
)
CUP = group(
    inked(CRIMSON, "M-13 22 L-15 33 Q0 39 15 33 L13 22Z"),
    line(GOLD, 1.2, "M-14 31.4 Q0 37 14 31.4"),
    inked(CRIMSON, "M-36 0 C-34 20 -16 29 0 29 C16 29 34 20 36 0Z", pen=0.8),
    inked(GOLD, oval(-1j, 36, 22), pen=0.8),
    fill(RED, oval(-1j, 33.8, 20)),
    fill(CORAL, "M-31 -2 C-30 -12 -18 -18 -8 -18.6 C-18 -15 -27 -10 -31 -2Z"),
    inked(STRAW, moved(column("寿"), -15.6j, 1.85), pen=0.5, edge=LACQUER),
    at="52,106,1.06,-10",
)

CARDS = (
    [
        CLOUD(),
        STREAM(),
        line(PINE, 1.6, "M32 40 Q26 70 34 100 M72 54 L66 100"),
        FOLIAGE("28,76,1,-55 32,74,1,50 70,84,1,60 72,50,0.9,-20 24,100,0.85,-40", PINE),
        FLOWER("73,55,1,0", RED),
        FLOWER("33,41,1.3,0", GOLD),
        CUP,
    ],
    [
        mist("3,30,44 66,97,20"),
        line(PINE, 1.6, "M78 50 Q84 110 72 157 M22 90 Q16 130 28 157"),
        FOLIAGE("80,90,0.9,25 80,104,1,-30 22,84,0.95,-10 24,150,1,-35 74,154,0.95,40", PINE),
        FOLIAGE("20,126,0.9,20 54,156,1,-30", MOSS),
        FLOWER("22,92,1,0", RED),
        FLOWER("78,52,1.05,0", GOLD),
        BLUE_RIBBON("46,20,1,-3"),
        FLOWER("62,128,1.25,0", GOLD),
    ],
    [
        mist("62,97,24 76,97,31 3,20,86"),
        line(PINE, 1.8, "M40 50 Q34 110 46 157 M72 92 Q70 130 50 157"),
        FOLIAGE("38,96,1.15,-55 46,152,1.25,-60 54,152,1.25,70 46,56,1.2,70 68,126,1,60", PINE),
        FOLIAGE("38,124,1.15,-65 40,128,1,30 38,92,0.9,40", MOSS),
        FLOWER("38,50,1.55,0", GOLD),
        FLOWER("72,92,1.15,0", RED),
    ],
    [
        mist("3,36,30 3,22,37"),
        line(PINE, 1.8, "M68 42 Q72 100 58 157 M28 78 Q30 120 52 157"),
        FOLIAGE("68,84,1.05,55 68,82,1,-35 50,152,1.25,-65 58,154,1.15,60 32,116,1.05,-70", PINE),
        FOLIAGE("62,48,1.05,-80 44,142,1,-20", MOSS),
        FLOWER("68,40,1.25,0", RED),
        FLOWER("28,80,1.25,0 68,112,1.3,10", GOLD),
    ],
)
