"""March: cherry blossom, and the viewing curtain."""

from ..brush import discs, leaf, leaves, scallop, stroke
from ..geometry import Contour, Shape, along, copies, moved, points, rosette, shape
from ..palette import BLUSH, BROWN, CRIMSON, GOLD, INK, PINK, RED, ROSE, VIOLET, WHITE
from ..scenery import MIYOSHINO, mist
from ..svg import Part, fill, inked, line

_PETALS = rosette("M0 0 C-5 -3 -4 -7 -1.4 -8.4 L0 -7 1.4 -8.4 C4 -7 5 -3 0 0Z", 5)


def _flowers(colour: str, places: str) -> str:
    heart = rosette(leaf(0, -4.2j, 1.1), 5)
    return inked(colour, copies(_PETALS, places), pen=0.42, edge=CRIMSON) + fill(
        RED, copies(heart, places)
    )


FLOWER = Part("sakura", _flowers(BLUSH, "0,0,1,0"))
SPRAY = Part(
    "cherry",
    fill(BROWN, leaves("6,-6,19,-16,5,1 -8,2,-22,8,5,1")),
    fill(ROSE, discs("0,0,12")),
    _flowers(PINK, "-10,-6,1,10 11,3,1,40 -2,11,0.95,25 4,-11,0.95,50"),
    FLOWER("-1,-1,1.12,0"),
)


def _tree(haze: str, wood: list[str], sprays: str, fallen: str) -> str:
    petal = "M0 3 C-3 1 -2.6 -2 -1 -3 L0 -2 1 -3 C2.6 -2 3 1 0 3Z"
    return "".join(
        [
            fill(PINK, scallop(points(haze), 0.3)),
            fill(INK, stroke(*wood)),
            SPRAY(sprays),
            fill(ROSE, copies(petal, fallen)),
        ]
    )


def _curtain() -> str:
    top, hem = "M3 80 Q50 102 97 74", "M3 142 Q50 164 97 136"

    def panel(first: float, last: float) -> Shape:
        a, b = along(top, first)[0], along(top, last)[0]
        c, d = along(hem, last)[0], along(hem, first)[0]
        sides = (
            (b,),
            ((b + c) / 2 - 3 + 6 * last, c),
            ((c + d) / 2 + 2.6j, d),
            ((a + d) / 2 - 3 + 6 * first, a),
        )
        return [Contour(a, sides, True)]

    def stripes(*indices: int) -> Shape:
        return shape(*(panel(i / 9, (i + 1) / 9) for i in indices))

    cord = (
        "M50 94 C36 100 34 86 50 94 C66 84 66 100 50 94 M50 94 Q42 106 43 120 M50 94 Q58 108 58 124"
    )
    return "".join(
        [
            inked(WHITE, stripes(1, 3, 5, 7)),
            inked(RED, stripes(0, 4, 8), pen=0.4),
            inked(VIOLET, stripes(2, 6), pen=0.4),
            inked(INK, "M3 76 Q50 98 97 70 L97 83 Q50 111 3 89Z"),
            line(GOLD, 1, "M3 77.4 Q50 99.4 97 71.4 M3 87.6 Q50 109.6 97 81.6"),
            fill(
                GOLD,
                *(
                    moved(_PETALS, along(top, t)[0] + 2.6j, 0.42)
                    for t in (0.08, 0.21, 0.33, 0.68, 0.8, 0.92)
                ),
            ),
            line(INK, 3, cord),
            line(GOLD, 1.8, cord),
            inked(
                GOLD,
                copies("M-2 0 Q0 -4 2 0 L4 14 Q0 16 -4 14Z", "43,120,1,2 58,124,1,-2"),
                discs("50,94,2.4"),
                pen=0.6,
            ),
            line(
                INK,
                0.45,
                copies("M-2 1.6 L2 1.6 M-1 3 L-1.6 14 M1 3 L1.6 14", "43,120,1,2 58,124,1,-2"),
            ),
        ]
    )


CARDS = (
    [
        fill(GOLD, "M3 110 L97 110 97 157 3 157Z"),
        _tree(
            "6,24 24,10 50,6 76,8 94,22 96,50 94,80 50,96 6,84 4,52",
            ["60,100,9 54,70,6 34,40,3", "55,72,4 70,50,3 80,26,2"],
            "24,26,1,0 56,20,1,70 80,30,0.95,200 42,48,1.05,130 16,58,0.9,250 78,60,1.05,30",
            "30,80,0.9,40",
        ),
        _curtain(),
    ],
    [
        _tree(
            "8,40 22,22 48,30 70,16 92,26 96,56 94,90 92,120 72,142 42,144 14,134 4,104 4,70",
            ["30,160,9 22,120,6 20,70,3", "26,136,5 62,122,4 82,90,3 80,50,2"],
            "20,46,0.9,0 80,34,0.95,70 82,70,0.95,160 17,82,0.95,220 80,108,1,20 20,118,0.95,100 "
            "54,136,1,190",
            "86,142,1,30 36,14,1,-40",
        ),
        MIYOSHINO("52,19,1.06,3"),
    ],
    [
        mist("56,97,20 70,97,27"),
        _tree(
            "4,72 12,48 34,36 56,44 76,42 94,56 97,80 90,100 68,98 48,92 28,106 6,98",
            [
                "62,160,14 66,140,10 52,118,8 44,96,6 28,64,3",
                "60,130,6 74,108,4.4 76,70,2",
                "48,108,4 30,106,2.6 16,90,1",
                "46,100,3 54,84,2 54,60,1",
                "66,142,3 44,140,2 24,130,1",
            ],
            "28,54,1.05,0 72,58,1.05,80 50,68,0.95,150 18,84,1,220 80,88,1,290 24,128,0.85,40",
            "44,150,0.9,100 86,122,1,-30 42,20,1,50",
        ),
        FLOWER("84,138,0.8,0"),
    ],
    [
        mist("3,40,134 3,24,141"),
        _tree(
            "8,34 24,12 52,6 80,8 96,28 96,54 78,60 60,66 42,84 16,88 4,62",
            [
                "102,104,13 82,88,9 66,66,6.4 34,40,3",
                "76,78,5 80,54,3.4 74,26,2",
                "62,62,3.4 42,68,2.4 20,72,1",
                "86,92,4 66,100,2.6 58,122,1",
            ],
            "42,24,1,30 78,26,1.05,100 18,46,0.95,170 54,46,0.9,240 24,76,1,60 60,116,1.05,10",
            "20,110,1,30 32,124,1,100 50,148,1,-30 84,132,1,50",
        ),
        FLOWER("86,58,0.95,20 48,88,0.8,0"),
    ],
)
