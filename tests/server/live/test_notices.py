"""Web Push, from two processes to a push service of the test's own."""

import asyncio
import json
import time
from types import SimpleNamespace

import pytest

from koikoi.server.app import App
from koikoi.server.live.push.endpoints import service_of
from koikoi.server.live.visitor import Visitor
from koikoi.server.refusal import Refusal
from koikoi.server.settings import Settings
from koikoi.server.store.store import open_store
from tests.desk import host_code
from tests.harness import RedisServer, Servers
from tests.server.live.push_service import PushService
from tests.wire import (
    ONE_MONTH,
    close,
    heard,
    notices_settled,
    refused,
    seated,
    skip_time,
    step,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("push")
    service, redis, servers = PushService(directory), RedisServer(directory), Servers(directory)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(service.certificate))
        patch.setenv("NO_PROXY", "127.0.0.1")
        pair = [servers.start(redis.url, push_services=service.host) for _ in range(2)]
    yield SimpleNamespace(urls=[each.url for each in pair], pair=pair, service=service, redis=redis)
    servers.close()
    redis.kill()
    service.close()
    assert servers.crashes() == []


async def subscribed(site, player, *answers):
    browser = site.service.browser(*answers)
    await player.request("subscribe", **browser.fields, language="ja")
    return browser


async def next_at(browser):
    headers, body, when = await asyncio.to_thread(browser.received.get, timeout=60)
    return SimpleNamespace(**vars(browser.open(headers, body)), when=when)


async def end_turn(mover):
    while mover.view["legal"]:
        await step(mover)


async def away_pair(site, join, *answers, **terms):
    """A match whose waiting player has subscribed and gone."""
    mover, waiter = await seated(
        await join(site.urls[0], name="Aki"), await join(site.urls[1], name="Ren"), **terms
    )
    await notices_settled(site.redis, mover.room)
    browser = await subscribed(site, waiter, *answers)
    await mover.wait_for(lambda: all(mover.view["present"]))
    await waiter.request("looking", looking=False)
    await close(waiter)
    await mover.wait_for(lambda: not all(mover.view["present"]))
    return mover, waiter, browser


async def test_a_turn_gives_one_notice_and_its_last_hours_another(site, join):
    mover, _, browser = await away_pair(site, join, days=1)
    await end_turn(mover)
    got, name = await next_at(browser), mover.view["players"][mover.view["you"]]["name"]
    assert got.notice == {"kind": "turn", "room": mover.room, "name": name, "language": "ja"}
    assert got.signer == heard(mover, "welcome")[0]["push_key"]
    assert 86_000 < int(got.headers["TTL"]) <= 86_400 and mover.room not in got.headers["Topic"]
    await notices_settled(site.redis, mover.room)
    assert browser.received.empty()
    skip_time(site.redis, 19 * 3600)
    warning = await next_at(browser)
    assert warning.notice["kind"] == "hurry" and warning.headers["Topic"] == got.headers["Topic"]
    await notices_settled(site.redis, mover.room)
    assert browser.received.empty()


async def test_being_hurried_gives_a_notice(site, join):
    mover, _, browser = await away_pair(site, join)
    await end_turn(mover)
    assert (await next_at(browser)).notice["kind"] == "turn"
    await mover.request("hurry", room=mover.room)
    assert (await next_at(browser)).notice["kind"] == "hurry"


async def test_only_a_player_who_is_not_looking_gets_one(site, join):
    aki, ren = await join(site.urls[0]), await join(site.urls[1], name="Ren")
    browser = await subscribed(site, ren)
    await ren.request("looking", looking=True)
    await notices_settled(site.redis, await aki.challenge(ren.player, ONE_MONTH, clock=30))
    assert browser.received.empty()
    await ren.request("looking", looking=False)
    room = await aki.challenge(ren.player, ONE_MONTH)
    got = (await next_at(browser)).notice
    assert (got["kind"], got["room"]) == ("challenge", room)

    await ren.sit(room)  # and stays at the table, in a hidden tab
    while await step(aki, ren) is ren or aki.view["legal"]:
        pass
    assert (await next_at(browser)).notice["kind"] == "turn"


