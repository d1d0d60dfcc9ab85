"""A queue in which nobody gets ahead by asking for more."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


def address_of(asker: str) -> str:
    """An asker is "ADDRESS PLAYER", or a single word."""
    return asker.partition(" ")[0]


class FairQueue(Generic[T]):
    """Takes turns between addresses, and between the players of each."""

    def __init__(self) -> None:
        self._waiting: dict[str, dict[str, list[T]]] = {}  # both in the order of their turns

    def add(self, asker: str, item: T) -> None:
        self._waiting.setdefault(address_of(asker), {}).setdefault(asker, []).append(item)

    def remove(self, asker: str, item: T) -> None:
        askers = self._waiting[address_of(asker)]
        askers[asker].remove(item)
        if not askers[asker]:
            del askers[asker]
        if not askers:
            del self._waiting[address_of(asker)]

    def next_asker(self, may_go: Callable[[str], bool]) -> str | None:
        in_turn = (asker for askers in self._waiting.values() for asker in askers)
        return next(filter(may_go, in_turn), None)

    def take(self, asker: str) -> T:
        """Their first item. They and their address go to the back."""
        address = address_of(asker)
        askers = self._waiting[address] = self._waiting.pop(address)
        items = askers[asker] = askers.pop(asker)
        self.remove(asker, item := items[0])
        return item

    def ahead(self, asker: str) -> int:
        """About how many items go before this asker's next."""
        address = address_of(asker)
        if asker not in self._waiting.get(address, ()):
            return 0
        rounds = list(self._waiting[address]).index(asker)
        return rounds * len(self._waiting) + list(self._waiting).index(address)
