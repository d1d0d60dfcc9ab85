"""What the requests that give somebody a seat have in common."""

from typing import Self

from pydantic import model_validator

from ...players.profile import Profile
from ...rooms.room import Room, Seat
from ..protocol import Days, Request, Seconds, WrittenRules
from ..session import Session


class WithTerms(Request):
    rules: WrittenRules
    clock: Seconds | None = None
    days: Days | None = None
    rated: bool = False

    @model_validator(mode="after")
    def _one_pace(self) -> Self:
        if self.clock and self.days:
            raise ValueError("give clock or days, not both")
        return self


async def own_seat(session: Session, rated: bool = False) -> Seat:
    """From the stored profile: the socket's copy may not yet have heard of a rename."""
    return seat_for(session, await session.services.players.profiles.get(session.player), rated)


def seat_for(session: Session, profile: Profile | None, rated: bool) -> Seat:
    visitor = session.visitor
    name, rating = (profile.name, profile.skill.rating) if profile else ("", None)
    entropy = None if visitor.sends_entropy else ""
    return Seat(
        visitor.player, name, bot=visitor.bot, rating=rating if rated else None, entropy=entropy
    )


def follow_room(
    session: Session, room: Room | None, seat: int | None = None, elsewhere: int = 0
) -> None:
    """Follow this room, or none, in place of the one before."""
    services, visitor = session.services, session.visitor
    if room:
        services.audiences.enter(visitor, room, seat, elsewhere)
    else:
        services.audiences.leave(visitor)
    services.inbox.refresh(visitor.player)
