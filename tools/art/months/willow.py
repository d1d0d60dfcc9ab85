"""November: the willow, the rain man, the swallow and the lightning."""

from ..brush import discs, dots, drop, feathers, leaf, leaves, oval, scallop, stroke, twig
from ..geometry import along, copies, points, polygon, rosette
from ..palette import (
    AZURE,
    CRIMSON,
    FLESH,
    GOLD,
    GREEN,
    GREY,
    INK,
    LACQUER,
    LILAC,
    LIME,
    MOSS,
    NIGHT,
    OCHRE,
    PAPER,
    PINE,
    RED,
    STRAW,
    UMBER,
    VIOLET,
    WATER,
    WHITE,
)
from ..scenery import CLOUD, FIELD, RED_RIBBON, mist
from ..svg import INHERIT, Part, fill, group, inked, layered, line


def _strand(spine: str) -> str:
    blades = []
    for i in range(1, 17):
        at, way = along(spine, i / 16)
        blades.append(leaf(at, at + way * complex(10, 4.4 if i % 2 else -4.4), 2.7))
    return line(PINE, 0.6, spine) + fill(INHERIT, *blades)


STRAND = Part("willow", _strand("M0 0 C10 8 12 40 10 72"))


def _rain(starts: str, colour: str = GREY) -> str:
    return line(colour, 0.4, *(polygon([p, p + complex(-6, 26)], False) for p in points(starts)))


