"""February: plum blossom, and the bush warbler."""

from ..brush import discs, dots, feathers, leaves, twig
from ..geometry import Shape, along, points, polygon, rosette
from ..palette import CORAL, CRIMSON, GOLD, GREEN, INK, LIME, MOSS, OCHRE, RED, STRAW, WHITE
from ..scenery import AKAYOROSHI, CLOUD, mist
from ..svg import INHERIT, Part, fill, group, inked, layered, line

BLOSSOM = Part(
    "plum",
    inked(INHERIT, rosette(discs("0,-4.7,3.9"), 5), pen=0.55),
    line(CRIMSON, 0.45, rosette("M0 -3 L0 -6", 5, 36)),
    line(STRAW, 0.4, rosette("M0 0 L0 -4", 10, 18)),
    line(STRAW, 1.1, rosette(dots([-4.3j]), 10, 18)),
    fill(GOLD, discs("0,0,1.6")),
)


def _tree(wood: list[str], red: str, pale: str, buds: str) -> str:
    """Branches, with a spur from the nearest wood to every flower and bud."""
    spines = [polygon(points(branch), closed=False) for branch in wood]
    bark = [along(spine, i / 24)[0] for spine in spines for i in range(25)]
    spurs = [_spur(bark, tip) for tip in points(f"{red} {pale} {buds}")]
    lichen = [bark[i] + complex(1.6 if i % 2 else -1.8, 0) for i in (3, 4, 6, 7, 10, 11)]
    return "".join(
        [
            line(INK, 1.2, *spurs),
            inked(INK, twig(*wood), pen=0.45),
            line(LIME, 1.3, dots(lichen)),
            line(INK, 5.2, dots(points(buds))),
            line(RED, 4.2, dots(points(buds))),
            BLOSSOM(pale, CORAL),
            BLOSSOM(red, RED),
        ]
    )


def _spur(bark: list[complex], tip: complex) -> Shape:
    return polygon([min(bark, key=lambda point: abs(point - tip - 5j)), tip], closed=False)


WARBLER = group(
    line(INK, 1.1, "M49 86 L47 96 43 98 M47 96 L50 99 M57 88 L56 98 52 100 M56 98 L59 101"),
    layered(MOSS, feathers("M66 75 L66 80", "M91 90 L87 96", 3, 4.4)),
    inked(GOLD, "M30 52 L20.6 50.4 29 54.6 22 56.6 31 57Z", pen=0.5),
    inked(
        LIME,
        "M29 53 C31 45 42 43 48 50 C53 56 62 60 69 71 L75 82 C66 89 52 93 42 86 "
        "C34 80 31 71 31 63 Q31 59 29 56Z",
    ),
    fill(
        STRAW,
        "M29 56 C36 58 41 60 43 67 C47 78 60 83 72 84 C64 90 52 92.6 42 86 C34 80 31 71 31 63 "
        "Q31 59 29 56Z",
    ),
    fill(GREEN, "M32 48.6 C37 44 44 45 48 50 C53 56 60 59 65 66 L48 64 C47 54 42 47 32 48.6Z"),
    layered(MOSS, feathers("M58 64 L50 72", "M80 80 Q72 85 63 83", 5, 4.6, -0.6)),
    inked(
        GREEN,
        "M45 63 C50 57 60 60 66 69 Q65 73 61 71 Q61 76 56 74 Q55 78 50 75 C46 72 44 67 45 63Z",
        pen=0.5,
    ),
    fill(WHITE, leaves("32,51,45,53,1.6,-1.6")),
    fill(INK, leaves("30,54,44,55,1.2,-0.4"), discs("37,53.8,1.9")),
    line(WHITE, 0.9, dots([36.4 + 53.2j])),
    line(OCHRE, 0.5, "M35 66 L36 70 M38 70 L40 74 M37 76 L40 80 M43 79 L46 82 M49 84 L53 86"),
    at="-13,-8,1.14,0",
)

CARDS = (
    [
        CLOUD(),
        mist("3,30,124 60,97,138"),
        _tree(
            [
                "20,160,11 28,136,9 18,118,7 36,104,5.4 62,108,4 80,98,2.6 95,100,0.6",
                "26,138,5 52,130,3.6 66,140,2.6 90,124,0.8",
                "20,120,4 10,98,2.6 14,76,1.6 9,62,0.4",
                "79,99,2 84,66,1.5 76,42,0.5",
            ],
            "72,118,1.2,10 44,131,1.3,40 14,97,1.05,0 82,54,1.15,25 68,143,1.05,0",
            "14,136,0.9,20 87,130,0.8,0 66,44,0.8,0",
            "10,66 15,76 77,40 90,72 56,118",
        ),
        WARBLER,
    ],
    [
        mist("3,34,66 62,97,104 74,97,111"),
        _tree(
            [
                "72,162,11 58,140,9 34,132,7 18,104,5 24,76,3.4 14,50,2 18,32,0.5",
                "62,144,6 82,124,4 78,88,3 88,60,2 82,22,0.5",
                "34,132,3 18,140,2 8,134,0.5",
            ],
            "20,98,1.25,0 16,54,1.05,30 82,116,1.25,20 84,52,1.1,50 42,138,1.3,15",
            "82,82,0.9,0 17,124,0.85,30",
            "18,34 26,74 82,24 86,35 10,137 70,135",
        ),
        AKAYOROSHI("48,19,1.06,-3"),
    ],
    [
        mist("50,97,58 66,97,65 3,28,112"),
        _tree(
            [
                "24,162,13 38,132,10 28,110,8 50,86,6 46,62,4 64,40,2.6 68,12,0.5",
                "38,132,6 66,120,4 74,98,2.6 90,84,0.6",
                "31,110,4 16,84,2.6 22,60,1.6 18,40,0.4",
                "50,86,2.6 72,72,1.6 84,46,0.4",
            ],
            "60,42,1.3,0 20,76,1.25,30 72,106,1.35,10 44,92,1.2,50 56,136,1.1,20",
            "76,68,0.95,10 17,124,0.9,0 40,50,0.8,30 82,132,0.8,0",
            "68,14 65,26 19,42 23,56 84,47 89,85 40,62",
        ),
    ],
    [
        mist("3,44,34 3,28,41 66,97,130"),
        _tree(
            [
                "101,142,13 70,130,10 64,106,8 38,94,6 32,68,3.6 42,48,2 40,18,0.5",
                "66,110,4.6 80,84,3.2 70,60,2.2 80,26,0.5",
                "72,131,5 46,138,3.4 28,124,2.2 10,128,0.5",
                "38,94,2.6 18,90,1.8 10,68,0.4",
            ],
            "34,66,1.35,20 78,80,1.25,0 34,128,1.3,45 56,104,1.15,30 75,44,1.05,10",
            "17,92,0.9,0 58,144,0.9,20 52,36,0.8,0 56,72,0.8,30",
            "40,20 43,34 80,27 11,70 11,128 48,52 86,106",
        ),
    ],
)
