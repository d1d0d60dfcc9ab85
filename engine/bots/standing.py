"""How the match stands for one seat, and so what this month's points are worth."""

from math import inf, sqrt
from typing import NamedTuple

from ..score import score
from ..view import View
from ..yaku import find_yaku

CALL_VARIANCE = 0.8  # the variance of the margin after a call, as a share of a whole month's


def offer(view: View) -> int:
    """What the viewer scores by stopping now."""
    own, other = view.calls[view.you], view.calls[1 - view.you]
    yaku = find_yaku(view.captured[view.you], view.rules, view.month, own > 0)
    return score(yaku, view.rules, own, other).points


class Standing(NamedTuple):
    own: int
    other: int
    months_after: int
    staked: bool
    dealing: bool

    @classmethod
    def of(cls, view: View) -> "Standing":
        you, rules = view.you, view.rules
        left = rules.months - view.month
        return cls(
            view.scores[you], view.scores[1 - you], left, rules.stake > 0, view.dealer == you
        )

    def lead(self, margin: int) -> int:
        """The lead after this month ends with `margin`: positive if the viewer scored it."""
        return self.own - self.other + margin * (2 if self.staked else 1)

    def ends(self, margin: int) -> bool:
        broke = self.staked and (margin >= self.other or -margin >= self.own)
        return broke or not self.months_after

    def wins(self, margin: int) -> bool:
        return self.ends(margin) and self.lead(margin) > 0

    def must_play_on(self, points: int) -> bool:
        """Whether stopping for `points` would lose the match."""
        return self.ends(points) and self.lead(points) < 0

    def bar(self, points: int) -> float:
        """The margin that playing on must promise, to be as good as stopping for `points`."""
        if self.ends(points):
            return self.lead(points) * inf if self.lead(points) else points
        # Playing on widens the match's spread, which suits whoever is behind.
        ahead = self.lead(points) / (2 if self.staked else 1)
        return points + ahead * (sqrt(1 + CALL_VARIANCE / self.months_after) - 1)

    def opposite(self) -> "Standing":
        return self._replace(own=self.other, other=self.own, dealing=not self.dealing)
