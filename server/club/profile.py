"""What is kept about a player. Nothing is, until they take a name or finish a match."""

from typing import NamedTuple

from ..room import Level
from ..settings import DAY, Settings
from ..store import keys
from ..store.commit import Commit
from ..store.documents import Document, revision_of
from ..store.store import Store
from .rating import Skill


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Profile(Document):
    name: str = ""
    skill: Skill = Skill()
    cpu: dict[Level, Tally] = {}  # noqa: RUF012 (pydantic copies it)
    devices: tuple[str, ...] = ()  # hashes of the tokens given out by links


async def profiles_to_change(store: Store, commit: Commit, *players: str) -> list[Profile | None]:
    """Read profiles in one call, and make `commit` fail if any changes meanwhile."""
    names = [keys.PLAYER + player for player in players]
    values = await store.get_many(names)
    for name, value in zip(names, values, strict=True):
        commit.guard(name, revision_of(value))
    return [Profile.decode(value) if value else None for value in values]


def put_profile(commit: Commit, player: str, profile: Profile, settings: Settings) -> None:
    seconds = max(730 * DAY, settings.archive_seconds)
    commit.put(keys.PLAYER + player, profile.encode(), seconds)
    for device in profile.devices:
        commit.expire(keys.DEVICE + device, seconds)
