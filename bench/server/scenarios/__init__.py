"""Each scenario runs its own servers, and returns its figures."""

from . import archive, cost, crowd, flat, scale, spread, stores, thinkers, visitor

SCENARIOS = {
    "cost": cost.run,
    "stores": stores.run,
    "archive": archive.run,
    "scale": scale.run,
    "flat": flat.run,
    "crowd": crowd.run,
    "spread": spread.run,
    "thinkers": thinkers.run,
    "visitor": visitor.run,
}
