"""A request that is turned down, with the code that the client is sent."""

from typing import Literal

Code = Literal["stale", "illegal", "forbidden", "not_found", "full", "busy", "malformed"]


class Refusal(Exception):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
