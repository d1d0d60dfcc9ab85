"""Each scenario runs its own servers, and returns its figures."""

from . import cost, crowd, flat, scale, spread, thinkers

SCENARIOS = {
    "cost": cost.run,
    "scale": scale.run,
    "flat": flat.run,
    "crowd": crowd.run,
    "spread": spread.run,
    "thinkers": thinkers.run,
}
