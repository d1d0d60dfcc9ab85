"""Metrics and logs, from real processes."""

import asyncio
import json
from contextlib import AsyncExitStack
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from prometheus_client.parser import text_string_to_metric_families

from koikoi.client import Client, Refused
from tests.harness import wait_until
from tests.stored.club import first_move


def get(server, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    try:
        with urlopen(Request(f"{server.url}/metrics", headers=headers), timeout=30) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def by_worker(server, name):
    families = text_string_to_metric_families(get(server)[1])
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return {sample.labels["worker"]: sample.value for sample in samples}


async def test_every_process_reports_the_moves_of_all(servers, redis_server):
    # Which of two workers takes a connection is chance. With a third process on a port of its own,
    # the moves are sure to be spread, and each address must report another process's.
    both = [servers.start(redis_server.url, workers=2), servers.start(redis_server.url)]
    moves = []

    def choose(view):
        moves.append(view["at"])
        return first_move(view)

    async def match():
        async with Client(both[0].url) as first, Client(both[1].url) as second:
            await second.sit(await first.create({"months": 2}))
            await asyncio.gather(first.play(choose), second.play(choose))
            with pytest.raises(Refused):
                await first.act("stop")

    await asyncio.gather(*(match() for _ in range(6)))

    totals = {
        "koikoi_moves_total": len(moves),
        "koikoi_move_seconds_count": len(moves),
        "koikoi_matches_total": 6,
        "koikoi_refusals_total": 6,
        "koikoi_connections": 0,
    }

    def reported(server):
        return {name: sum(by_worker(server, name).values()) for name in totals}

    wait_until(lambda: reported(both[0]) == totals)
    assert [reported(server) for server in both * 5] == [totals] * 10
    counts = by_worker(both[0], "koikoi_moves_total")
    assert len(counts) == 3 and max(counts.values()) < len(moves)


def test_metrics_are_not_public(servers, redis_server):
    plain = servers.start(redis_server.url, trusted_proxies="127.0.0.1")
    assert get(plain)[0] == 200
    for header in ("X_Forwarded_For", "Forwarded", "X_Real_IP"):
        assert get(plain, **{header: "127.0.0.1"})[0] == 403
    assert get(plain, Host="club.example")[0] == 403
    assert get(plain, X_Forwarded_For="192.0.2.1", Authorization="Bearer ")[0] == 403

    guarded = servers.start(redis_server.url, metrics_token="sesame")
    assert get(guarded)[0] == get(guarded, Authorization="Bearer sesam")[0] == 403
    assert get(guarded, Authorization="Bearer sesame", X_Forwarded_For="192.0.2.1")[0] == 200


async def test_logs_are_json_lines_without_secrets(servers, redis_server):
    redis_server.client.config_set("requirepass", "redis-password")
    url = redis_server.url.replace("//", "//:redis-password@")
    server = servers.start(url, log_level="debug", metrics_token="metrics-token")
    async with AsyncExitStack() as stack:
        player = await stack.enter_async_context(Client(server.url, name="Murasaki"))
        room = await player.create({"months": 1}, "easy")
        await player.play(first_move)
        link = (await player.request("link"))["code"]
        device = (await player.request("redeem", code=link))["token"]
        await stack.enter_async_context(Client(server.url, token=device))
        with pytest.raises(Refused):
            await player.request("hello", protocol="wrong", token=player.token)
        assert get(server, Authorization="Bearer metrics-token")[0] == 200
        redis_server.kill()
        wait_until(lambda: "not answering" in server.log.read_text())
    assert server.stop() == 0

    text = server.log.read_text()
    lines = [json.loads(line) for line in text.splitlines()]
    assert all(line.keys() >= {"time", "level", "message", "pid"} for line in lines)
    assert {"serving", "draining", "stopped"} <= {line["message"] for line in lines}
    secrets = [player.token, device, link, room, "Murasaki", "redis-password", "metrics-token"]
    assert [secret for secret in secrets if secret in text] == []
