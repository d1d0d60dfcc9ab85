import asyncio
import csv
import io
import random
from collections import Counter
from itertools import combinations

import pytest

from koikoi.server.refusal import Refusal
from koikoi.server.tournaments import entries, steering
from koikoi.server.tournaments.pairing import next_round
from koikoi.server.tournaments.standings import standings, standings_csv
from koikoi.server.tournaments.tournament import Entrant, Pairing, Tournament
from tests.wire import ONE_MONTH, get, refused


def event_of(names, system="swiss", **fields):
    entrants = tuple(Entrant(player=f"p{n}", name=name, bot=False) for n, name in enumerate(names))
    plan = {
        "name": "Cup",
        "rules": {},
        "clock": 60,
        "wait": 60,
        "organiser": "boss",
        "rounds": None,
    }
    return Tournament(system=system, entrants=entrants, **plan | fields)


def run(event, seed, after_round=lambda event: event):
    rng, event = random.Random(seed), steering.start(event, 0)
    for _ in range(event.rounds):
        played = [
            each if each.done else each.replace(done=True, winner=rng.choice([*each.players, None]))
            for each in next_round(event, str(seed))
        ]
        assert Counter(p for each in played for p in each.players if p in event.active) == Counter(
            event.active
        )
        event = after_round(event.replace(pairings=(*event.pairings, tuple(played))))
    return event


def meetings(event):
    return Counter(frozenset(each.players) for pairs in event.pairings for each in pairs)


@pytest.mark.parametrize("size", [2, 3, 5, 8, 9, 16, 33])
def test_swiss_never_repeats_a_meeting_or_a_bye(size):
    for seed in range(5):
        event = run(event_of(["x"] * size), seed)
        assert set(meetings(event).values()) == {1}
        assert 2 ** (len(event.pairings) - 1) < size <= 2 ** len(event.pairings)


def test_swiss_pairs_like_scores_and_gives_the_bye_to_the_lowest():
    first = [("p0", "p1"), ("p2", "p3"), ("p4",)]
    pairs = tuple(Pairing(players=pair, done=True, winner=pair[0]) for pair in first)
    event = event_of(["x"] * 5, pairings=(pairs,))
    *games, bye = next_round(event, "seed")
    assert bye.players in (("p1",), ("p3",))
    assert any(set(game.players) <= {"p0", "p2", "p4"} for game in games)


@pytest.mark.parametrize("size", [2, 5, 6])
def test_in_a_round_robin_everybody_meets_once(size):
    event = run(event_of(["x"] * size, "round-robin"), 0)
    everybody = [frozenset(pair) for pair in combinations(event.active, 2)]
    byes = [frozenset([player]) for player in event.active] * (size % 2)
    assert meetings(event) == Counter(everybody + byes)


@pytest.mark.parametrize(("system", "walkovers"), [("swiss", 0), ("round-robin", 4)])
def test_a_withdrawn_player_plays_no_more(system, walkovers):
    event = run(event_of(["x"] * 6, system), 0, lambda event: entries.withdraw(event, "boss", "p0"))
    later = [each for pairs in event.pairings[1:] for each in pairs if "p0" in each.players]
    assert [each.forfeit for each in later] == ["withdrawn"] * walkovers


def test_points_and_tie_breaks():
    def game(first, second, scores, winner, **more):
        return Pairing(players=(first, second), done=True, scores=scores, winner=winner, **more)

    rounds = (
        (game("p0", "p1", (9, 2), "p0"), game("p2", "p3", (4, 4), None)),
        (game("p0", "p2", (0, 5), "p2"), game("p1", "p3", (0, 0), None, forfeit="no-show")),
    )
    table = standings(event_of(["x"] * 4, pairings=rounds))
    assert [(row.rank, row.player, *row.merit) for row in table] == [
        (1, "p2", 1.5, 1.5, 1.25, 5),
        (2, "p0", 1, 1.5, 0, 2),
        (3, "p3", 0.5, 2, 0.75, 0),
        (4, "p1", 0, 1, 0, -7),
    ]


def test_giving_up_while_ahead_earns_no_margin():
    game = Pairing(players=("p0", "p1"), done=True, scores=(9, 0), winner="p1", forfeit="resign")
    assert [row.margin for row in standings(event_of("ab", pairings=((game,),)))] == [0, 0]


