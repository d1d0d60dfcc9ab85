"""A key that names the one waiting room of its kind, so that two askers cannot each make one."""

from ..live.core import Core
from ..rooms.cache import Saved
from ..store.commit import Commit
from ..store.documents import Document


class Pointer(Document):
    room: str


async def follow_pointers(core: Core, commit: Commit, *names: str) -> list[Saved | None]:
    """Each key's room, if it is still waiting. `commit` fails if a key changes meanwhile."""
    pointers = await core.store.load_many(Pointer, names, commit)
    found = [await core.rooms.find(each.room) if each else None for each in pointers]
    return [saved if saved and saved.room.status == "waiting" else None for saved in found]


def set_pointer(core: Core, commit: Commit, key: str, code: str) -> None:
    commit.put(key, Pointer(room=code).encode(), core.settings.abandon_seconds)
