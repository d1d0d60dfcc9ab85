"""A request that is turned down, with what the client is sent."""

from typing import Any, Literal

from koikoi.engine.errors import Illegal

Code = Literal["stale", "illegal", "forbidden", "not_found", "full", "busy", "malformed"]


class Refusal(Exception):
    """`message` is for programs and logs. A page words `reason` and `params` in its language."""

    def __init__(self, code: Code, reason: str, message: str, /, **params: object) -> None:
        super().__init__(message)
        self.code, self.reason, self.params = code, reason, params

    def __reduce__(self) -> tuple[Any, ...]:
        """So that a worker process can raise one."""
        return Refusal, (self.code, self.reason, str(self)), self.__dict__


def by_the_rules(error: Illegal) -> Refusal:
    return Refusal("illegal", error.reason, str(error), **error.params)
