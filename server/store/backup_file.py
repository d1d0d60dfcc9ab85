"""A backup as a file: gzipped lines of JSON, a header and then one line for each key."""

import gzip
import os
import tempfile
import zlib
from base64 import b64decode, b64encode
from io import BufferedIOBase
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from . import keys
from .documents import FORMAT
from .entries import Entry

_HEADER_BYTES = 1024
_GZIP = b"\x1f\x8b"


class BadBackup(Exception):
    """The text is one line that names the cause."""


class Backup(NamedTuple):
    made: int  # in Unix milliseconds
    entries: list[Entry]

    @property
    def summary(self) -> str:
        kinds = {"rooms": keys.ROOM, "players": keys.PLAYER, "tournaments": keys.TOURNAMENT}
        counts = [
            f"{kind}: {sum(entry.key.startswith(prefix) for entry in self.entries):,}"
            for kind, prefix in kinds.items()
        ]
        return f"{len(self.entries):,} keys ({', '.join(counts)})"


class _Mark(BaseModel):
    """What the first line holds in every format."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    koikoi: Literal["backup"]
    format: int


class _Header(_Mark):
    made: int = Field(gt=0, lt=2**53)
    keys: int


class _Line(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False, extra="forbid")

    key: str
    value: str | dict[str, float]  # a string in base64, or a sorted set
    expires: int | None


def write_backup(path: Path, backup: Backup) -> None:
    """Replaces `path` at one instant, with a file that only its owner can read."""
    if path.exists() and not _may_replace(path):
        raise BadBackup("it exists and is not a koikoi backup, so it was left alone")
    path = path.resolve()
    header = _Header(koikoi="backup", format=FORMAT, made=backup.made, keys=len(backup.entries))
    handle, partial = tempfile.mkstemp(prefix=".koikoi-", suffix=".partial", dir=path.parent)
    try:
        with open(handle, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as packed:
                packed.write(header.model_dump_json().encode() + b"\n")
                for key, value, expires in backup.entries:
                    plain = b64encode(value).decode() if isinstance(value, bytes) else value
                    line = _Line(key=key, value=plain, expires=expires)
                    packed.write(line.model_dump_json().encode() + b"\n")
            file.flush()
            os.fsync(handle)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)


def read_backup(path: Path) -> Backup:
    """Reads to the end, so that gzip's checksum has covered every byte."""
    with path.open("rb") as file:
        if not file.peek(2).startswith(_GZIP):
            raise BadBackup("it is not a koikoi backup" if file.peek(1) else "the file is empty")
        try:
            with gzip.GzipFile(fileobj=file) as packed:
                header = _read_header(packed)
                entries = [_entry(line, number) for number, line in enumerate(packed, 2)]
        except EOFError:
            raise BadBackup("the file is cut short") from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise BadBackup(f"the file is damaged: {error}") from None
    names = {entry.key for entry in entries}
    if not len(entries) == len(names) == header.keys:
        raise BadBackup(
            f"the file is damaged: it promises {header.keys} keys, "
            f"and has {len(names)} in {len(entries)} lines"
        )
    return Backup(header.made, entries)


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with gzip.open(path) as packed:
            first = packed.readline(_HEADER_BYTES)
        return not first or bool(_Mark.model_validate_json(first))
    except (gzip.BadGzipFile, zlib.error, EOFError, ValidationError):
        return False


def _read_header(packed: BufferedIOBase) -> _Header:
    line = packed.readline(_HEADER_BYTES)
    try:
        if (found := _Mark.model_validate_json(line).format) > FORMAT:
            raise BadBackup(
                f"it has format {found}, and this release reads up to {FORMAT}; upgrade koikoi"
            )
        return _Header.model_validate_json(line)
    except ValidationError:
        raise BadBackup("it is not a koikoi backup") from None


def _entry(text: bytes, number: int) -> Entry:
    damaged = f"the file is damaged: line {number}"
    try:
        line = _Line.model_validate_json(text)
        value = b64decode(line.value, validate=True) if isinstance(line.value, str) else line.value
    except ValueError:
        raise BadBackup(f"{damaged} is not a key with its value") from None
    if not line.key.startswith(keys.PREFIX) or line.key.startswith(keys.LIVE):
        raise BadBackup(f"{damaged} names a key that koikoi does not keep")
    if value == {}:
        raise BadBackup(f"{damaged} has no value")
    if line.expires is not None and not 0 < line.expires < 2**53:
        raise BadBackup(f"{damaged} has an impossible expiry time")
    return Entry(line.key, value, line.expires)
