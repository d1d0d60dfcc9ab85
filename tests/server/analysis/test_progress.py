import asyncio
import json
from collections import Counter

from tests.studying import first_move, follow_lesson
from tests.wire import ONE_MONTH, play_out, seated


def yaku_of(view):
    return Counter(
        key for row in view["sheet"] if row["winner"] == view["you"] for key in row["yaku"]
    )


async def test_yaku_are_collected_from_before_and_after_the_first_look(club, join):
    pair = await join(club[0]), await join(club[1])
    await follow_lesson(pair[0])
    made, points = [Counter(), Counter()], [[0], [0]]
    for _ in range(2):
        await seated(*pair, {"hand_yaku": False})
        for seat, view in enumerate(await play_out(first_move, *pair)):
            made[seat] += yaku_of(view)
            points[seat] += [row["points"][seat] for row in view["sheet"]]
            progress = await pair[seat].request("progress")
            assert progress["yaku"] == made[seat]
            assert (progress["best_month"] or {"points": 0})["points"] == max(points[seat])
    assert made[0] + made[1]


async def test_a_reviewed_match_joins_its_players_accuracy_until_they_are_forgotten(club, join):
    player, other, stranger = [await join(club[0]) for _ in range(3)]
    await play_out(first_move, *await seated(player, other, ONE_MONTH))
    room = player.room
    assert (await player.request("progress"))["unreviewed"] == [{"room": room, "months": 1}]

    await stranger.request("review", room=room, month=1)
    assert (await stranger.request("progress"))["matches"] == []
    for _ in range(2):
        review = (await player.request("review", room=room, month=1))["review"]
    progress = await player.request("progress")
    kinds = [each["kind"] for each in review["decisions"] if each["seat"] == 0 and each["mistake"]]
    [match] = progress["matches"]
    assert (match["accuracy"], match["mistakes"]) == (review["accuracy"][0], len(kinds))
    assert +Counter(progress["mistakes"]) == Counter(kinds) and progress["unreviewed"] == []

    exported = json.loads((await player.request("export"))["data"])
    assert exported["training"]["matches"][0]["room"] == room
    token = player.token
    await player.request("forget")
    again = await join(club[1], token=token)
    assert json.loads((await again.request("export"))["data"])["training"] is None


async def test_a_review_that_ends_after_a_deletion_brings_nothing_back(club, join):
    player, other = await join(club[0]), await join(club[0])
    await play_out(first_move, *await seated(player, other, ONE_MONTH))
    await asyncio.gather(
        player.request("review", room=player.room, month=1), player.request("forget")
    )
    assert json.loads((await player.request("export"))["data"])["training"] is None
