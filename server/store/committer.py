"""Sends a process's commits in batches, one batch at a time, until each has a definite answer."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from . import keys, scripts
from .commit import Commit
from .errors import Rejected, Unavailable

if TYPE_CHECKING:
    from .store import Backend

BATCH_SIZE = 128
RETRY_SECONDS = 0.1

log = logging.getLogger(__name__)
_Waiting = list[tuple[Commit, asyncio.Future[bool]]]


class Committer:
    def __init__(self, backend: "Backend", process: str, hear: Callable[[bytes], None]) -> None:
        self._hear = hear
        self._backend = backend
        self._process = process
        self._batches = 0
        self._waiting: _Waiting = []
        self._sender: asyncio.Task[None] | None = None

    def submit(self, commit: Commit) -> asyncio.Future[bool]:
        """Resolves to whether the guards held. Through an outage it waits, rather than guess."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((commit, answer))
        if self._sender is None:
            self._sender = loop.create_task(self._send_all())
        return answer

    def stop(self) -> None:
        if self._sender:
            self._sender.cancel()

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:BATCH_SIZE], self._waiting[BATCH_SIZE:]
                try:
                    results = await self._send([commit for commit, _ in batch])
                except Exception as error:
                    log.error("commits rejected", exc_info=not isinstance(error, Rejected))
                    for _, answer in batch:
                        if not answer.done():
                            answer.set_exception(Rejected(str(error)))
                    continue
                for (commit, answer), result in zip(batch, results, strict=True):
                    if held := result == ord("1"):
                        for message in commit.news:
                            asyncio.get_running_loop().call_soon(self._hear, message)
                    if not answer.done():
                        answer.set_result(held)
        finally:
            self._sender = None

    async def _send(self, commits: list[Commit]) -> bytes:
        self._batches += 1
        args: list[scripts.Arg] = [
            1,
            keys.RECEIPT + self._process,
            self._process,
            self._batches,
            keys.INBOX,
        ]
        for commit in commits:
            args.append(len(commit.guards) // 2)
            args += commit.guards
            args.append(len(commit.writes))
            args += commit.writes
        while True:
            try:
                results: bytes = await self._backend.run(scripts.COMMIT, *args, saving=commits)
                return results
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
