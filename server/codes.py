"""Codes for rooms and tournaments: unguessable, and easy to read aloud."""

import re
import secrets

# No 0, O, 1, I or L, which look alike. Eight of these hold 39 bits.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 8

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy(typed: str) -> str:
    return typed.upper().replace("-", "").replace(" ", "")


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None
