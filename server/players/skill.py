"""A rating, by OpenSkill's Plackett-Luce model."""

from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_SCALE = 40


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        """The skill that the player very likely has at least, on a scale that starts at 1000."""
        return round(1000 + _SCALE * (self.mu - 3 * self.sigma))

    @property
    def rating(self) -> int | None:
        return self.points if self.games else None

    def without(self, games: int, points: int) -> "Skill":
        """As if so many games, which gained so many points, had not been played."""
        left = self.games - games
        return Skill(self.mu - points / _SCALE, self.sigma, left) if left > 0 else Skill()


def rate(first: Skill, second: Skill, winner: int | None) -> tuple[Skill, Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in (first, second)]
    (one,), (two,) = _MODEL.rate(teams, ranks=[float(winner == 1), float(winner == 0)])
    return Skill(one.mu, one.sigma, first.games + 1), Skill(two.mu, two.sigma, second.games + 1)