async def test_a_phone_that_fell_asleep_at_the_table_is_told_once_it_is_dropped(site, join):
    mover, waiter = await seated(await join(site.urls[0]), await join(site.urls[0]))
    await notices_settled(site.redis, mover.room)
    browser = await subscribed(site, waiter)
    await end_turn(mover)
    await waiter.request("looking", looking=False)
    await notices_settled(site.redis, mover.room)
    assert browser.received.empty()

    app = App(Settings(), await open_store(site.redis.url, None, serving=False))
    await app.attach()
    asleep = Visitor(SimpleNamespace(heard=time.monotonic() - 60, send_news=None))
    asleep.player = waiter.player
    app.services.notices.part_from(asleep)
    assert (await next_at(browser)).notice["kind"] == "turn"
    await app.stop()


async def test_a_host_is_told_that_somebody_came(site, join):
    host, guest = await join(site.urls[0]), await join(site.urls[0])
    browser, room = await subscribed(site, host), await host.create(ONE_MONTH, clock=60)
    await host.request("looking", looking=False)
    await host.request("leave")
    await guest.sit(room)
    assert (await next_at(browser)).notice["kind"] == "guest"


async def test_a_busy_service_is_tried_again_no_sooner_than_it_asks(site, join):
    mover, _, browser = await away_pair(site, join, (429, {"Retry-After": "3"}))
    await end_turn(mover)
    first, second = await next_at(browser), await next_at(browser)
    assert first.notice == second.notice and second.when - first.when > 2.5
    await notices_settled(site.redis, mover.room)
    assert browser.received.empty()


async def test_a_dead_subscription_is_dropped_and_a_redirect_is_not_followed(site, join):
    elsewhere = site.service.browser()
    mover, waiter, dead = await away_pair(site, join, (410, {}))
    again = await join(site.urls[0], token=waiter.token)
    moved = await subscribed(site, again, (307, {"Location": elsewhere.fields["endpoint"]}))
    await again.request("looking", looking=False)
    await end_turn(mover)
    await next_at(dead), await next_at(moved)
    await notices_settled(site.redis, mover.room)
    assert elsewhere.received.empty()
    kept = json.loads((await again.request("export"))["data"])["notices"]
    assert [each["endpoint"] for each in kept] == [moved.fields["endpoint"]]


async def test_signing_a_device_out_ends_its_notices(site, join):
    phone = await join(site.urls[0])
    token = (await phone.request("redeem", code=(await phone.request("link"))["code"]))["token"]
    await subscribed(site, phone)
    laptop = await join(site.urls[1], token=token)
    await laptop.request("signout", device="first")
    assert json.loads((await laptop.request("export"))["data"])["notices"] == []


async def test_somebody_who_is_shut_out_of_the_club_gets_none(site, join):
    mover, _, browser = await away_pair(site, join, days=1)
    code = await host_code(site.pair[0])
    host = await join(site.urls[0], token=mover.token, join=code)
    await host.request("desk.members-only", keep=False)
    try:
        for url in site.urls:  # a `hello` brings its process up to date
            await join(url, token=host.token)
        await host.sit(mover.room)
        await end_turn(host)
        await notices_settled(site.redis, mover.room)
        assert browser.received.empty()
    finally:
        await host.request("desk.open")


async def test_a_subscription_is_checked(site, join):
    player, fields = await join(site.urls[0]), site.service.browser().fields
    with refused("forbidden", "known push service"):
        await player.request(
            "subscribe", **fields | {"endpoint": fields["endpoint"].replace("https", "http")}
        )
    for wrong in ({"p256dh": "AAAA"}, {"auth": "é"}):
        with refused("malformed", "keys"):
            await player.request("subscribe", **fields | wrong)


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com:443/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
    ],
)
def test_the_browsers_own_services_are_allowed(endpoint):
    assert endpoint.replace(":443", "").startswith(service_of(endpoint, ()) + "/")


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://push.example/a",
        "https://fcm.googleapis.com.push.example/a",
        "https://fcm.googleapis.com@push.example/a",
        "https://push.example/.push.apple.com/a",
        "https://push.example\\.push.apple.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com/a\r\nHost: push.example",
        "http://fcm.googleapis.com/a",
    ],
)
def test_nothing_else_is(endpoint):
    with pytest.raises(Refusal):
        service_of(endpoint, ())
