"""June: peonies, and the butterflies."""

from ..brush import discs, dots, leaves, scallop, stroke
from ..geometry import points, polar
from ..palette import (
    AZURE,
    BROWN,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    LACQUER,
    LIME,
    MOSS,
    PINE,
    PINK,
    RED,
    UMBER,
    WHITE,
)
from ..scenery import BLUE_RIBBON, CLOUD, mist
from ..svg import INHERIT, Part, fill, inked, line

_PETAL = (
    "M0 0 C-9 -3 -15 -12 -12 -18 Q-12 -23 -6 -22.6 Q-3 -27 1 -24 Q6 -26.6 8 -22 "
    "Q13 -22 12.4 -17 C14 -10 8 -3 0 0Z"
)
PETAL = Part(
    "petal",
    inked(RED, _PETAL, pen=0.6, edge=LACQUER),
    fill(
        CRIMSON,
        "M0 0 Q-9 -4 -10 -14 L-6 -11 -5 -18 -2 -13 0.6 -19.6 2.6 -13 6 -17.6 6.6 -11 10 -14 "
        "Q8 -4 0 0Z",
    ),
    line(
        PINK,
        0.9,
        "M-11 -18 Q-11 -22 -5.6 -21.4 Q-3 -25.4 1 -22.8 Q5.4 -25 7.2 -21 Q11.6 -21 11.2 -17",
    ),
)
FLOWER = Part(
    "peony",
    PETAL(
        "0,0,1.1,-25 0,0,1.1,28 -2,1,1.15,-78 2,1,1.15,80 -1,1,1.05,-135 1,1,1.05,132 0,2,0.95,180"
    ),
    PETAL("0,0,0.8,0 -1,1,0.8,-56 1,1,0.8,58"),
    inked(GOLD, scallop([complex(0, -3) + polar(5.6, a) for a in range(0, 360, 40)]), pen=0.4),
    line(BROWN, 1, dots(points("-3,-5 0,-7 3,-5 0,-4 -3,-2 3,-2"))),
    PETAL("-1,12,0.62,-48 1,12,0.62,48 0,14,0.56,0"),
)
FOLIAGE = Part(
    "peony-leaf",
    inked(
        INHERIT,
        "M0 0 C-6 -3 -14 -8 -15 -20 L-10 -17 -10 -22 -5 -16 Q-7 -22 -5 -27 "
        "L-3 -25 0 -34 3 -25 5 -27 Q7 -22 5 -16 L10 -22 10 -17 15 -20 C14 -8 6 -3 0 0Z",
        pen=0.5,
    ),
    line(LIME, 0.5, "M0 0 L0 -27 M0 -3 Q-7 -8 -11 -15 M0 -3 Q7 -8 11 -15 M-3 -20 L0 -15 3 -20"),
)
BUD = Part(
    "peony-bud",
    inked(RED, discs("0,-6,7"), pen=0.5),
    line(PINK, 0.8, "M-4 -10 Q2 -9 3 -2 M4 -11 L1 -8"),
    inked(GREEN, leaves("0,2,-9,-6,4,-2 0,2,9,-6,4,2 0,3,0,-5,4,0"), pen=0.4),
)

_FORE = "M1 -2 C4 -13 14 -20 24 -19 C25 -13 22 -5 19 -1 Q10 2 1 0Z"
_HIND = "M1 0 Q12 -1 18 2 Q20 6 16.6 8 Q17 12 13.6 12 L15 20 Q12 19 11 13.6 Q8 16 6 13 Q2 8 1 0Z"
_WING = Part(
    "wing",
    inked(INK, _FORE, _HIND, pen=0.4),
    fill(
        INHERIT,
        "M2 -2 C5 -12 13 -17.6 20.6 -17.6 Q20 -8 16 -2.4 Q9 0 2 -1Z M2 1 Q10 1 15 3.4 "
        "Q13 10 7.6 11.4 Q3.6 7 2 1Z",
    ),
    line(INK, 0.45, "M2 -1 Q10 -12 20 -14 M2 -1 Q10 -8 19 -9 M2 -1 L17 -5 M2 1 L14 7 M2 1 L10 11"),
    line(WHITE, 1.1, dots(points("22.6,-16 22,-12 20.6,-8 19,-4 17,5 14.6,9.6"))),
    line(RED, 3, dots([8.6 + 8.4j])),
    line(INK, 0.6, "M0.4 -7 Q2 -16 6 -17.6"),
)
BUTTERFLY = Part(
    "butterfly",
    _WING("0,0,1,0 0,0,-1,0"),
    inked(UMBER, stroke("0,-6,3 0,1,3 0,11,1"), pen=0.4),
)

CARDS = (
    [
        CLOUD(),
        mist("3,26,84 60,97,92"),
        FOLIAGE("44,128,1.15,-75 58,128,1.1,80 40,134,0.9,-115 62,136,0.85,115", PINE),
        FOLIAGE("42,120,1,-40 62,120,0.9,45", MOSS),
        FLOWER("50,126,1.1,0"),
        BUTTERFLY("35,44,0.98,-24", GOLD),
        BUTTERFLY("71,76,0.8,30", AZURE),
    ],
    [
        mist("3,30,44 66,97,24"),
        line(PINE, 1.8, "M20 120 Q14 90 20 66"),
        FOLIAGE("70,110,1.2,15 22,112,1,-10 40,132,1.05,-85 64,132,1,85 78,84,0.85,14", PINE),
        FOLIAGE("36,136,0.8,-125 72,118,0.8,55", MOSS),
        BUD("20,66,1.1,5"),
        BLUE_RIBBON("52,16,0.98,4"),
        FLOWER("48,131,1.02,-8"),
    ],
    [
        mist("56,97,20 70,97,27 3,28,146"),
        line(PINE, 2.4, "M50 80 Q56 120 48 157"),
        FOLIAGE("42,64,1.15,-35 58,64,1.15,40 50,128,1.25,-70 52,124,1.25,68 50,156,1,55", PINE),
        FOLIAGE("42,88,1.1,-120 58,88,1.1,125 48,156,1,-60", MOSS),
        FLOWER("50,74,1.38,5"),
    ],
    [
        mist("3,36,36 3,22,43"),
        line(PINE, 2.2, "M44 110 Q44 136 54 157 M56 157 Q82 100 70 40"),
        FOLIAGE("72,78,0.85,35 38,92,1.2,-15 54,116,1.2,75 52,152,1.2,-75 54,154,1,62", PINE),
        FOLIAGE("72,74,0.95,-45 36,116,0.95,-115", MOSS),
        BUD("70,38,1.4,-8"),
        FLOWER("42,102,1.25,-14"),
    ],
)
