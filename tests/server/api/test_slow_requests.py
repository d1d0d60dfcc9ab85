"""A frozen worker process stands for a job that takes minutes."""

import asyncio

import msgpack
import psutil
import pytest

from tests.wire import ONE_MONTH, ask, dial, eventually, play_out, refused, seated

HELLO = {"t": "hello", "protocol": 1}
QR = {"t": "qr", "text": "x"}


@pytest.fixture
async def stalled(servers, join):
    """A server, and its one worker for quick jobs, which will not finish the next."""
    server = servers.start()
    await (await join(server.url)).request("qr", text="x")
    children = psutil.Process(server.pid).children()
    (worker,) = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
    worker.suspend()
    yield server, worker
    if worker.is_running():
        worker.kill()


async def test_a_stuck_job_holds_up_no_move_no_other_player_and_no_stop(stalled, join, anyhow):
    server, worker = stalled
    host, guest = await seated(await join(server.url), await join(server.url), ONE_MONTH)
    stuck = [asyncio.create_task(host.request("qr", text="x")) for _ in range(14)]
    await asyncio.sleep(0)
    with refused("busy", "earlier slow requests"):
        await host.request("qr", text="x")
    await play_out(anyhow, host, guest)
    assert (await guest.request("qr", text="x"))["rows"]
    assert not any(task.done() for task in stuck)

    assert await asyncio.to_thread(server.stop) == 0
    assert not worker.is_running()
    for task in stuck:
        task.cancel()


async def test_a_job_ends_when_its_asker_leaves(stalled):
    server, worker = stalled
    async with dial(server.url) as socket:
        await ask(socket, HELLO)
        await socket.send(msgpack.packb(QR))
        assert await ask(socket, {"t": "ping", "id": 1}) == {"t": "ok", "id": 1}
    async with asyncio.timeout(20):  # sooner than the job's own deadline
        await eventually(lambda: not worker.is_running())
