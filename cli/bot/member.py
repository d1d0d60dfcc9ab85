"""A bot in a club: one socket follows its inbox and the lobby, and each match has its own."""

import asyncio
import os
import sys
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from websockets.exceptions import WebSocketException

from koikoi.client import Client, Message, Refused, View

from ..entrants import BotFault
from ..failure import Failure
from ..files import printable
from .mind import Mind

TABLE_CLOCK = 60
OFFERS = ("challenge", "rematch")  # these wait while it is playing all that it may
CALLS = ("table", "turn", "guest")
NEWS = ("result", "message")
PATIENCE_SECONDS = 10  # with an opponent who has left, and before trying again after a refusal
IDLE_SECONDS = 120  # with one who is there but does not move
SETTLING_SECONDS = 0.5  # for the inbox to show what was just done

Trouble = (Refused, OSError, WebSocketException)


class Plan(NamedTuple):
    url: str
    name: str
    token_file: Path
    join: str | None
    table: dict[str, Any] | None  # the rules of its table in the lobby
    tournaments: list[str]
    listed: bool
    most_matches: int


class Member:
    def __init__(self, plan: Plan, mind: Mind) -> None:
        self._plan, self._mind = plan, mind
        self._desk = Client(
            plan.url,
            name=plan.name,
            token=_read_token(plan.token_file),
            join=plan.join,
            on_message=self._hear,
        )
        self._has_inbox = False
        self._changed = asyncio.Event()
        self._tasks = asyncio.TaskGroup()
        self._rooms: set[str] = set()  # those that it is dealing with
        self._tried: set[str] = set()  # tournaments, so that it stays out once it is put out

    async def run(self) -> None:
        try:
            async with self._desk:
                await self._arrive()
                async with self._tasks:
                    self._tasks.create_task(self._desk.wait_for(lambda: False))  # if it is shut out
                    if self._plan.table:
                        self._tasks.create_task(self._keep_a_table(self._plan.table))
                    while True:
                        self._look_around()
                        await self._changed.wait()
                        self._changed.clear()
        except* Trouble as group:
            error = group.exceptions[0]
            cause = error.message if isinstance(error, Refused) else error
            raise Failure(f"cannot play at {self._plan.url}: {cause}") from None

    async def _arrive(self) -> None:
        desk, plan = self._desk, self._plan
        _write_token(plan.token_file, desk.token or "")
        await desk.request("inbox")
        await desk.request("lobby")
        await desk.wait_for(lambda: self._has_inbox)
        for item in desk.inbox:
            if item["kind"] == "invitation" and None in item["card"]["players"]:
                with suppress(Refused):  # the table of a run that was killed
                    await desk.request("cancel", room=item["room"])
        for code in plan.tournaments:
            try:
                await desk.request("enter", tournament=code)
                _say(f"Entered tournament {code}")
            except Refused as refusal:
                # After a restart it may have tables to go to in one that takes no more entries.
                if refusal.code in ("not_found", "malformed"):
                    raise Failure(f"tournament {code}: {refusal.message}") from None
                _complain(f"tournament {code}: {refusal.message}")
        _say(f"{plan.name} is at {plan.url} as player {desk.player} until Ctrl-C")

    def _hear(self, message: Message) -> None:
        if message["t"] == "you" and message.get("gone"):
            raise Refused("forbidden", f"this player was {message['gone'].replace('-', ' ')}")
        self._has_inbox |= message["t"] == "inbox"
        self._changed.set()

    def _look_around(self) -> None:
        for item in self._desk.inbox:
            kind, room = item["kind"], item.get("room")
            if room is None or room in self._rooms:
                continue
            if kind in CALLS or (kind in OFFERS and self._has_time()):
                self._start(room, self._play(room))
            elif kind in NEWS:
                self._start(room, self._desk.request("seen", room=room))
        for event in self._desk.feed.get("events", ()) if self._plan.listed else ():
            if (code := event["tournament"]) not in self._tried:
                self._tried.add(code)
                self._tasks.create_task(self._enter(code))

    def _has_time(self) -> bool:
        return len(self._rooms) < self._plan.most_matches

    def _start(self, room: str, work: Coroutine[None, None, object]) -> None:
        async def attend() -> None:
            try:
                await work
                await asyncio.sleep(SETTLING_SECONDS)
            except Trouble as error:
                _complain(f"room {room}: {error}")
                await asyncio.sleep(PATIENCE_SECONDS)
            self._rooms.remove(room)
            self._changed.set()

        self._rooms.add(room)
        self._tasks.create_task(attend())

    async def _enter(self, code: str) -> None:
        try:
            await self._desk.request("enter", tournament=code)
            _say(f"Entered tournament {code}")
        except Refused as refusal:
            _complain(f"tournament {code}: {refusal.message}")
            if refusal.code == "busy":
                await asyncio.sleep(PATIENCE_SECONDS)
                self._tried.remove(code)
                self._changed.set()

    async def _keep_a_table(self, rules: dict[str, Any]) -> None:
        """An open challenge in the lobby, which is how people first meet it."""
        desk = self._desk
        while True:
            while not self._has_time():
                await asyncio.sleep(SETTLING_SECONDS)
            try:
                room = await desk.create(rules, public=True, clock=TABLE_CLOCK)
            except Trouble as error:
                _complain(f"cannot open a table: {error}")
                await asyncio.sleep(PATIENCE_SECONDS)
                continue
            try:
                await desk.wait_for(lambda: desk.view["status"] != "waiting")
            except asyncio.CancelledError:
                with suppress(*Trouble):
                    await asyncio.wait_for(desk.request("cancel", room=room), 1)
                raise
            if desk.view["status"] == "playing" and room not in self._rooms:
                self._start(room, self._play(room))
            await asyncio.sleep(SETTLING_SECONDS)

    async def _play(self, room: str) -> None:
        """Until the match is over, or there is nobody to wait for: the inbox calls it back."""
        async with Client(self._plan.url, token=self._desk.token) as table:
            await table.sit(room)
            if table.view["status"] == "over":
                return
            playing = asyncio.create_task(self._play_or_resign(table, room))
            try:
                at, still = None, 0
                while not (await asyncio.wait([playing], timeout=PATIENCE_SECONDS))[0]:
                    still = still + PATIENCE_SECONDS if table.view["at"] == at else 0
                    at = table.view["at"]
                    if _may_leave(table.view, still):
                        return
            finally:
                playing.cancel()
            _say(f"{room}: {_result(playing.result())}")

    async def _play_or_resign(self, table: Client, room: str) -> View:
        try:
            return await table.play(self._mind.ask)
        except BotFault as fault:
            cause = str(fault)
        except Refused as refusal:
            if refusal.code not in ("illegal", "malformed"):
                raise
            cause = f"made an illegal move: {refusal.message}"
        record = f"{self._plan.url}/r/{room}/record.json"
        _complain(f"{self._mind.name} {cause}; it resigns, and {record} ends at that move")
        await table.resign()
        await table.wait_for(lambda: table.view["status"] == "over")
        return table.view


def _may_leave(view: View, still_seconds: int) -> bool:
    if view["legal"] or view["tournament"] or (view["clock"] and view["status"] == "playing"):
        return False
    return still_seconds >= IDLE_SECONDS or not view["present"][1 - view["you"]]


def _result(view: View) -> str:
    if view["cancelled"]:
        return "called off"
    you = view["you"]
    outcome = {you: "won", 1 - you: "lost", None: "drew"}[view["winner"]]
    how = f" ({view['forfeit']['reason']})" if view["forfeit"] else ""
    other = view["players"][1 - you]["name"] or "a nameless player"
    return f"{outcome} {view['scores'][you]} to {view['scores'][1 - you]} against {other}{how}"


def _read_token(path: Path) -> str | None:
    try:
        return path.read_text("utf-8-sig", "replace").strip() or None
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from None


def _write_token(path: Path, token: str) -> None:
    if token == _read_token(path):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            print(token, file=file)
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from None


def _say(text: str) -> None:
    print(printable(text), flush=True)


def _complain(text: str) -> None:
    print(f"koikoi: {printable(text)}", file=sys.stderr, flush=True)