FROG = group(
    inked(
        GREEN,
        stroke(
            "-5,4,4.6 1,7,3 -5,11,2 -1,13,1.4",
            "-6,3,4 -10,9,2.6 -9,14,1.4",
            "3,-2,2.2 8,1,1.6 11,-3,1.2",
        ),
        pen=0.5,
    ),
    inked(
        LIME, "M-8 5 C-9 -2 -3 -7 2 -9 Q7 -11 9 -8 C8 -3 2 5 -4 7Z", discs("2.6,-9,2.3"), pen=0.55
    ),
    fill(STRAW, "M8.6 -7 C7 -2 2 5 -4 7 Q3 0 4 -5Z"),
    line(INK, 0.5, "M8.6 -7.6 Q5 -5 2 -5.4"),
    line(INK, 1.7, dots([2.7 - 9.2j])),
    line(MOSS, 1.3, dots(points("-2,-3 -5,0 -2,1"))),
    at="19,134,1.08,0",
)
_EAVE = "M-31 0 C-22 -8 22 -8 31 0"
UMBRELLA = group(
    inked(OCHRE, oval(0, 31, 7.6)),
    line(
        UMBER,
        0.4,
        *(polygon([-5j, along("M-31 0 C-28 10 28 10 31 0", i / 12)[0]], False) for i in range(13)),
    ),
    line(INK, 1.4, "M0 -6 L0 60"),
    inked(GOLD, _EAVE + " Q18 -17 0 -20 Q-18 -17 -31 0Z"),
    line(PAPER, 2.4, "M-22 -8.4 Q0 -13 22 -8.4"),
    line(UMBER, 0.45, *(polygon([-20j, along(_EAVE, i / 12)[0]], False) for i in range(1, 12))),
    fill(INK, "M-12 -16.6 Q0 -23.6 12 -16.6 Q0 -14 -12 -16.6Z M-2 -19 L-1.6 -24 1.6 -24 2 -19Z"),
    at="60,44,1.04,11",
)
_HEAD = group(
    inked(
        FLESH, "M-5 -5 Q-6.2 -2 -6 -0.6 L-7.6 2.6 -5.8 3.4 C-6 8 -2 9 2 7 L3 11 7 8 6 -5Z", pen=0.45
    ),
    fill(
        INK,
        "M-6 -4 C-6.6 -12 -2 -19 4 -19 C10 -18 9 -8 8 -2 Q8 3 5.6 5.6 "
        "L4.4 0 2.6 -0.6 1.6 2 0.6 -3.4Z",
        leaves(
            "-5.6,4.2,-2,5.6,0.9,-0.4 -4,7.4,-4.6,12,1.6,0 -5.4,-1.8,-1.6,-2.2,0.9,-0.4 "
            "-5,0.2,-2,0,0.9,0.3"
        ),
    ),
    line(GREY, 0.45, "M-5 -5.4 Q2 -6.6 7.4 -2.6 M1 -16 Q-2 -12 -1 -8"),
    at="64,70,1.08,-12",
)
POET = "".join(
    [
        UMBRELLA,
        fill(
            INK,
            copies(
                "M0 0 L13 0 13 2 11.4 2 11.4 6 9.4 6 9.4 2 4 2 4 6 2 6 2 2 0 2Z",
                "48,141,1,0 69,142,1,4",
            ),
        ),
        inked(
            WHITE,
            "M49 140.4 Q51 137 56 135 L61 136 61 140.4Z M70 141.4 Q72 138 77 136 L82 137 82 142Z",
            pen=0.45,
        ),
        inked(
            VIOLET,
            "M54 116 C49 126 49 134 54 137 L63 137 67 128 72 138 82 138 C87 132 85 124 80 116Z",
        ),
        line(LILAC, 0.6, "M58 126 Q55 131 58 135 M77 128 Q80 132 78 136"),
        inked(CRIMSON, "M58 82 C46 88 38 104 38 119 Q46 119 54 113Z"),
        inked(
            RED,
            "M64 78 C56 80 52 86 52 94 L50 124 Q58 129 68 125 Q82 133 94 127 "
            "C86 118 86 98 80 85 Q74 76 64 78Z",
        ),
        inked(WHITE, "M60 79 Q66 86 74 77 L71 74Z", pen=0.5),
        _HEAD,
        inked(
            RED,
            "M73 83 C67 90 61 93 54 92 C51 102 54 114 61 122 C69 119 78 117 83 110 "
            "C80 100 83 88 73 83Z",
            pen=0.55,
        ),
        inked(WHITE, leaves("54,92,61,122,3.4,3.4"), pen=0.45),
        fill(
            CRIMSON,
            leaves(
                "76,90,66,116,1.6,-3 68,94,62,108,1.2,-1 83,113,89,126,1.6,1 72,120,78,127,1.2,0"
            ),
        ),
        inked(FLESH, oval(51 + 92j, 3, 2.7), pen=0.5),
        fill(
            GOLD,
            copies(
                rosette(drop(0, -3j, 2), 6),
                "63,99,0.9,0 72,91,0.9,0 67,112,1,0 78,107,0.9,0 83,123,0.9,0 55,122,0.7,0 "
                "45,110,0.9,0",
            ),
        ),
    ]
)
SWALLOW = group(
    inked(RED, stroke("56,100,6 72,114,3.4 86,140,0", "58,98,6 76,105,3.4 95,120,0"), pen=0.55),
    layered(
        NIGHT,
        feathers("M44 96 Q36 102 34 110", "M54 108 Q52 126 48 146", 7, 5, 0.6),
        edge=AZURE,
        pen=0.4,
    ),
    inked(INK, "M32 90 C26 102 28 116 38 130 Q38 112 48 100Z", pen=0.3),
    inked(GOLD, "M18 76 L10 74.6 17 80Z", pen=0.4),
    inked(
        INK,
        "M16 77 C19 70 28 70 33 76 C44 80 56 90 65 104 C50 104 32 98 25 89 C21 85 17 83 16 77Z",
        pen=0.6,
    ),
    fill(STRAW, "M26 86 C36 84 50 94 62 103 C48 103 33 97 26 89Z"),
    fill(RED, "M16.4 78 Q24 78 29 84 L25 88.6 C21 85 17.4 83 16.4 78Z"),
    layered(
        NIGHT,
        feathers("M48 88 Q44 78 50 68", "M62 88 Q76 72 94 56", 8, 5, -0.6),
        edge=AZURE,
        pen=0.4,
    ),
    inked(INK, "M36 80 C38 68 50 60 72 57 C58 66 56 78 52 90Z", pen=0.3),
    fill(AZURE, leaves("40,78,58,63,1.4,-2.4 22,73,34,78,1.2,-1.2")),
    fill(WHITE, discs("23,76.4,1.8")),
    fill(INK, discs("22.8,76.4,1.1")),
    at="8,12,0.9,0",
)
DRUM = Part(
    "drum",
    inked(GOLD, discs("0,0,11")),
    inked(PAPER, discs("0,0,7.8"), pen=0.5),
    line(INK, 1.1, rosette(dots([-9.6j]), 12)),
    fill(
        INK,
        rosette(
            "M0 -0.6 C-4 -1 -4 -6.6 0.6 -6.6 C4 -6.6 7 -3 6.4 1 C5.6 -2 4 -3.6 2.4 -3.8 "
            "Q2.6 -0.6 0 -0.6Z",
            3,
        ),
    ),
)
_HOOP = "M3 84 C14 148 86 148 97 84"
BILLOW = Part(
    "billow",
    inked(INK, scallop(points("-17,6 -10,-6 5,-9 16,-1 16,9 0,11"), 0.4), pen=0.6, edge=OCHRE),
    line(OCHRE, 0.6, "M-13 6 C-12 -8 8 -10 8 0 C8 6 -2 6 -2 1 Q-1 -2 2 -0.6"),
)

