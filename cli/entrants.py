"""Who can play in the arena: a built-in player, or anybody's `module:function`."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from importlib import import_module
from inspect import iscoroutinefunction

from koikoi.engine.bots import PLAYERS, choose
from koikoi.engine.errors import Illegal, quoted
from koikoi.engine.fields import Fields, all_fields
from koikoi.engine.match import Match
from koikoi.engine.moves import Move
from koikoi.engine.view import view_of

from .failure import Failure

Entrant = Callable[[Match, int, int, float], Move]  # given the seat, a seed and the time to think


@cache
def entrant(name: str) -> Entrant:
    if name in PLAYERS:
        return partial(_built_in, name)
    module, colon, function = name.partition(":")
    if not (module and colon and function):
        raise Failure(f"unknown player {quoted(name)}; use {', '.join(PLAYERS)} or module:function")
    return partial(_outside, name, _load(module.removesuffix(".py"), function))


def _built_in(level: str, match: Match, seat: int, seed: int, think_ms: float) -> Move:
    return choose(level, view_of(match, seat), seed, think_ms)


def _load(module: str, function: str) -> Callable[[Fields], object]:
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            loaded = import_module(module)
    except (Exception, SystemExit) as error:
        raise Failure(f"cannot import {quoted(module)}: {_described(error)}") from None
    bot: Callable[[Fields], object] | None = getattr(loaded, function, None)
    if not callable(bot):
        raise Failure(f"{quoted(module)} has no function {quoted(function)}")
    if iscoroutinefunction(bot):
        raise Failure(f"{module}:{function} must be a plain function, not an async one")
    return bot


def _outside(
    name: str, bot: Callable[[Fields], object], match: Match, seat: int, seed: int, think_ms: float
) -> Move:
    # Through JSON, so that the bot gets lists as over a socket, and a copy that it may change.
    view = json.loads(json.dumps({"status": "playing"} | all_fields(match, seat)))
    try:
        # A bot's own prints must not spoil `--json`.
        with redirect_stdout(sys.stderr):
            move = bot(view)
    except (Exception, SystemExit) as error:
        raise Failure(f"{name} failed: {_described(error)}") from None
    legal = f"the legal moves were {' '.join(match.legal())}"
    if not isinstance(move, str):
        raise Failure(f"{name} returned {quoted(move)}, not a move; {legal}")
    try:
        match.play(move)
    except Illegal as error:
        raise Failure(f"{name} made an illegal move: {error}; {legal}") from None
    return move


def _described(error: BaseException) -> str:
    """The error on one line, with its place if that is in the bot's own code."""
    text = " ".join(f"{type(error).__name__}: {error}".split())
    place = traceback.extract_tb(error.__traceback__)[-1]
    if place.filename == __file__ or "importlib" in place.filename:
        return text
    return f"{text} ({os.path.basename(place.filename)}, line {place.lineno})"
