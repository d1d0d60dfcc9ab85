"""December: paulownia, and the phoenix."""

import cmath
import math

from ..brush import discs, dots, feathers, leaf, leaves, oval, stroke
from ..geometry import along, copies, moved
from ..palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    INK,
    LILAC,
    MOSS,
    NIGHT,
    OCHRE,
    PAPER,
    PINE,
    RED,
    STRAW,
    VIOLET,
    WHITE,
)
from ..scenery import FIELD, GOLD_LEAF, mist
from ..svg import INHERIT, Part, fill, inked, layered, line

_HALF_VEINS = "M0 3 Q8 2 14 8 M0 8 Q8 10 12 18 M0 15 Q5 18 6 25"
LEAF = Part(
    "kiri",
    inked(
        INHERIT,
        "M0 0 C6 -6 18 -2 19 11 L16 12 Q18 18 14 24 L11 23 Q8 31 0 36 Q-8 31 -11 23 L-14 24 "
        "Q-18 18 -16 12 L-19 11 C-18 -2 -6 -6 0 0Z",
        pen=0.7,
        edge=PAPER,
    ),
    line(GOLD, 0.6, "M0 0 L0 31", _HALF_VEINS, moved(_HALF_VEINS, scale=-1)),
)
_BELL = (
    "M0 0 Q-1.6 -2 -2 -5 Q-5.4 -6.6 -3.4 -9 Q-2 -9.6 -1.5 -8.6 Q0 -11.6 1.5 -8.6 Q2 -9.6 3.4 -9 "
    "Q5.4 -6.6 2 -5 Q1.6 -2 0 0Z"
)
_BELLS = (
    "0,-6,1.15,-64 0,-6,1.15,64 0,-15,1.1,-56 0,-15,1.1,56 0,-23,1,-50 0,-23,1,50 0,-30,0.85,-44 "
    "0,-30,0.85,44 0,-36,0.85,0"
)
SPIKE = Part(
    "kiri-spike",
    line(PINE, 1.3, "M0 14 L0 -37"),
    inked(VIOLET, copies(_BELL, _BELLS), pen=0.4, edge=NIGHT),
    fill(LILAC, copies(oval(-7.2j, 2.2, 1.2), _BELLS)),
    line(OCHRE, 1.8, copies(dots([-1.2j]), _BELLS)),
)
_EYE = Part(
    "eye",
    inked(GOLD, "M0 -8 C7 -2 6 5 0 9 C-6 5 -7 -2 0 -8Z", pen=0.5),
    fill(RED, oval(1j, 3, 4)),
    fill(NIGHT, discs("0,1.6,1.7")),
)
_SCALE = "M0 0 Q2 3.4 4 0"


def _plume(spine: str, colour: str) -> str:
    """A barbed tail feather that ends in an eye."""
    barbs = []
    for i in range(1, 14):
        at, way = along(spine, i / 15)
        barbs += [
            leaf(at, at + way * complex(9, side * (0.5 + i / 22)), 3.4) for side in (-4.6, 4.6)
        ]
    end, way = along(spine, 1)
    turn = round(math.degrees(cmath.phase(way))) - 90
    return (
        inked(colour, *barbs, pen=0.45)
        + line(STRAW, 0.7, spine)
        + _EYE(f"{end.real},{end.imag},0.8,{turn}")
    )


