"""Sends a process's commits in batches, one batch at a time, until each has a definite answer."""

import asyncio
import logging
import time
from collections.abc import Callable

from .backend import HELD, LOST, Backend
from .commit import Commit
from .errors import OutcomeUnknown, Rejected, Unavailable
from .health import Health

BATCH_SIZE = 128
RETRY_SECONDS = 0.1

log = logging.getLogger(__name__)
_Waiting = list[tuple[Commit, asyncio.Future[bool]]]


class Committer:
    def __init__(
        self, backend: Backend, health: Health, hear: Callable[[bytes], None], patience: float
    ) -> None:
        self._backend, self._health, self._hear = backend, health, hear
        self.patience = patience  # the seconds for which an unanswered batch is sent again
        self._loop = asyncio.get_running_loop()
        self._batches = 0
        self._waiting: _Waiting = []
        self._sender: asyncio.Task[None] | None = None

    def submit(self, commit: Commit) -> asyncio.Future[bool]:
        """Resolves to whether the guards held. Through an outage it waits, rather than guess."""
        answer: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append((commit, answer))
        if self._sender is None:
            self._sender = self._loop.create_task(self._send_all())
        return answer

    def stop(self) -> None:
        if self._sender:
            self._sender.cancel()

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:BATCH_SIZE], self._waiting[BATCH_SIZE:]
                await self._settle(batch)
        finally:
            self._sender = None

    async def _settle(self, batch: _Waiting) -> None:
        try:
            outcomes = await self._send([commit for commit, _ in batch])
        except Exception as error:
            if isinstance(error, OutcomeUnknown) or (isinstance(error, Rejected) and error.remedy):
                _fail(batch, error)
            elif len(batch) > 1:  # one commit is at fault, and must not take the others with it
                for each in batch:
                    await self._settle([each])
            else:
                log.exception("a commit is malformed")
                _fail(batch, Rejected(str(error)))
            return
        for (commit, answer), outcome in zip(batch, outcomes, strict=True):
            if outcome == HELD:
                for message in commit.news:
                    self._loop.call_soon(self._hear, message)
            elif outcome != LOST:
                _fail([(commit, answer)], OutcomeUnknown("the store failed during the commit"))
            if not answer.done():
                answer.set_result(outcome == HELD)

    async def _send(self, commits: list[Commit]) -> bytes:
        self._batches += 1
        give_up: float | None = None
        while True:
            try:
                with self._health:
                    return await self._backend.commit(self._batches, commits)
            except (Unavailable, Rejected) as error:
                # Once a try has gone unanswered, a later refusal says nothing about that try.
                if give_up is None and isinstance(error, Rejected):
                    raise
                give_up = give_up or time.monotonic() + self.patience
                if time.monotonic() >= give_up:
                    raise OutcomeUnknown(f"the store did not confirm the change: {error}") from None
            await asyncio.sleep(RETRY_SECONDS)


def _fail(batch: _Waiting, error: Exception) -> None:
    for _, answer in batch:
        if not answer.done():
            answer.set_exception(type(error)(*error.args))
