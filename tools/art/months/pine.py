"""January: pines, and the crane."""

from ..brush import discs, dots, feathers, leaf, leaves, stroke
from ..geometry import copies, points, polar, polygon, shape
from ..palette import ASH, BROWN, GOLD, GREEN, INK, PINE, RED, WHITE
from ..scenery import AKAYOROSHI, GOLD_LEAF, mist
from ..svg import Part, fill, group, inked, layered, line


def _tufts(places: str) -> str:
    spikes = [polar(0.76 if i % 2 else 1.04, -102 + i * 6.8) for i in range(31)]
    needles = shape(*(leaf(polar(0.15, a), polar(0.84, a), 0.06) for a in range(-81, 82, 18)))
    return fill(PINE, copies(polygon([*spikes, 0.3j]), places)) + fill(
        GREEN, copies(needles, places)
    )


BOUGH = Part(
    "pine",
    inked(GOLD, leaves("0,-12,0,-25,2,0 -1,-12,-5,-22,1.6,0 1,-12,5,-22,1.6,0"), pen=0.4),
    fill(PINE, "M-19 4 Q-14 -12 0 -13 Q14 -12 19 4 Q0 8 -19 4Z"),
    _tufts("0,-4,14,0"),
    _tufts("-10,3,12.5,0 10,3,12.5,0"),
    line(GOLD, 1.8, dots(points("0,-4 -10,3 10,3"))),
)
BANK = fill(PINE, "M3 157 L3 147 Q26 139 50 148 Q74 142 97 146 L97 157Z")


def _trunks(*spines: str) -> str:
    return inked(BROWN, stroke(*spines))


CRANE = group(
    line(
        INK,
        1.5,
        "M52 106 L53 126 51 146 M45 147 L51 146 56 147 M60 106 L66 122 49 129 45 134 M49 129 "
        "L48 136",
    ),
    layered(INK, feathers("M70 88 L58 104", "M92 108 Q90 126 72 126", 7, 6, -2), edge=ASH, pen=0.4),
    inked(
        WHITE,
        "M33 86 C33 74 46 69 57 73 C70 77 79 90 82 106 C70 114 52 114 42 104 C36 99 33 93 33 86Z",
        stroke("43,90,17 35,76,11 38,62,8 47,50,6.6 50,39,6.2 46,31,7.6"),
        "M51 35 C52 26 44 24 38 28 L35 31 40 35Z",
    ),
    fill(
        INK,
        "M35 29.6 L41 29 C43 34 49 34 50.4 40 C51.6 46 50 52 44.6 58 L41 60 37.4 56 "
        "C42 50 46.6 46 46.6 41 C46 36 40 36 35 32Z",
    ),
    inked(GOLD, "M37 29 L19 28.6 36.4 32.6Z", pen=0.5),
    inked(RED, "M38 28 Q42 24.6 47 27 Q43 29.6 38 28Z", pen=0.4),
    line(WHITE, 2, dots([41.2 + 31.2j])),
    line(INK, 1.1, dots([41.1 + 31.2j])),
    layered(WHITE, feathers("M63 82 L48 96", "M85 106 Q78 115 62 114", 6, 6.4, -1)),
    layered(WHITE, feathers("M58 78 L44 90", "M76 92 Q70 103 54 104", 6, 6, -1)),
    fill(WHITE, "M42 82 C46 74 56 74 63 80 Q60 92 46 96Z"),
    line(
        INK,
        0.55,
        "M46 94 C40 86 44 79 50 78 M51 84 Q56 87 55 81 M50 90 Q56 93 55 86 M57 86 Q63 88 60 82",
    ),
    at="100,0,-1,0",
)

CARDS = (
    [
        mist("3,26,62 3,40,69"),
        GOLD_LEAF("16,50,1,0"),
        fill(RED, discs("58,43,35")),
        _trunks("90,150,4 88,125,3 90,96,2"),
        BOUGH("90,100,0.7,0 85,118,0.85,0"),
        BANK,
        CRANE,
        BOUGH("80,138,1,0 18,147,0.85,0 70,154,0.75,0"),
    ],
    [
        mist("56,97,20 70,97,27 3,30,52"),
        _trunks("16,152,6 20,115,4 17,76,2", "82,152,6 80,105,4 83,60,2"),
        BOUGH(
            "83,58,0.7,0 80,79,0.9,0 82,103,1,0 18,80,0.75,0 19,102,0.95,0 22,126,1.1,0 "
            "76,129,1.15,0"
        ),
        BANK,
        BOUGH("48,148,1.1,0"),
        AKAYOROSHI("54,19,1.06,4"),
    ],
    [
        mist("56,97,30 70,97,37 3,36,84"),
        _trunks("36,152,9 30,120,7 39,85,5 35,46,3", "80,152,5 78,125,4 80,100,2"),
        BOUGH(
            "35,44,0.85,0 39,66,1.1,0 30,91,1.2,0 79,98,0.8,0 46,113,0.95,0 77,122,1,0 18,127,0.9,0"
        ),
        BANK,
        BOUGH("62,146,1.1,0"),
    ],
    [
        mist("3,40,44 3,26,51 64,97,112"),
        _trunks(
            "60,154,11 72,128,9 58,102,7 68,76,5 68,50,3",
            "60,104,4 44,96,3 26,94,2",
            "22,152,4 20,140,3 22,126,2",
        ),
        BOUGH("68,48,0.9,0 54,68,0.9,0 78,74,1,0 28,90,1.1,0 80,102,0.85,0 22,123,0.85,0"),
        BANK,
        BOUGH("30,144,1.15,0 82,143,0.85,0"),
    ],
)
