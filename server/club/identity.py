"""Identity without sign-up: a secret token, and a public id that is a hash of it.

So a visitor costs the store nothing, and no failover can forget who they are. Only a token made
by a link to another device needs an entry, under its hash.
"""

import re
import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from ..room import Seat

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


class Identity(NamedTuple):
    player: str
    name: str = ""
    bot: bool = False
    sends_entropy: bool = False

    def seat(self, rating: int | None = None) -> Seat:
        entropy = None if self.sends_entropy else ""
        return Seat(self.player, self.name, bot=self.bot, rating=rating, entropy=entropy)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(secret: str) -> str:
    return urlsafe_b64encode(sha256(secret.encode()).digest()[:18]).decode()
