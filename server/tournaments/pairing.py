"""Who plays whom in a tournament's next round."""

import random
from itertools import combinations

from .standings import standings
from .tournament import Pairing, Tournament

_BYE = ""
# The cost of a second meeting or bye: more than any sum of score gaps.
_REPEAT = 10**9


def is_slow(event: Tournament) -> bool:
    """Whether the pairing needs a matching, which takes seconds for a full field."""
    return event.system == "swiss" and len(event.active) > 2


def next_round(event: Tournament, seed: str) -> list[Pairing]:
    """Pairings still without their rooms. Byes and walkovers are already done."""
    order = [entrant.player for entrant in event.entrants]
    random.Random(seed).shuffle(order)
    pairs = _swiss(event, order) if event.system == "swiss" else _circle(order, len(event.pairings))
    active, pairings = set(event.active), []
    for pair in pairs:
        here = [player for player in pair if player in active]
        if len(here) == 2:
            pairings.append(Pairing(players=pair))
        elif here and _BYE in pair:
            pairings.append(Pairing(players=(here[0],), done=True, winner=here[0]))
        elif here:
            pairings.append(Pairing(players=pair, done=True, winner=here[0], forfeit="withdrawn"))
    return sorted(pairings, key=lambda pairing: pairing.done)


def _circle(order: list[str], round_index: int) -> list[tuple[str, str]]:
    """The round robin's circle method: one stays put while the rest move round."""
    fixed, *rest = order + [_BYE] * (len(order) % 2)
    circle = [fixed, *rest[round_index:], *rest[:round_index]]
    return [(circle[seat], circle[-1 - seat]) for seat in range(len(circle) // 2)]


def _swiss(event: Tournament, order: list[str]) -> list[tuple[str, str]]:
    """The cheapest full matching: no second meeting or bye if avoidable, then like scores."""
    if not is_slow(event):
        first, second = (each for each in order if each in event.active)
        return [(first, second)]
    import networkx  # slow to import, and only tournaments need it

    points = {row.player: row.points for row in standings(event)} | {_BYE: -1.0}
    past = [each for pairs in event.pairings for each in pairs]
    met = {frozenset(each.players) for each in past}
    met |= {frozenset((each.winner, _BYE)) for each in past if each.unplayed and each.winner}
    active = set(event.active)
    players = sorted((each for each in order if each in active), key=lambda each: -points[each])
    players += [_BYE] * (len(players) % 2)
    graph: networkx.Graph[int] = networkx.Graph()
    for (one, first), (two, second) in combinations(enumerate(players), 2):
        gap = int(2 * (points[first] - points[second]))
        cost = _REPEAT * (frozenset((first, second)) in met) + gap**2
        graph.add_edge(one, two, weight=cost)
    matching = sorted(sorted(pair) for pair in networkx.min_weight_matching(graph))
    return [(players[one], players[two]) for one, two in matching]
