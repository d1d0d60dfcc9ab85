import asyncio
import contextlib

from koikoi.server.runtime.tasks import Tasks


async def test_finishing_ends_a_loop_that_swallows_a_cancellation():
    tasks, running = Tasks(), asyncio.Event()

    async def loop():
        running.set()
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.Future()

    tasks.keep_running(loop)
    await running.wait()
    async with asyncio.timeout(10):
        await tasks.finish(0)
    assert len(tasks) == 0
