"""What the engine refuses."""

from typing import Any

Param = str | int | list[str]


class Illegal(ValueError):
    """A rule set, deal, move or record that the rules do not allow.

    The text names the cause in English. `reason` is a stable key for it, such as
    `move.not-in-hand`, and `params` holds what it takes to word it in another language.
    """

    def __init__(self, reason: str, message: str = "", /, **params: Param) -> None:
        super().__init__(message or reason)
        self.reason = reason
        self.params = params

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.reason, str(self)), self.__dict__

    def at(self, place: str, **where: Param) -> "Illegal":
        """The same refusal, placed in a record: `where` is its `month`, and perhaps its `move`."""
        return type(self)(self.reason, f"{place}: {self}", **self.params, **where)


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def shown(value: object) -> str:
    """Likewise for a parameter, whose quotation marks each language adds for itself."""
    text = repr(value)[1:-1] if isinstance(value, str) else repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
