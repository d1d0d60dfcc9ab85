"""One socket's requests: decoded, limited, handled in order and answered."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from koikoi.engine.errors import Illegal

from .app import App
from .club.identity import Identity
from .protocol import Act, Hello, Hint, Malformed, Request, Review, decode
from .refusal import Refusal
from .store.errors import NewerFormat, Rejected, Unavailable
from .web.bucket import Bucket
from .web.connection import RESTARTING, Connection
from .web.outbox import encode

REQUEST_RATE, REQUEST_BURST = 20, 100
WRONG_CODE_COST = 9  # on top of the request's own, to slow down guessing
MAX_QUEUED = 32  # past this, the socket is not read
ANSWERED_ASIDE = (Hint, Review)  # slow, so later requests do not wait for them
MAX_ASIDE = 14  # of those, at once: enough to review every month of a match

log = logging.getLogger(__name__)

Handler = Callable[["Session", Any], Awaitable[None]]


class Session:
    __slots__ = (
        "_aside", "_handlers", "_queue", "_rate", "_task", "app", "connection", "emoted",
        "gone", "identity", "opened",
    )  # fmt: skip

    def __init__(
        self,
        app: App,
        connection: Connection,
        handlers: Mapping[type[Request], Handler],
        allowance: Bucket | None,
    ) -> None:
        self.app, self.connection, self._handlers = app, connection, handlers
        self.identity = Identity("")
        self.opened = time.monotonic()
        self.emoted = float("-inf")
        self._rate = allowance and Bucket(REQUEST_RATE, REQUEST_BURST, within=allowance)
        self._queue: deque[bytes | None] = deque()
        self._task: asyncio.Task[None] | None = None
        self._aside = 0
        self.gone = False

    @property
    def player(self) -> str:
        """Empty before `hello`."""
        return self.identity.player

    @property
    def working(self) -> bool:
        return self._task is not None

    def receive(self, frame: bytes | None) -> None:
        """Take one message; None stands for a text frame."""
        self._queue.append(frame)
        if len(self._queue) == MAX_QUEUED:
            self.connection.hold(True)
        self._start_work()

    def resumed(self, missed_news: bool) -> None:
        if missed_news:
            self.app.hub.catch_up(self.connection)
            self.app.feeds.catch_up(self.connection)
        self._start_work()

    def closed(self) -> None:
        self.gone = True
        self._queue.clear()
        if self._task is None:
            self._leave()

    def ok(self, request: Request, **fields: object) -> None:
        self.reply("ok", request.id, fields)

    def reply(self, kind: str, request_id: int | None, fields: Mapping[str, object]) -> None:
        start = {"t": kind} if request_id is None else {"t": kind, "id": request_id}
        self.connection.send(encode({**start, **fields}))

    def charge(self, cost: float) -> None:
        if self._rate and not self._rate.take(cost):
            raise Refusal(
                "busy",
                f"too many requests: the limit is {REQUEST_RATE} a second, or your address's share",
            )

    def _start_work(self) -> None:
        if self._task is None and self._queue:
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._queue and not self.connection.slow and not self.app.draining:
                frame = self._queue.popleft()
                if len(self._queue) == MAX_QUEUED - 1:
                    self.connection.hold(False)
                try:
                    if frame is None:
                        raise Malformed("send binary msgpack frames, not text")
                    request = decode(frame)
                except Malformed as refusal:
                    self._refuse(refusal.id, refusal)
                else:
                    if type(request) in ANSWERED_ASIDE:
                        self._put_aside(request)
                    else:
                        await self._handle(request)
                if self._queue:
                    # A handler need not yield, and one client must not keep the loop to itself.
                    self.connection.flush()
                    await asyncio.sleep(0)
        finally:
            self._task = None
            if self.gone:
                self._leave()

    def _put_aside(self, request: Request) -> None:
        if self._aside >= MAX_ASIDE:
            self._refuse(request.id, Refusal("busy", "wait for your earlier hints and reviews"))
        else:
            self._aside += 1
            self.app.tasks.start(self._handle_aside(request))

    async def _handle_aside(self, request: Request) -> None:
        try:
            await self._handle(request)
        finally:
            self._aside -= 1

    async def _handle(self, request: Request) -> None:
        try:
            self.charge(request.cost)
            if not self.identity.player and not isinstance(request, Hello):
                raise Refusal("forbidden", "say hello first")
            await self._handlers[type(request)](self, request)
            if self._rate and type(request) is Act:
                self._rate.refund()  # the game itself limits legal moves
        except Refusal as refusal:
            self._refuse(request.id, refusal)
        except Illegal as error:
            self._refuse(request.id, Refusal("illegal", str(error)))
        except Unavailable:
            self._refuse(request.id, Refusal("busy", "the store is not answering; try again"))
        except Rejected:
            self._refuse(request.id, Refusal("busy", "the store cannot take this now; try again"))
        except NewerFormat:
            self.connection.close(RESTARTING, "this server is being upgraded")
        except Exception:
            log.exception("a request failed", extra={"request": type(request).__name__})
            # An `error` would promise that nothing changed, and that is not known.
            self.connection.close(1011, "the server failed; reconnect")

    def _refuse(self, request_id: int | None, refusal: Refusal) -> None:
        self.app.metrics.refusals[refusal.code] += 1
        if self._rate and refusal.code == "not_found":
            self._rate.take(WRONG_CODE_COST)
        self.reply("error", request_id, {"code": refusal.code, "message": str(refusal)})

    def _leave(self) -> None:
        # In a drain the players are on their way to another process, and should not look absent.
        if not self.app.draining:
            self.app.hub.leave(self.connection)
        self.app.feeds.unfollow(self.connection)
        self.app.study.drop_upload(self.connection)
