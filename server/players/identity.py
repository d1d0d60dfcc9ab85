"""Identity without sign-up: a secret token, and a public id that is a hash of it.

So a nameless visitor costs the store nothing, and no failover can forget who they are. Only a
token made by a link or a recovery code needs an entry, under its hash.
"""

import re
import secrets

TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)