CARDS = (
    [
        fill(WATER, "M3 108 C24 102 40 112 34 124 C32 140 60 146 97 148 L97 157 3 157Z"),
        line(WHITE, 0.9, "M6 114 Q18 110 28 115 M26 150 Q44 147 60 153"),
        _rain("44,60 92,62 95,88 37,78 92,8"),
        fill(INK, stroke("3,24,7 18,12,5 46,8,3.4 80,10,1")),
        STRAND("6,14,1.25,2 24,8,0.7,6 78,6,0.38,-10", GREEN),
        STRAND("14,10,1.1,2 36,6,0.36,0 16,14,-0.85,0", PINE),
        POET,
        FROG,
    ],
    [
        CLOUD(),
        mist("3,30,134 3,44,141"),
        fill(INK, stroke("3,22,6 22,12,4.4 50,14,3 78,28,1")),
        STRAND("22,12,-1.45,-3 36,12,-0.6,0 30,10,0.7,0 62,18,0.55,0", GREEN),
        STRAND("18,10,0.8,4 46,12,0.7,0 76,26,0.42,-10", PINE),
        SWALLOW,
    ],
    [
        _rain("30,118 92,112 76,124 16,124"),
        fill(INK, stroke("97,22,7 74,11,5 42,10,3.4 10,20,1")),
        STRAND("20,16,-1.45,-4 66,10,1.5,0 50,10,0.8,0", GREEN),
        STRAND("32,12,-1.55,0 78,12,1.2,0 16,18,-0.8,0 40,10,-0.8,0", PINE),
        RED_RIBBON("50,42,1.04,2"),
    ],
    [
        fill(RED, FIELD),
        fill(
            LACQUER,
            copies(
                leaves("0,0,-16,70,2,0"),
                "22,34,1,0 34,40,1,0 46,36,1,0 58,44,1,0 70,38,1,0 82,42,1,0 94,46,1,0 "
                "100,70,0.8,0",
            ),
        ),
        STRAND("6,36,0.85,0 95,44,-0.75,0", INK),
        fill(INK, "M3 3 L97 3 97 36 3 30Z M3 136 L97 130 97 157 3 157Z"),
        BILLOW("14,134,1,0 84,128,-1.1,0 48,143,1.2,0"),
        inked(
            STRAW,
            twig(
                "68,26,8 46,56,6 64,64,5.4 37,96,4 52,102,3 42,122,0",
                "48,55,3 27,62,2.6 34,71,2 18,90,0",
                "60,66,3 78,76,2.4 70,84,1.8 84,98,0",
            ),
            pen=0.8,
        ),
        BILLOW("82,38,-1,180 16,32,1,180 50,24,1.25,180"),
        line(INK, 3.4, _HOOP),
        line(GOLD, 1.8, _HOOP),
        DRUM("18,112,0.95,0 82,112,0.95,60 50,133,1.3,30"),
    ],
)
