import json
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from koikoi.engine.cards import DECK, FACE_VALUE, MONTH
from koikoi.engine.errors import Illegal
from koikoi.engine.reader import read_record
from koikoi.engine.shuffle import commitment, dealer_draw, month_seed, shuffled

PROVEN = Path(__file__).parents[2] / "seeds" / "three-months.json"
SEEDS = [sha256(bytes([a, b])).digest() for a in range(60) for b in range(80)]


def test_a_seed_reveals_earlier_seeds_and_no_later_one():
    secret = bytes(32)
    chain = [commitment(secret)] + [month_seed(secret, month) for month in range(1, 13)]
    assert [sha256(seed).digest() for seed in chain[1:]] == chain[:-1]
    assert secret not in chain


def test_either_players_entropy_changes_the_shuffle():
    entropies = [("", ""), ("aa", ""), ("", "aa"), ("aa", "ab")]
    assert len({tuple(shuffled(SEEDS[0], each, "deal:0")) for each in entropies}) == 4


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(
        pair for seed in SEEDS for pair in enumerate(shuffled(seed, ("", ""), "deal:0"))
    )
    expected = len(SEEDS) / 48
    chi_square = sum(
        (counts[at, card] - expected) ** 2 / expected for at in range(48) for card in DECK
    )
    assert 2000 < chi_square < 2520  # 48 × 47 on average, give or take 68


def test_the_earlier_month_deals_then_the_higher_card_then_they_draw_again():
    redrawn = 0
    for seed in SEEDS[:600]:
        dealer, draws = dealer_draw(seed, ("", ""))
        own, other = draws[-1][dealer], draws[-1][1 - dealer]
        assert MONTH[own] < MONTH[other] or (
            MONTH[own] == MONTH[other] and FACE_VALUE[own] > FACE_VALUE[other]
        )
        for first, second in draws[:-1]:
            redrawn += 1
            assert (MONTH[first], FACE_VALUE[first]) == (MONTH[second], FACE_VALUE[second])
    assert redrawn


def swap_undrawn_cards(record):
    *rest, one, two = record["months"][1]["deck"].split()
    record["months"][1]["deck"] = " ".join([*rest, two, one])


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda r: r["months"][1].update(seed="00" * 32), "month 2: the seed does not match"),
        (lambda r: r["shuffle"].update(commitment="00" * 32), "month 1: the seed does not match"),
        (lambda r: r["shuffle"].update(entropy=["00", "00"]), "month 1: the deal is not"),
        (swap_undrawn_cards, "month 2: the deal is not"),
        (lambda r: r["months"][2].pop("seed"), "month 3: .* needs its seed"),
        (lambda r: r.pop("shuffle"), "is missing"),
    ],
)
def test_a_tampered_proof_fails(tamper, cause):
    assert read_record(PROVEN.read_bytes()).proof
    record = json.loads(PROVEN.read_text())
    tamper(record)
    with pytest.raises(Illegal, match=cause):
        read_record(json.dumps(record).encode())
