"""A key that names the one waiting room of its kind, so that two askers cannot each make one."""

from ..live.core import Core
from ..rooms.cache import Saved
from ..store.commit import Commit
from ..store.documents import Document


class Pointer(Document):
    room: str


async def follow_pointer(core: Core, commit: Commit, key: str) -> Saved | None:
    """The room, if it is still waiting. `commit` fails if the key changes meanwhile."""
    pointer, revision = await core.store.load(Pointer, key)
    commit.guard(key, revision)
    saved = await core.rooms.find(pointer.room) if pointer else None
    return saved if saved and saved.room.status == "waiting" else None


def set_pointer(core: Core, commit: Commit, key: str, code: str) -> None:
    commit.put(key, Pointer(room=code).encode(), core.settings.abandon_seconds)