PHOENIX = "".join(
    [
        _plume("M54 76 C76 70 94 86 86 110", RED),
        _plume("M52 78 C58 100 36 112 16 102", RED),
        _plume("M54 77 C80 84 82 108 66 119", GREEN),
        _plume("M53 78 C70 96 58 116 38 116", BLUE),
        layered(
            RED, feathers("M56 60 Q66 50 66 38", "M74 69 C92 60 98 36 90 9", 11, 6, 1.4), pen=0.5
        ),
        layered(
            WHITE,
            feathers("M55 60 Q63 52 65 40", "M68 66 C80 58 85 42 81 20", 10, 4.6, 0.8),
            pen=0.45,
        ),
        layered(
            GREEN,
            feathers("M52 60 Q60 52 64 42", "M62 65 C72 58 76 46 74 28", 9, 4.2, 0.4),
            pen=0.45,
        ),
        inked(GOLD, "M47 56 C57 52 60 42 67 33 C70 46 67 58 54 65Z", pen=0.5),
        layered(
            RED, feathers("M42 68 Q32 66 25 57", "M38 92 C20 92 8 74 6 40", 10, 6, -1.4), pen=0.5
        ),
        layered(
            WHITE,
            feathers("M42 67 Q34 65 26 57", "M40 84 C26 84 15 70 12 46", 9, 4.6, -0.8),
            pen=0.45,
        ),
        layered(
            GREEN, feathers("M42 66 Q35 64 28 58", "M42 78 C30 78 21 68 17 50", 8, 4.2), pen=0.45
        ),
        inked(GOLD, "M44 60 C36 60 30 57 22 52 C25 63 33 71 46 72Z", pen=0.5),
        fill(
            BLUE,
            stroke(
                "45,21,2 52,15,2.4 60,16,1.6 65,11,0",
                "46,23,2 53,21,2 60,24,1.4 64,21,0",
                "43,20,1.6 46,13,2 53,9,0",
            ),
        ),
        inked(
            RED,
            stroke("56,80,4 49,70,14 42,58,13 43,46,7.4 48,36,5.4 47,26,6 42,23,7.4"),
            leaves("39,26,40,35,2.6,1"),
        ),
        inked(BLUE, "M36 57 C37 70 46 79 57 82 C57 72 52 64 48 55Z", pen=0.5),
        line(
            GOLD,
            0.6,
            copies(
                _SCALE,
                "39,64,1,-20 43,63,1,-20 42,68,1,-25 46,66.6,1,-25 45.6,72,1,-30 49.4,70.4,1,-30 "
                "50,76,1,-35",
            ),
        ),
        layered(GOLD, feathers("M41 47 L46 48", "M34 60 Q42 65 51 59", 6, 3.4), pen=0.4),
        layered(WHITE, feathers("M45 38 L48 39", "M37 51 Q42 55 49 52", 5, 3), pen=0.4),
        line(
            BROWN, 0.5, copies(_SCALE, "57,57,1,-40 61,52,1,-50 63,46,1,-50 27,59,1,30 31,63,1,20")
        ),
        inked(GOLD, "M39 21.6 Q33 22 30 26.4 Q35 24.6 39 25.8Z", pen=0.45),
        fill(WHITE, leaves("39,23.4,47,22.4,3,-0.4")),
        fill(INK, leaves("39.6,23.2,45.6,22.2,1.7,-0.3")),
    ]
)

CARDS = (
    [
        fill(STRAW, FIELD),
        mist("3,28,32 3,18,88 76,97,70", PAPER),
        SPIKE("12,144,0.66,0 88,150,0.62,0"),
        PHOENIX,
        LEAF("34,140,0.7,62 66,140,0.7,-62", MOSS),
        LEAF("50,130,0.85,0", PINE),
    ],
    [
        mist("60,97,20 3,22,40"),
        SPIKE("50,80,1.45,0 23,94,1.1,-8 77,94,1.1,8"),
        LEAF("44,100,1.2,56 56,100,1.2,-56", MOSS),
        LEAF("50,98,1.5,0", PINE),
    ],
    [
        mist("3,36,24 3,22,31"),
        SPIKE("68,68,1.3,6 31,84,1.15,-8"),
        LEAF("66,78,1.15,-25 38,92,1.05,45", MOSS),
        LEAF("58,104,1.4,-14 30,120,0.95,22", PINE),
    ],
    [
        fill(GOLD, "M3 106 L97 106 97 157 3 157Z"),
        mist("66,97,18 78,97,25"),
        GOLD_LEAF("78,34,0.8,0"),
        SPIKE("44,66,1.25,0 75,78,0.95,10 19,82,0.8,-8"),
        LEAF("42,82,1.05,56 58,84,1.05,-56", MOSS),
        LEAF("49,78,1.3,3", PINE),
    ],
)
