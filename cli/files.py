"""Record files, and their text on a terminal."""

import unicodedata
from os import PathLike

from koikoi.engine.errors import Illegal
from koikoi.engine.json_file import MAX_BYTES
from koikoi.engine.record import Record

from .failure import Failure


def load_record(path: str | PathLike[str]) -> Record:
    from koikoi.engine.reader import read_record  # which loads pydantic

    try:
        with open(path, "rb") as file:
            return read_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Failure(f"{path}: {error.strerror}") from None
    except Illegal as error:
        raise Failure(f"{path}: {error}") from None


def printable(text: str) -> str:
    """The text without anything that could move the cursor, end the line or reverse it."""
    return "".join(
        "�" if unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") or each in _BIDI else each
        for each in text
    )


_BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
