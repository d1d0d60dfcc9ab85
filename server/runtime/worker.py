"""One process that does a job at a time, and can be killed in the middle of one."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

Prepare = Callable[[], object] | None


class Worker:
    def __init__(self, prepare: Prepare) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, prepare), daemon=True)
        self._process.start()
        theirs.close()
        self._thread = ThreadPoolExecutor(1)  # a pipe blocks, and Windows cannot poll one

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    async def call(
        self, work: Callable[..., object], *args: object
    ) -> tuple[Any, Exception | None]:
        """What `work` returns and what it raises. EOFError or OSError means that it died."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._exchange, work, args)

    def kill(self) -> None:
        self._process.kill()
        self._thread.submit(self._process.join)
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)

    def _exchange(self, *job: object) -> tuple[Any, Exception | None]:
        self._pipe.send(job)
        result, error = self._pipe.recv()
        return result, error


def when_parent_dies(action: Callable[[], object]) -> None:
    """A parent that is killed outright cannot stop its children, so they watch it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


def _serve(pipe: Connection, prepare: Prepare) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_parent_dies(lambda: os._exit(1))
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        if prepare:
            prepare()
    except Exception:  # only some jobs need it, and they will fail by themselves
        logging.getLogger(__name__).exception("a worker could not warm up")
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(work: Callable[..., object], args: tuple[object, ...]) -> tuple[object, object]:
    try:
        return work(*args), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not pickle
        return None, error
