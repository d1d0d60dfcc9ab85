import asyncio
import contextlib
import socket as sockets

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus

from koikoi.client import Refused
from koikoi.server.transport.bucket import Bucket
from tests.wire import ONE_MONTH, ask, dial, play_out, refused, seated

HELLO = {"t": "hello", "protocol": 1}


async def close_code(socket):
    await socket.wait_closed()
    return socket.close_code


async def test_a_club_of_100_behind_one_address_fits_the_defaults(
    servers, redis_server, join, anyhow
):
    url = servers.start(redis_server.url, limits=None).url
    players = await asyncio.gather(*(join(url) for _ in range(100)))
    await asyncio.gather(*(player.seek(ONE_MONTH) for player in players))
    finals = await play_out(anyhow, *players)
    assert all(view["rating_changes"] for view in finals)
    assert not [
        message for player in players for message in player.heard if message["t"] == "error"
    ]


async def test_size_rate_and_hello_limits(servers, join, anyhow):
    url = servers.start(limits=None).url
    async with dial(url) as silent, dial(url) as large, dial(url, max_queue=None) as eager:
        await large.send(bytes(4097))
        assert await close_code(large) == 1009

        await ask(eager, HELLO)
        for _ in range(300):
            await eager.send(msgpack.packb({"t": "ratings"}))
        replies = [msgpack.unpackb(await eager.recv()) for _ in range(300)]
        assert replies[0]["t"] == "ok" and any(
            "limit is 20 a second" in reply.get("message", "") for reply in replies
        )

        async with dial(url) as flooder:
            with contextlib.suppress(ConnectionClosed):
                while True:
                    flooder.transport.write(b"\x89\x80\0\0\0\0" * 1000)  # pings
                    await flooder.ping()
                    await asyncio.sleep(0)
        await play_out(anyhow, *await seated(await join(url), await join(url)))
        assert (await close_code(silent), silent.close_reason) == (
            1008,
            "no hello within 10 seconds",
        )


async def test_a_reader_who_falls_behind_skips_to_the_newest_view(servers, join, anyhow):
    server = servers.start()
    host, guest = await join(server.url), await join(server.url)
    await seated(host, guest)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    async with dial(server.url, sock=narrow, ping_interval=None) as slow:
        await ask(slow, HELLO)
        await ask(slow, {"t": "watch", "room": host.room})
        slow.transport.pause_reading()
        # More than the kernel will hold. The last request would be seen by the host, if it ran.
        for _ in range(6000):
            await slow.send(msgpack.packb({"t": "guide"}))
        await slow.send(msgpack.packb({"t": "leave", "id": 1}))
        for _ in range(6000):  # the server takes turns, so it has got as far with the other socket
            await host.request("ping")
        final, _ = await play_out(anyhow, host, guest)
        assert final["watchers"] == 1, "the server kept reading from a client that does not read"

        slow.transport.resume_reading()
        news = []
        while (message := msgpack.unpackb(await slow.recv())).get("id") != 1:
            news += [message] * (message["t"] != "ok")
    assert [message["t"] for message in news] == ["snapshot", "snapshot"]
    assert news[-1]["view"]["status"] == "over"


@pytest.mark.parametrize(("proxies", "forwarded_counts"), [(None, False), ("127.0.0.0/8", True)])
async def test_addresses_are_limited_and_forwarded_only_by_a_trusted_proxy(
    servers, proxies, forwarded_counts
):
    url = servers.start(limits=None, connections_per_address=2, trusted_proxies=proxies).url

    def arriving(chain):
        return dial(url, additional_headers={"X-Forwarded-For": chain})

    async with arriving("2001:db8::1"), arriving("2001:db8::2"):
        with pytest.raises(InvalidStatus, match="429"):
            await arriving("198.51.100.7, 2001:db8::3")  # the first hop is only the client's word
        with contextlib.nullcontext() if forwarded_counts else pytest.raises(InvalidStatus):
            await (await arriving("198.51.100.7")).close()


async def test_rooms_spectators_and_connections_are_limited(servers, join):
    url = servers.start(limits=None, rooms_per_address=2, max_spectators=1, max_connections=3).url
    host, first, second = [await join(url) for _ in range(3)]
    with pytest.raises((OSError, InvalidMessage)):
        await dial(url)
    await first.watch(await host.create())
    with refused("full", "1 spectators"):
        await second.watch(host.room)
    await second.create()
    with refused("busy", "limit is 2 an hour"):
        await first.create()


async def test_a_nearly_full_redis_takes_no_new_rooms_and_finishes_the_old(
    servers, redis_server, join, anyhow
):
    url = servers.start(redis_server.url).url
    players = await seated(await join(url), await join(url))
    redis_server.client.setrange("ballast", 30_000_000, "x")
    redis_server.client.config_set(
        "maxmemory", int(redis_server.client.info()["used_memory"] / 0.85)
    )
    latecomer = await join(url)
    with refused("busy", "the server is full"):
        while True:
            await latecomer.create()
            await asyncio.sleep(0.1)
    assert (await play_out(anyhow, *players))[0]["sheet"]


def test_the_sockets_of_one_address_share_an_allowance():
    address = Bucket(rate=0, burst=25)
    own = [Bucket(rate=0, burst=10, within=address) for _ in range(4)]
    assert [sum(each.take() for _ in range(20)) for each in own] == [10, 10, 5, 0]


async def test_a_stream_of_hints_does_not_hold_up_the_cpus_turns(servers, join, anyhow):
    async def pester(asker):
        while True:
            with contextlib.suppress(Refused):
                await asker.request("hint", room=asker.room)

    url = servers.start().url
    asker, player = await join(url), await join(url)
    await asker.create({"hand_yaku": False}, "easy")
    await asker.wait_for(lambda: asker.view["legal"])
    pests = [asyncio.create_task(pester(asker)) for _ in range(4)]
    await player.create(ONE_MONTH, "easy")
    assert (await player.play(anyhow))["sheet"]
    for pest in pests:
        pest.cancel()
