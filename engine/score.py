"""What stopping pays: the yaku total, and each bonus on top of it."""

from dataclasses import dataclass
from typing import Literal

from .rules import Rules
from .yaku import Yaku, total


@dataclass(frozen=True, slots=True)
class Bonus:
    key: Literal["seven", "opponent-called", "own-calls"]
    times: int = 1
    plus: int = 0

    def __str__(self) -> str:
        return f"{f'+{self.plus}' if self.plus else f'x{self.times}'} {self.key}"


@dataclass(frozen=True, slots=True)
class Score:
    yaku: tuple[Yaku, ...]
    bonuses: tuple[Bonus, ...] = ()

    @property
    def points(self) -> int:
        points = total(self.yaku)
        for bonus in self.bonuses:
            points = points * bonus.times + bonus.plus
        return points

    def __str__(self) -> str:
        return ", ".join(map(str, self.yaku + self.bonuses)) or "no yaku"

    def __repr__(self) -> str:
        return f"<Score {self.points}: {self}>"


def score(yaku: tuple[Yaku, ...], rules: Rules, own_calls: int, opponent_calls: int) -> Score:
    bonuses = []
    if rules.double_at_seven and total(yaku) >= 7:
        bonuses.append(Bonus("seven", times=2))
    if rules.call_bonus == "opponent" and opponent_calls:
        bonuses.append(Bonus("opponent-called", times=2))
    if rules.call_bonus == "own" and own_calls >= 4:
        bonuses.append(Bonus("own-calls", times=own_calls - 2))
    elif rules.call_bonus == "own" and own_calls:
        bonuses.append(Bonus("own-calls", plus=own_calls))
    return Score(yaku, tuple(bonuses))
