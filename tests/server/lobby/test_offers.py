"""Challenges, rematches and friends."""

import asyncio

import pytest

from tests.wire import close, dealt, inbox_is, refused, seated


async def friends(client):
    return (await client.request("friends"))["friends"]


async def test_friends_are_listed_with_the_score_and_challenged_on_the_last_terms(club, join):
    aki, ren = await join(club[0], name="Aki"), await join(club[1], name="Ren")
    for loser in (ren, ren, aki):
        await seated(aki, ren, days=5)
        await loser.resign()
    [friend] = await friends(aki)
    shown = {key: friend[key] for key in ("name", "here", "won", "lost", "drawn", "days")}
    assert shown == {"name": "Ren", "here": True, "won": 2, "lost": 1, "drawn": 0, "days": 5}
    await close(ren)
    while (await friends(aki))[0]["here"]:
        await asyncio.sleep(0.05)

    terms = {key: friend[key] for key in ("player", "rules", "days")}
    other_tab = await join(club[1], token=aki.token)
    replies = await asyncio.gather(*(tab.request("challenge", **terms) for tab in (aki, other_tab)))
    [room] = {reply["room"] for reply in replies}
    with refused("full"):
        await (await join(club[0])).sit(room)
    ren = await join(club[1], token=ren.token)
    await ren.request("inbox")
    await ren.wait_for(lambda: ren.inbox)
    assert (ren.inbox[0]["kind"], ren.inbox[0]["room"]) == ("challenge", room)
    assert (await ren.request("peek", room=room))["offer"] == "challenge"
    await ren.sit(room)
    assert (ren.view["status"], ren.view["days"], ren.view["rules"]["months"]) == ("playing", 5, 1)


async def test_a_challenge_can_be_replaced_declined_and_blocked(club, join):
    aki, ren = await join(club[0], name="Aki"), await join(club[1], name="Ren")
    for player in (aki, ren):
        await player.request("inbox")
    await aki.challenge(ren.player, clock=30)
    room = await aki.challenge(ren.player, clock=60)
    await inbox_is(ren, ("challenge", room))
    with refused("illegal"):
        await aki.request("decline", room=room)
    await aki.request("leave")
    while (await ren.request("peek", room=room))["present"][0]:
        pass
    for _ in range(2):
        await ren.request("decline", room=room)
    await inbox_is(aki, ("result", room))
    assert aki.inbox[0]["card"]["declined"]

    await inbox_is(ren, ("challenge", await aki.challenge(ren.player)))
    await ren.request("block", player=aki.player)
    await inbox_is(ren)
    assert [each["blocked"] for each in await friends(ren)] == [True] and await friends(aki) == []
    with refused("forbidden", "takes no offers"):
        await aki.challenge(ren.player)
    with refused("forbidden", "takes no offers"):
        await aki.sit(await ren.create())
    await ren.request("block", player=aki.player, blocked=False)
    await aki.challenge(ren.player)
    with refused("not_found"):
        await aki.challenge("nobody")
    with refused("illegal"):
        await aki.challenge(aki.player)


async def test_a_blocked_player_is_not_told_that_you_are_here(club, join):
    aki, ren = await join(club[0]), await join(club[0], name="Ren")
    await seated(aki, ren)
    await aki.resign()
    for blocked in (False, True):
        await ren.request("block", player=aki.player, blocked=blocked)
        [row], page = await friends(aki), await aki.request("player", player=ren.player)
        assert row["here"] == page["here"] == (not blocked)


@pytest.mark.parametrize("ending", ["cancel", "decline", "resign"])
async def test_after_a_rematch_is_called_off_either_can_offer_again(club, join, ending):
    aki, ren = await join(club[0]), await join(club[1])
    await seated(aki, ren)
    await aki.resign()
    old = aki.room
    first = await aki.sit((await aki.request("rematch", room=old))["room"])
    await ren.wait_for(lambda: ren.view["rematch"] == first)
    await (ren if ending == "decline" else aki).request(ending, room=first)
    await ren.wait_for(lambda: ren.view["rematch"] is None)
    await aki.request("inbox")
    second = await ren.sit((await ren.request("rematch", room=old))["room"])
    await aki.wait_for(
        lambda: ("rematch", second) in [(it["kind"], it["room"]) for it in aki.inbox]
    )
    await aki.sit(second)
    await dealt(aki, ren)
