"""August: the pampas hill, the moon and the geese."""

from ..brush import discs, feathers, leaf, leaves, oval, stroke
from ..geometry import along
from ..palette import ASH, INK, OCHRE, PAPER, RED, SLATE, STRAW, UMBER, WHITE
from ..scenery import FIELD, GOLD_LEAF, mist
from ..svg import INHERIT, Part, fill, inked, layered

_STEM = "M0 0 C0 -14 2 -26 10 -32"
_SILK = [along(_STEM, 0.5 + i / 14) for i in range(8)]
PLUME = Part(
    "plume",
    fill(
        INHERIT,
        stroke("0,0,0.9 1.2,-14,0.8 4.4,-25,0.6 10,-32,0.4"),
        leaves("0,0,-11,-17,1.4,2.6 0,0,16,-12,1.4,-3.6"),
        *(leaf(at, at + way * (7 + 7j), 1.3, -1.6) for at, way in _SILK),
    ),
)


def _hill(crest: str, skyline: str, far: str, near: str) -> str:
    """A dome of wind-combed grass, with plumes on its skyline and its slope."""
    blades = []
    for row in range(5):
        for i in range(14):
            at = along(crest, (i + row % 2 / 2) / 14)[0] + (24 + row * 15 + i * 7 % 4) * 1j
            if at.imag < 166 and 7 < at.real < 84:
                blades.append(leaf(at, at + 12 - 21j, 0.9, -3))
    return "".join(
        [
            PLUME(skyline, INK),
            fill(INK, crest + " L97 157 3 157Z"),
            fill(SLATE, *blades),
            PLUME(far, ASH),
            PLUME(near, STRAW),
        ]
    )


GOOSE = Part(
    "goose",
    layered(UMBER, feathers("M2 2 L8 1", "M6 20 Q16 15 16 5", 5, 4.4), edge=STRAW, pen=0.4),
    inked(UMBER, "M12 -2 L23 -1 21 1 23 3 12 4Z", pen=0.4),
    inked(INHERIT, "M-9 0 C-4 -5 8 -5 17 0 C10 6 -2 8 -9 2Z", pen=0.6),
    fill(WHITE, "M-5 3.4 Q6 3.4 16 0.6 Q6 8 -5 4.4Z"),
    fill(INK, stroke("-6,1,5.6 -13,-0.6,3.4 -19,-3,3.2"), oval(-20.6 - 3.4j, 3.4, 2.5)),
    inked(RED, "M-23.4 -4.6 L-28.4 -3 -23.4 -2.2Z", pen=0.3),
    fill(WHITE, leaves("-17.6,-4.4,-19.6,-1,1.3,0"), discs("-21.4,-3.9,0.55")),
    layered(
        UMBER, feathers("M5 -1 Q0 -6 0 -12", "M15 -6 Q18 -14 17 -25", 6, 4.4), edge=STRAW, pen=0.4
    ),
    inked(INHERIT, "M-4 -1 C-6 -8 -3 -15 7 -19 Q4 -15 6 -13 Q4 -10 7 -8 Q5 -5 8 -2Z", pen=0.45),
)

CARDS = (
    [
        fill(RED, FIELD),
        fill(WHITE, discs("52,50,34")),
        _hill(
            "M3 116 C22 90 70 86 97 110",
            "14,110,0.9,-4 24,104,0.95,4 78,104,0.6,6",
            "54,136,0.8,0",
            "18,156,1,0 66,158,0.9,4",
        ),
    ],
    [
        fill(STRAW, FIELD),
        mist("3,30,84 3,18,91 76,97,56 3,40,26", PAPER),
        _hill(
            "M3 114 C30 98 74 104 97 128",
            "10,114,0.55,0 20,110,0.5,6",
            "42,146,0.8,0",
            "16,156,0.95,0 62,160,0.85,4",
        ),
        GOOSE("68,31,0.98,6", OCHRE),
        GOOSE("35,59,1,6", RED),
        GOOSE("69,88,0.92,6", OCHRE),
    ],
    [
        mist("50,97,30 66,97,37 3,24,56"),
        GOLD_LEAF("72,48,1,0"),
        _hill(
            "M3 100 C20 66 72 64 97 98",
            "24,84,0.8,-4 36,80,1,2",
            "24,126,0.85,0 62,122,0.95,4",
            "14,158,1,0 42,156,1.3,0 70,158,0.95,4",
        ),
    ],
    [
        mist("3,44,44 3,28,51 70,97,20"),
        GOLD_LEAF("24,62,1,0"),
        _hill(
            "M3 118 C22 80 66 62 97 82",
            "58,80,0.7,0 68,78,0.95,2 80,78,0.6,8",
            "42,128,0.9,0 70,116,0.9,0",
            "20,158,1.1,0 58,158,1.25,2",
        ),
    ],
)
