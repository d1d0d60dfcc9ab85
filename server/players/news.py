"""Telling a player's sockets, on every process, that something of theirs has changed."""

from ..codes import hashed
from ..store.commit import Commit

PROFILE, DELETED, INBOX = b"y", b"x", b"i"


def topic_of(player: str) -> str:
    """Not the id itself, so that nothing of a deleted player is left among the live keys."""
    return "@" + hashed(player)[:15]


def tell_player(commit: Commit, player: str, news: bytes) -> None:
    topic = topic_of(player)
    commit.tell(topic, news + topic.encode())
