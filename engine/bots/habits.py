"""What the opponent's past moves say about their hand.

A player is modelled as picking a move in proportion to its appeal, or now and then on a whim. So
a hand is unlikely if it would have offered something more appealing than what was played. There
are two kinds of player, and the moves also say which this one is. playouts/habits.h does the
sums, and tools/networks/habits.py fits the weights.
"""

from typing import NamedTuple


class Habit(NamedTuple):
    # The logarithm of a move's appeal, for each unit of its traits: its value by the network, in
    # mean margins; whether it is a contested capture, or one that could wait; the finery of what
    # it wins, and of what it lays in the opponent's reach; whether it lays a card out of reach.
    weights: tuple[float, ...]
    calling: float  # likewise for what a call gains over stopping
    whim: float
    share: float  # of all opponents, before any move is seen

    def in_points(self, swing: float) -> "Habit":
        """For rules whose mean margin is `swing` points."""
        value, *rest = self.weights
        return self._replace(weights=(value / swing, *rest), calling=self.calling / swing)


EXPERT = Habit((24.14, 1.5, 0.79, 0.06, 0.01, 0.75), 9.77, 0.011, 0.5)
PERSON = Habit((11.46, 1.59, 2.4, 0.34, -0.43, 0.26), 1.89, 0.009, 0.5)
