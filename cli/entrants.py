"""Somebody's own bot: a Python `module:function`, or `exec:COMMAND` in any language."""

import json
import os
import shlex
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from inspect import iscoroutinefunction

from koikoi.engine.bots import PLAYERS
from koikoi.engine.errors import quoted
from koikoi.engine.fields import Fields

from .failure import Failure

Bot = Callable[[Fields], object]

NAMES = f"{', '.join(PLAYERS)}, module:function, or exec:COMMAND for a program in any language"
PROGRAM = "exec:"
PROGRAM_SECONDS = 30.0
NOT_FLUSHED = "does it end each move with a new line, and flush its output?"
_LONGEST_LINE = 1000


class BotFault(Failure):
    """A bot failed at a move."""


def check_name(name: str) -> None:
    module, colon, function = name.partition(":")
    if name not in PLAYERS and not (module and colon and function.strip()):
        raise Failure(f"unknown player {quoted(name)}; use {NAMES}")


@contextmanager
def opened(name: str, apart: bool = False) -> Iterator[Bot]:
    """`apart` gives a program its own process group, so that what it starts can end with it."""
    if not name.startswith(PROGRAM):
        module, _, function = name.partition(":")
        yield _load(module.removesuffix(".py"), function)
        return
    program = Program(name.removeprefix(PROGRAM), apart)
    try:
        yield program
    finally:
        program.close()


class ProgramEnded(Exception):
    pass


class Program:
    """Is sent each view as a line of JSON, and answers with its move on a line."""

    def __init__(self, command: str, apart: bool) -> None:
        self.killed, self._apart = False, apart
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=apart
            )
        except (OSError, ValueError) as error:
            raise Failure(f"cannot run {quoted(command)}: {error}") from None

    def __call__(self, view: Fields) -> str:
        process = self._process
        assert process.stdin and process.stdout
        with suppress(OSError):  # it has ended, which reading will show
            process.stdin.write(json.dumps(view).encode() + b"\n")
            process.stdin.flush()
        if line := process.stdout.readline(_LONGEST_LINE):
            return line.decode("utf-8-sig", "replace").strip().strip('"')
        self.close()
        raise ProgramEnded(f"the program ended with exit code {process.returncode}")

    def kill(self) -> None:
        self.killed = True
        if sys.platform != "win32" and self._apart:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def close(self) -> None:
        """The end of its input asks it to finish, and it has a moment to save what it learnt."""
        process = self._process
        assert process.stdin and process.stdout
        with suppress(OSError):
            process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)
        if process.returncode is None:
            self.kill()
        process.wait()


def _load(module: str, function: str) -> Bot:
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        loaded = import_module(module)
    except (Exception, SystemExit) as error:
        raise Failure(f"cannot import {quoted(module)}: {described(error)}") from None
    bot: Bot | None = getattr(loaded, function, None)
    if not callable(bot):
        raise Failure(f"{quoted(module)} has no function {quoted(function)}")
    if iscoroutinefunction(bot):
        raise Failure(f"{module}:{function} must be a plain function, not an async one")
    return bot


def described(error: BaseException) -> str:
    """The error on one line, with its place if that is in the bot's own code."""
    if isinstance(error, ProgramEnded):
        return str(error)
    text = " ".join(f"{type(error).__name__}: {error}".split())
    place = traceback.extract_tb(error.__traceback__)[-1]
    if place.filename.startswith(os.path.dirname(__file__)) or "importlib" in place.filename:
        return text
    return f"{text} ({os.path.basename(place.filename)}, line {place.lineno})"
