"""What people do to the cluster: leave, use two tabs, and race each other."""

import asyncio
from collections import Counter
from collections.abc import Mapping

from koikoi.client import Client, Refused

from .faults import Observed
from .players import Crowd, Player

ONE_MONTH = {"months": 1, "hand_yaku": False}  # so that there is always a move to make


async def leave_and_return(crowd: Crowd, seconds: float) -> Observed:
    async with crowd.cluster.client() as host, crowd.cluster.client() as guest:
        room = await guest.sit(await host.create(ONE_MONTH))
        await host.wait_for(lambda: host.view["hand"])
    await asyncio.sleep(seconds)  # the absence
    players = [await crowd.join(host.token), await crowd.join(guest.token)]
    for player, before in zip(players, (host.view, guest.view), strict=True):
        await player.client.sit(room)
        assert all(player.client.view[key] == before[key] for key in ("you", "hand", "at"))
    await asyncio.gather(*(player.play() for player in players))
    return {"away, s": seconds}


async def race_two_tabs(crowd: Crowd) -> Observed:
    """Each tab sends its own move, twice over, for every decision. One of the four may count."""
    first, other = await crowd.join(), await crowd.join()
    second = await crowd.join(first.client.token)
    room = await other.client.sit(await first.client.create(ONE_MONTH))
    await second.client.sit(room)
    opponent, races = asyncio.create_task(other.play()), 0
    while view := await first.turn():
        tries = [(first, view["legal"][0]), (second, view["legal"][-1])] * 2
        outcomes = await asyncio.gather(*(tab.send(view, move) for tab, move in tries))
        assert sorted(outcomes) == ["ok", "stale", "stale", "stale"], outcomes
        races += 1
    await opponent
    await second.client.wait_for(lambda: second.client.view["status"] == "over")
    assert second.client.view["captured"] == first.client.view["captured"]
    return {"races": races}


async def race_for_a_seat(crowd: Crowd) -> Observed:
    host, rivals = await crowd.join(), [await crowd.join() for _ in range(4)]
    for _ in range(10):
        room = await host.client.create(ONE_MONTH)
        tries = [rival.client.sit(room) for rival in rivals]
        outcomes = await asyncio.gather(*tries, return_exceptions=True)
        codes = Counter(each.code if isinstance(each, Refused) else each for each in outcomes)
        assert codes == {room: 1, "full": 3}, codes
        await host.client.resign()
    return {"races": 10}


async def seek_at_once(crowd: Crowd, count: int) -> Observed:
    rules = ONE_MONTH | {"viewing": "rain"}  # a queue of their own
    for _ in range(count // 10):
        await _seek_and_leave(crowd, rules)

    seekers = [await crowd.join() for _ in range(count)]
    tab = await crowd.join(seekers[0].client.token)
    # The first seeker asks from two tabs before anybody else, and must not meet themselves.
    assert await seekers[0].client.seek(rules) == await tab.client.seek(rules)
    await asyncio.gather(*(seeker.client.seek(rules) for seeker in seekers[1:]))
    await asyncio.gather(*(_dealt(seeker) for seeker in seekers))
    seats = Counter((seeker.client.room, seeker.client.view["you"]) for seeker in seekers)
    assert len(seats) == count and len({room for room, _ in seats}) == count // 2
    await asyncio.gather(*(seeker.play() for seeker in seekers))
    return {"seekers": count, "who had left": count // 10}


async def _seek_and_leave(crowd: Crowd, rules: Mapping[str, object]) -> None:
    urls = crowd.cluster.urls
    here, there = urls[0], urls[-1]
    async with Client(there) as witness:
        async with Client(here) as leaver:
            await witness.watch(await leaver.seek(rules))
            assert leaver.view["status"] == "waiting", "paired with somebody who had left"
        await witness.wait_for(lambda: not witness.view["present"][0])


async def _dealt(player: Player) -> None:
    await player.client.wait_for(lambda: player.client.view["status"] == "playing")
