"""Requests about the player's own identity and data."""

from koikoi.engine.rules import CHOICES, PRESETS

from .. import protocol
from ..club.identity import Identity, hashed, is_token, new_token
from ..club.players import LINK_SECONDS
from ..refusal import Refusal
from ..session import Session
from ..store import keys

_RULE_BOOK = {
    "presets": {name: rules.in_full() for name, rules in PRESETS.items()},
    "choices": {
        key: {"min": values[0], "max": values[-1]} if isinstance(values, range) else values
        for key, values in CHOICES.items()
    },
}


async def hello(session: Session, request: protocol.Hello) -> None:
    if session.player:
        raise Refusal("forbidden", "you have already said hello on this socket")
    players, name = session.app.players, request.name
    if request.token and is_token(request.token):
        token, player = request.token, await players.identify(request.token)
        stored = await players.profile(player)
        if stored and name is None:
            name = stored.name
        elif stored and name != stored.name:
            await players.rename(player, name or "")
    else:
        player = hashed(token := new_token())
    session.identity = Identity(player, name or "", request.bot, request.entropy)
    own = {"token": token, "player": player, "name": session.identity.name}
    archive = {"archive_days": session.app.settings.archive_days}
    session.reply("welcome", request.id, {**own, **_RULE_BOOK, **archive})


async def rename(session: Session, request: protocol.Rename) -> None:
    await session.app.matchmaking.admit(session.connection.address)
    await session.app.players.rename(session.player, request.name)
    session.identity = session.identity._replace(name=request.name)
    session.ok(request)


async def profile(session: Session, request: protocol.Profile) -> None:
    players = session.app.players
    summary = await players.summary(session.player) | {"name": session.identity.name}
    session.ok(request, **summary, **await players.history(session.player, request.offset))


async def link(session: Session, request: protocol.Link) -> None:
    players = session.app.players
    await session.app.matchmaking.admit(session.connection.address)
    if session.identity.name:  # a name given only in `hello` must travel too
        await players.rename(session.player, session.identity.name)
    session.ok(request, code=await players.make_link(session.player), seconds=LINK_SECONDS)


async def redeem(session: Session, request: protocol.Redeem) -> None:
    session.ok(request, token=await session.app.players.redeem(request.code))


async def export(session: Session, request: protocol.Export) -> None:
    app, player = session.app, session.player
    own = {"player": player, **await app.players.summary(player), "name": session.identity.name}
    own["tournaments"] = await app.store.members(keys.ENTERED + player)
    rooms = await app.players.stored_rooms(player, keys.HISTORY)
    rooms |= await app.players.stored_rooms(player, keys.PLAYING)
    session.ok(request, data=await app.study.export(own, rooms))


async def forget(session: Session, request: protocol.Forget) -> None:
    app = session.app
    await app.players.check_idle(session.player)
    await app.director.forget(session.player)
    await app.players.forget(session.player)
    session.identity = session.identity._replace(name="")
    session.ok(request)