def test_whoever_won_by_a_no_show_does_not_also_get_the_bye():
    first = (
        Pairing(players=("p0", "p1"), done=True, winner="p0", forfeit="no-show"),
        Pairing(players=("p2", "p3"), done=True, winner="p2"),
        Pairing(players=("p4",), done=True, winner="p4"),
    )
    event = event_of("abcde", pairings=(first,), status="running")
    for gone in ("p1", "p3"):
        event = entries.withdraw(event, gone, gone)
    assert {next_round(event, str(seed))[-1].players for seed in range(9)} == {("p2",)}


def test_a_player_may_return_unless_the_organiser_removed_them():
    event = steering.start(event_of("abc"), 0)
    event = entries.withdraw(entries.withdraw(event, "p0", "p0"), "boss", "p1")
    assert entries.enter(event, event.entrants[0]).active == ["p0", "p2"]
    with pytest.raises(Refusal, match="removed you"):
        entries.enter(event, event.entrants[1])


async def test_nobody_waits_at_a_table_for_a_withdrawn_player(club, join):
    boss, leaver = await join(club[0]), await join(club[1])
    code = (await boss.request("organise", name="Cup", system="swiss", wait=1800))["tournament"]
    for player in (boss, leaver):
        await player.request("enter", tournament=code)
    await boss.request("follow", tournament=code)
    await boss.request("start", tournament=code)
    await boss.wait_for(lambda: boss.feed["view"]["your_room"])
    await boss.request("withdraw", tournament=code, player=leaver.player)
    await boss.wait_for(lambda: boss.feed["view"]["status"] == "over")
    assert boss.feed["view"]["pairings"][0][0]["winner"] == boss.player


def test_names_stay_text_in_the_csv():
    risky = ["=1+1", "+1", "-1", "@a", "007", "1-2", "Mar 1", "TRUE", "＝1"]
    plain = ['Aki "the ace", Jr', "れん", "Marta", ""]
    text = standings_csv(event_of(risky + plain))
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert [row["name"] for row in rows] == [f"'{name}" for name in risky] + plain


def test_a_full_or_started_tournament_takes_nobody():
    late = Entrant(player="late", name="", bot=False)
    with pytest.raises(Refusal, match="full, at 24"):
        entries.enter(event_of(["x"] * 24, "round-robin"), late)
    with pytest.raises(Refusal, match="already started"):
        entries.enter(steering.start(event_of("ab"), 0), late)


async def test_a_round_robin_survives_a_restart_of_the_embedded_server(servers, join, anyhow):
    async def compete(player):
        while True:
            await player.wait_for(
                lambda: (
                    player.feed["view"]["status"] == "over"
                    or player.feed["view"]["your_room"] not in (None, player.room)
                )
            )
            if player.feed["view"]["status"] == "over":
                return
            await player.sit(player.feed["view"]["your_room"])
            await player.play(anyhow)

    server = servers.start()
    boss, *others = players = [await join(server.url, name=name) for name in "ABC"]
    code = (await boss.request("organise", name="Cup", system="round-robin", rules=ONE_MONTH))[
        "tournament"
    ]
    with refused("illegal", "at least 2"):
        await boss.request("start", tournament=code)
    for player in players:
        await player.request("enter", tournament=code)
        await player.request("follow", tournament=code)
    with refused("forbidden"):
        await others[0].request("start", tournament=code)
    with refused("forbidden"):
        await others[0].request("withdraw", tournament=code, player=boss.player)
    await boss.request("start", tournament=code)
    competing = asyncio.gather(*map(compete, players))
    await boss.wait_for(lambda: boss.feed["view"]["round"] >= 2)
    server.kill()
    await asyncio.to_thread(server.start)
    await competing

    table = boss.feed["view"]["standings"]
    assert sum(row["points"] for row in table) == 6 and {row["byes"] for row in table} == {1}
    exported = csv.DictReader(
        io.StringIO(get(f"{server.url}/e/{code}/standings.csv")[2].decode("utf-8-sig"))
    )
    assert [row["name"] for row in exported] == [row["name"] for row in table]
