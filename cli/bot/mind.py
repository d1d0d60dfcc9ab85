"""The bot thinks in the main thread, one move at a time, while another thread keeps its sockets."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from threading import Thread, Timer

from koikoi.engine import View, choose
from koikoi.engine.bots import PLAYERS
from koikoi.engine.errors import quoted
from koikoi.engine.fields import Fields

from ..entrants import NOT_FLUSHED, Bot, BotFault, Program, described, opened

_LONGEST_MOVE = 40
_PARTING_SECONDS = 3


class Mind:
    def __init__(self, name: str, timeout: float) -> None:
        self.name, self._timeout = name, timeout
        self._questions: SimpleQueue[tuple[Fields, Future[str]] | None] = SimpleQueue()

    async def ask(self, view: Fields) -> str:
        """The bot's move, or `BotFault`."""
        answer = Future[str]()
        self._questions.put((view, answer))
        return await asyncio.wrap_future(answer)

    def serve(self, asker: Callable[[], Coroutine[None, None, None]]) -> None:
        """Answer until `asker` ends, or Ctrl-C cancels it."""
        with ExitStack() as running:
            bot = self._open(running)
            loop = asyncio.new_event_loop()
            task = loop.create_task(asker())
            task.add_done_callback(lambda _: self._questions.put(None))
            thread = Thread(
                target=loop.run_until_complete, args=[asyncio.wait([task])], daemon=True
            )
            thread.start()
            try:
                while question := self._questions.get():
                    view, answer = question
                    if not answer.set_running_or_notify_cancel():
                        continue
                    try:
                        answer.set_result(self._move(bot, view))
                    except BotFault as fault:
                        answer.set_exception(fault)
                        running.close()  # a program starts afresh for its other matches
                        bot = self._open(running)
            finally:
                loop.call_soon_threadsafe(task.cancel)
                with suppress(KeyboardInterrupt):
                    thread.join(_PARTING_SECONDS)
        task.result()

    def _open(self, stack: ExitStack) -> Bot:
        if self.name in PLAYERS:
            return lambda view: choose(self.name, View.from_dict(view), seed=secrets.randbits(32))
        return stack.enter_context(opened(self.name, apart=True))

    def _move(self, bot: Bot, view: Fields) -> str:
        timer = Timer(self._timeout, bot.kill) if isinstance(bot, Program) else None
        try:
            if timer:
                timer.start()
            move = bot(view)
        except (Exception, SystemExit) as error:
            if isinstance(bot, Program) and bot.killed:
                raise BotFault(f"did not move in {self._timeout:g} s ({NOT_FLUSHED})") from None
            raise BotFault(f"failed: {described(error)}") from None
        finally:
            if timer:
                timer.cancel()
        if not isinstance(move, str):
            raise BotFault(f"returned {quoted(move)}, not a move")
        return str(move)[:_LONGEST_MOVE]
