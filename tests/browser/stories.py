"""What people do, on a page and on the server behind it."""

import asyncio
from pathlib import Path

from tests.wire import ONE_MONTH

MARKUP = "<img src=x onerror=f()>"
BACKWARDS = "\u202eمريم 🌸"
WIDEST = "W" * 24


def first_move(view):
    return "stop" if "stop" in view["legal"] else view["legal"][0]


async def play_out(*clients):
    return (await asyncio.gather(*(client.play(first_move) for client in clients)))[0]


async def friendly_match(host, guest, rules=ONE_MONTH):
    room = await host.create(rules)
    await guest.sit(room)
    await play_out(host, guest)
    return room


async def rated_win(winner, loser):
    """The loser moves before resigning, or it would not count."""
    rules = {"months": 12, "hand_yaku": False}
    await winner.seek(rules)
    await loser.seek(rules)
    await hand_over(winner)
    await loser.wait_for(lambda: loser.view["legal"])
    await loser.act(first_move(loser.view))
    await loser.resign()
    await winner.wait_for(lambda: winner.view["status"] == "over")


async def hand_over(client):
    """Plays until the turn is the other seat's."""
    await client.wait_for(lambda: client.view["status"] == "playing" and client.view["hand"])
    while legal := client.view["legal"]:
        await client.act("koikoi" if "koikoi" in legal else legal[0])


async def tournament(organiser, entrants, name="Cup", **options):
    fields = {"name": name, "system": "swiss", "rules": ONE_MONTH, "wait": 600} | options
    code = (await organiser.request("organise", **fields))["tournament"]
    for client in entrants:
        await client.request("enter", tournament=code)
    return code


async def compete(client, code, before_match=None):
    """Plays every match that the tournament gives, and returns its final view."""
    played = {None}
    client.feed = {}
    await client.request("follow", tournament=code)
    await client.wait_for(lambda: client.feed)

    def due():
        return client.feed["view"]["your_room"] not in played

    while True:
        await client.wait_for(lambda: due() or client.feed["view"]["status"] == "over")
        if not due():
            return client.feed["view"]
        played.add(room := client.feed["view"]["your_room"])
        await client.sit(room)
        if before_match:
            await before_match(client)
        await client.play(first_move)


async def another_tab(page, address):
    tab = await page.context.new_page()
    await tab.goto(address)
    return tab


async def downloaded(page, control):
    async with page.expect_download() as download:
        await control.click()
    return Path(await (await download.value).path()).read_bytes()
