"""Real worker processes. A job that reads a named pipe runs until the test writes to it."""

import asyncio
import os
from pathlib import Path

import psutil
import pytest

from koikoi.engine.errors import Illegal
from koikoi.engine.reader import read_record
from koikoi.server.refusal import Refusal
from koikoi.server.runtime import pool as pools
from koikoi.server.runtime.fair_queue import FairQueue
from koikoi.server.runtime.pool import Pool
from tests.wire import eventually


@pytest.fixture
async def pool():
    made = Pool(1, 100)
    yield made
    await made.close()


@pytest.fixture
def endless(tmp_path):
    """Starts a job that never ends, and returns its task once a worker has begun it."""
    held = []

    async def start(pool, asker):
        os.mkfifo(pipe := tmp_path / str(len(held)))
        task = asyncio.create_task(pool.run(asker, Path.read_text, pipe))
        held.append(await asyncio.to_thread(pipe.open, "w"))
        return task

    yield start
    for pipe in held:
        pipe.close()


def test_turns_go_round_the_addresses_and_then_round_their_players():
    queue, order = FairQueue(), []
    for asker, jobs in [("school ann", 4), ("school bo", 2), ("home cy", 3)]:
        for number in range(jobs):
            queue.add(asker, f"{asker.split()[1]}{number}")
    assert [queue.ahead(each) for each in ("school ann", "home cy", "school bo")] == [0, 1, 2]
    while asker := queue.next_asker(lambda _: True):
        order.append(queue.take(asker))
    assert order == ["ann0", "cy0", "bo0", "cy1", "ann1", "cy2", "bo1", "ann2", "ann3"]


async def test_neither_a_player_nor_an_address_can_take_every_worker(pool, endless):
    await endless(pool, "school ann")
    waiting = [asyncio.create_task(pool.run("school ann", int))]
    await endless(pool, "school bo")
    waiting.append(asyncio.create_task(pool.run("school cy", int)))
    assert await pool.run("home di", abs, -1) == 1
    assert not any(task.done() for task in waiting)
    assert (pool.ahead("school ann"), pool.ahead("school cy")) == (0, 1)
    for task in waiting:
        task.cancel()


async def test_a_job_is_dropped_with_its_asker(pool, endless, tmp_path):
    worker = await pool.run("ann", os.getpid)
    running = await endless(pool, "ann")
    waiting = asyncio.create_task(pool.run("ann", Path.touch, tmp_path / "ran"))
    await eventually(lambda: pool.jobs == 2)
    waiting.cancel()
    running.cancel()
    assert await pool.run("ann", os.getpid) != worker
    await eventually(lambda: not psutil.pid_exists(worker))
    assert pool.jobs == 0 and not (tmp_path / "ran").exists()


async def test_a_job_past_its_deadline_is_killed(endless):
    pool = Pool(1, 2)
    worker = await pool.run("ann", os.getpid)
    with pytest.raises(Refusal, match="limit of 2 seconds"):
        await (await endless(pool, "ann"))
    await eventually(lambda: not psutil.pid_exists(worker))
    await pool.close()


async def test_a_job_fails_alone(pool):
    with pytest.raises(Illegal):
        await pool.run("ann", read_record, b"{")
    with pytest.raises(Refusal, match="died"):
        await pool.run("ann", os._exit, 1)
    assert await pool.run("ann", abs, -1) == 1


async def test_idle_workers_end_but_for_one(pool, endless, monkeypatch):
    monkeypatch.setattr(pools, "IDLE_SECONDS", 0)
    first = await pool.run("ann", os.getpid)
    await endless(pool, "ann")
    spare = await pool.run("bo", os.getpid)
    await eventually(lambda: not psutil.pid_exists(spare))
    assert psutil.pid_exists(first)
    await pool.close()
    await eventually(lambda: not psutil.pid_exists(first))
