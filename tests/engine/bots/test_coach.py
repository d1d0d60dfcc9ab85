"""Every reason is checked against the engine, for every legal move and not just the best."""

import re
from itertools import combinations
from pathlib import Path

from koikoi.cli.review import REASONS
from koikoi.engine.bots import choose
from koikoi.engine.bots.coach import hint, reason_for
from koikoi.engine.cards import FACE_VALUE, MONTH
from koikoi.engine.guide import guide
from koikoi.engine.view import view_of
from koikoi.engine.yaku import find_yaku
from tests.engine.bots.stories import decisions, story

DOCS = Path(__file__).parents[3] / "docs" / "cpu.md"


class Facts:
    """What a move really does. Each method checks the reason of that name."""

    def __init__(self, match, move):
        self.match, self.month, self.move = match, match.month, move
        self.seat, self.other = match.turn, 1 - match.turn
        self.after = match.play(move)
        self.step = self.after.month.steps[len(self.month.steps)]
        self.won = (self.step.card, *self.step.took) if self.step.took else ()
        self.hand = self.month.hands[self.seat]
        self.unseen = self.month.hands[self.other] + self.month.deck
        self.in_play = self.unseen + self.hand + self.month.table

    def points(self, seat, yaku, more=()):
        month = self.month
        found = find_yaku(month.captured[seat] + more, month.rules, month.number, month.calls[seat])
        return sum(each.points for each in found if each.key == yaku)

    def lacks(self, seat, yaku, more, pool):
        """The smallest sets of cards from `pool` that would meet the yaku's entry in the guide."""
        entry = next(e for e in guide(self.month.rules, self.month.number) if e["key"] == yaku)
        held, cards = {*self.month.captured[seat], *more}, set(entry["cards"])
        assert not held & set(entry["spoiled_by"])
        for size in range(5):
            enough = len(held & cards) + size >= entry["need"]
            sets = combinations(cards & set(pool) - held, size) if enough else ()
            if found := [each for each in sets if set(entry["required"]) <= held.union(each)]:
                return found
        return []

    def only_move(self):
        return self.month.legal() == (self.move,)

    def completes(self, card, yaku):
        made = self.points(self.seat, yaku, self.won) and not self.points(self.seat, yaku)
        return card in self.won and made

    def extends(self, card, yaku):
        rose = self.points(self.seat, yaku, self.won) > self.points(self.seat, yaku) > 0
        return card in self.won and rose

    def blocks(self, card, yaku, missing):
        ways = self.lacks(self.other, yaku, (), self.in_play + self.won)
        useful = any(card in way and len(way) == missing for way in ways)
        return card in self.won and useful and self.month.hands[self.other]

    def builds(self, card, yaku, missing):
        before = self.lacks(self.seat, yaku, tuple(set(self.won) - {card}), self.in_play + self.won)
        after = self.lacks(self.seat, yaku, self.won, self.in_play)
        nearer = not before or len(before[0]) > missing
        return card in self.won and len(after[0]) == missing and nearer

    def takes(self, card):
        return card in self.won

    def discard(self, card):
        return self.step.card == card and not self.won

    def safe_discard(self, card):
        return self.discard(card) and MONTH[card] not in map(MONTH.get, self.unseen)

    def sets_up(self, card, partner):
        paired = partner in self.hand and partner != card and MONTH[partner] == MONTH[card]
        return self.discard(card) and paired

    def cheap_discard(self, card):
        return self.discard(card) and FACE_VALUE[card] == min(map(FACE_VALUE.get, self.hand))

    def stop(self, points):
        return self.move == "stop" and self.after.month.outcome.points[self.seat] == points

    def stop_wins(self, points):
        return self.stop(points) and self.after.winner == self.seat

    def stop_threat(self, points, yaku):
        now = self.points(self.other, yaku)
        near = any(self.points(self.other, yaku, (card,)) > now for card in self.in_play)
        return self.stop(points) and near

    def koikoi(self, turns):
        return self.move == "koikoi" and turns == len(self.hand)

    def koikoi_behind(self, points):
        stopped = self.match.play("stop")
        not_won = stopped.over and stopped.winner != self.seat
        return self.move == "koikoi" and not_won and self.month.offer().points == points

    def koikoi_chance(self, card, yaku):
        rises = self.points(self.seat, yaku, (card,)) > self.points(self.seat, yaku)
        return self.move == "koikoi" and card in self.in_play and rises


def test_every_reason_is_true_and_documented():
    keys = set()
    for match in decisions(range(70)):
        for move in match.legal():
            reason = reason_for(view_of(match, match.turn), move)
            key = reason.pop("key")
            assert getattr(Facts(match, move), key.replace("-", "_"))(**reason), (key, reason, move)
            assert "{" not in REASONS[key].format(**reason)
            keys.add(key)
    hints = DOCS.read_text().partition("### Hints")[2].partition("###")[0]
    assert keys == set(REASONS) == set(re.findall(r"^\| `([a-z-]+)`", hints, re.M)) - {"key"}


def test_a_hint_is_hards_move_with_its_reason():
    view = story("3c 11d 5c", "3b 11a", theirs="1b 1c 2b 2c")
    assert hint(view, 1, 10) == {
        "move": choose("hard", view, 1, 10),
        "reason": {"key": "blocks", "card": "3b", "yaku": "poetry", "missing": 1},
    }
