"""Setting and clearing a timer, as part of the commit that makes it needed or needless."""

from ..store import keys
from ..store.commit import Commit


def set_timer(commit: Commit, kind: str, name: str, due: int) -> None:
    """At game time `due`, some process runs the job registered for `kind`, with `name`."""
    commit.add(keys.TIMERS, f"{kind}:{name}", due)


def clear_timer(commit: Commit, kind: str, name: str) -> None:
    commit.remove(keys.TIMERS, f"{kind}:{name}")
