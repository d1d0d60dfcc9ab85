"""What the months share: the paper, the rim, ribbons, mist and clouds."""

from .brush import dots
from .geometry import Shape, copies, moved, points, rows
from .lettering import column
from .palette import AZURE, BLUE, CORAL, GOLD, INK, MIST, PAPER, RED
from .svg import INHERIT, Part, fill, inked, line

FIELD = "M3 3 L97 3 97 157 3 157Z"
"""The picture's area. Its edge lies under the rim."""

SHEET = Part("paper", fill(PAPER, FIELD))
RIM = Part(
    "rim",
    line(
        INK,
        4,
        "M7 2 L93 2 C95.8 2 98 4.2 98 7 L98 153 C98 155.8 95.8 158 93 158 L7 158 "
        "C4.2 158 2 155.8 2 153 L2 7 C2 4.2 4.2 2 7 2Z",
    ),
)


def mist(bands: str, colour: str = MIST) -> str:
    """Round-ended bands of haze, one for each "left,right,y". They stop under the rim."""
    spines = (f"M{max(left, 5)} {y} L{min(right, 95)} {y}" for left, right, y in rows(bands))
    return line(colour, 8, *spines)


GOLD_LEAF = Part(
    "gold-leaf",
    fill(
        GOLD,
        copies(
            "M-1 -1 L1 -1 1 1 -1 1Z",
            "0,0,1.2,20 6,-3,0.7,60 -6,2,0.6,40 10,2,0.9,10 3,5,0.5,70 -11,-1,0.8,55 15,-1,0.5,30",
        ),
    ),
)
CLOUD = Part(
    "cloud",
    inked(
        RED,
        "M36 3 L96 3 96 33 76 33 C69 33 69 25 76 25 L80 25 C83.6 25 83.6 21 80 21 L54 21 "
        "C47 21 47 13 54 13 L58 13 C61.6 13 61.6 9.4 58 9.4 L38 9.4 Q33 9 33 3Z",
        pen=1,
        edge=GOLD,
    ),
    GOLD_LEAF("80,12,0.8,0"),
)

_SLIP = "M-11 0 L11 -2 C9 28 14.5 62 11.5 93 L-11.5 96 C-8 62 -13.5 30 -11 0Z"
_RIBBON = Part(
    "ribbon",
    line(PAPER, 3.6, _SLIP),
    inked(INHERIT, _SLIP, pen=0.8),
    line(GOLD, 1.1, "M0 1.5 C-3 -3 -2 -7 1 -10 C4 -7 3 -3 0 1.5"),
)
_SHEEN = "M-8 5 C-10 30 -5 60 -8 91 C-2.5 62 -7.5 32 -8 5Z"
_FLECKS = dots(points("-6,84 -2,88 3,85 7,88 6,81 -6,90 0,81 7,4 3,6 7,9"))


def _poem(name: str, letters: Shape) -> Part:
    border = "M-9.4 1.6 L9.3 -0.1 C7.5 28 12.8 62 10 91.6 L-9.7 94.1 C-6.6 62 -11.8 30 -9.4 1.6Z"
    return Part(name, _RIBBON(colour=RED), line(GOLD, 0.7, border), fill(INK, letters))


AKAYOROSHI = _poem("akayoroshi", moved(column("あかよろし"), -0.8 + 5j, 0.97, -1.4))
MIYOSHINO = _poem("miyoshino", moved(column("みよしの", 20.5), -0.8 + 7j, 1.02, -1.4))
RED_RIBBON = Part("plain", _RIBBON(colour=RED), fill(CORAL, _SHEEN))
BLUE_RIBBON = Part("blue", _RIBBON(colour=BLUE), fill(AZURE, _SHEEN), line(GOLD, 1.2, _FLECKS))
