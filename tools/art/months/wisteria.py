"""April: wisteria, and the cuckoo."""

import math

from ..brush import discs, dots, drop, feathers, leaf, leaves, stroke
from ..geometry import along, copies, moved, points
from ..palette import GOLD, INK, LILAC, MOSS, NIGHT, OCHRE, PINE, RED, STRAW, UMBER, VIOLET, WHITE
from ..scenery import RED_RIBBON, mist
from ..svg import Part, fill, group, inked, layered, line


def _frond(spine: str) -> str:
    blades = [leaf(along(spine, 1)[0], along(spine, 1)[0] + along(spine, 1)[1] * 9, 3.6)]
    for i in range(1, 10):
        at, way = along(spine, i / 9.3)
        blades += [
            leaf(at, at + way * complex(6.4, side) * (1.15 - i / 36), 3.8) for side in (-7, 7)
        ]
    return line(PINE, 0.8, spine) + fill(PINE, *blades)


def _raceme() -> str:
    """Open pea flowers at the top, narrowing to buds at the tip."""
    spine = "M0 0 C4 18 -3 40 2 66"
    keels, banners, hearts = [], [], []
    for i in range(34):
        t = (i / 33) ** 1.12
        size = 1.05 - 0.6 * t
        spread = math.sin(i * 2.4)
        at = along(spine, t)[0] + spread * 7 * min(0.5 + t * 4, 1.25 - 1.15 * t)
        keels.append(drop(at - 1j, at + complex(spread * 4.4, 6) * size, 5.4 * size))
        if i < 27:
            banners.append(
                moved(
                    "M0 2 C-6 2 -3.4 -4 0 -2 C3.4 -4 6 2 0 2Z", at, size * 0.9, round(spread * -28)
                )
            )
            hearts.append(at + 0.6j)
    return "".join(
        [
            line(MOSS, 0.9, "M0 -16 Q-1 -8 0 0", spine),
            inked(VIOLET, *keels, pen=0.4, edge=NIGHT),
            inked(LILAC, *banners, pen=0.3, edge=VIOLET),
            line(WHITE, 1.1, dots(hearts[:20])),
        ]
    )


FROND = Part("frond", _frond("M0 0 Q7 28 2 60"))
RACEME = Part("wisteria", _raceme())

CUCKOO = group(
    layered(
        UMBER,
        feathers("M50 100 Q44 104 42 114", "M62 108 Q64 124 58 142", 8, 5, 0.6),
        edge=STRAW,
        pen=0.4,
    ),
    inked(
        OCHRE, "M35 98 C33 110 37 120 46 128 Q45 122 48 120 Q47 115 51 113 Q50 108 54 104Z", pen=0.5
    ),
    layered(UMBER, feathers("M62 97 L62 101", "M93 101 Q93 107 88 112", 4, 5), edge=STRAW, pen=0.4),
    line(WHITE, 1.2, dots(points("89,101 89,105 87,108 85,110 82,100 82,103 80,106"))),
    fill(RED, "M20 89 L14 89 14.6 93 21 93Z"),
    inked(INK, "M21 87.4 Q15 86.4 11 88.6 L20 90.4 12.6 94 21 93.6Z", pen=0.2),
    inked(
        GOLD,
        "M19 89 C21 83 30 82 36 87 C46 88 60 93 72 100 C60 106 42 107 32 101 C27 98 22 97 19 93Z",
    ),
    fill(
        OCHRE, "M19.6 88 C22 83 30 82 36 87 C46 88 60 93 72 100 C56 98 42 92 34 91 Q28 84 19.6 88Z"
    ),
    fill(WHITE, "M23 96 C34 94 50 100 68 101.4 C56 106 42 106.4 32 101Z"),
    fill(
        INK,
        copies(
            leaves("0,0,0,4.4,1,-0.6"),
            "33,96.4,0.8,0 37,97.4,1,0 41,98.4,1.1,0 45,99.4,1.1,0 49,100,1,0 53,100.6,0.8,0 "
            "57,101,0.6,0",
        ),
    ),
    layered(
        UMBER,
        feathers("M52 92 Q44 84 48 73", "M66 89 Q74 74 90 56", 9, 5.4, -0.6),
        edge=STRAW,
        pen=0.4,
    ),
    layered(OCHRE, feathers("M46 91 Q41 84 45 75", "M58 90 Q60 77 68 63", 7, 4.4), pen=0.45),
    inked(
        GOLD, "M37 89 C37 79 42 71 56 66 Q51 71 52 74 Q49 77 51 80 Q48 84 50 86 L48 92Z", pen=0.45
    ),
    fill(GOLD, "M37.4 87 L49 89 48 94 37 92Z"),
    fill(STRAW, discs("25.6,88.8,2.1")),
    fill(INK, discs("25.4,88.8,1.5")),
    at="-1,11,1,0",
)

CARDS = (
    [
        mist("3,30,136 3,18,143 76,97,134"),
        fill(
            RED,
            "M64 29 C42 28 31 50 40 66 C49 81 76 80 85 58 C75 68 60 67 54 57 C48 47 51 35 64 29Z",
        ),
        FROND("10,4,1.15,2 34,2,0.6,0 92,4,-0.75,0 66,-18,0.6,0 50,-16,0.65,0"),
        RACEME("22,14,1.05,0 80,8,-0.62,0"),
        CUCKOO,
    ],
    [
        mist("3,40,136 60,97,146"),
        FROND(
            "10,60,1.1,0 90,62,-1.05,0 30,4,1.1,8 68,2,-1.1,-10 50,2,0.8,0 11,4,0.95,4 91,4,-1,0"
        ),
        RACEME("21,44,1.25,0 79,26,-1.35,0"),
        fill(UMBER, stroke("3,16,5 30,9,4 62,15,3.4 97,8,2")),
        RED_RIBBON("48,44,1.04,-4"),
    ],
    [
        mist("56,97,130 70,97,137 3,24,112"),
        FROND("12,8,1.3,4 46,10,-1.35,0 88,10,-1.15,-4 66,6,0.9,-8 54,64,1,-2"),
        RACEME("29,36,1.6,0 75,30,-1.25,0"),
        fill(UMBER, stroke("3,12,6 30,18,5 62,9,4 97,15,2.4")),
        line(UMBER, 1, "M31 24 C22 12 40 2 42 14 M74 26 C84 18 78 4 68 10"),
    ],
    [
        mist("3,40,128 3,26,135 74,97,146"),
        FROND("10,20,1.05,0 34,14,1.2,4 90,8,-1.4,0 58,8,-1,6 86,76,-0.9,0"),
        RACEME("19,30,0.95,0 42,48,-1.05,0 70,40,1.55,0"),
        fill(UMBER, stroke("97,26,7 72,14,5.4 42,20,4 22,10,3 3,16,2")),
        line(UMBER, 1, "M68 26 C58 20 72 0 80 10 M42 34 Q42 26 47 20"),
    ],
)
