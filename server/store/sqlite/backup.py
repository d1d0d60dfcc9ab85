"""Copying everything out of a data folder, and into an unused one."""

import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from .. import keys
from ..documents import check_format
from ..entries import Entry, format_of, is_data, unix_ms
from ..errors import CannotOpen
from .folder import Folder


def dump(directory: Path) -> tuple[str, list[Entry]]:
    """The store's name, and its lasting keys at one instant."""
    folder = Folder(directory)
    with folder.opening():
        if not folder.exists():
            return folder.name, []
        try:
            return folder.name, _entries(folder)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in (
                sqlite3.SQLITE_READONLY,
                sqlite3.SQLITE_CANTOPEN,
            ):
                raise
        # Unless a server has made them, SQLite makes two files beside a database to read it.
        with tempfile.TemporaryDirectory() as writable:
            for file in filter(Path.exists, (folder.file, folder.log)):
                shutil.copyfile(file, Path(writable, file.name))
            return folder.name, _entries(Folder(Path(writable)))


def restore(directory: Path, entries: list[Entry]) -> None:
    folder = Folder(directory)
    with folder.opening():
        try:
            folder.take()
            present = _entries(folder)
            check_format(folder.name, format_of(present))
            if any(is_data(entry.key) for entry in present):
                raise CannotOpen.used(folder.name)
            with closing(folder.connect()) as database, database:
                database.executescript("BEGIN IMMEDIATE; DELETE FROM keys; DELETE FROM members;")
                for entry in entries:
                    _insert(database, entry)
        finally:
            folder.release()


def _entries(folder: Folder) -> list[Entry]:
    with closing(folder.connect("ro")) as database:
        database.execute("BEGIN")
        indexes: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for key, member, score in database.execute("SELECT * FROM members"):
            indexes[key][member] = score
        rows = database.execute(
            "SELECT * FROM keys WHERE expires IS NULL OR expires > ?", (unix_ms(),)
        )
        return [
            Entry(key, indexes[key] if value is None else value, expires)
            for key, value, expires in rows
            if not key.startswith(keys.LIVE) and (value is not None or key in indexes)
        ]


def _insert(database: sqlite3.Connection, entry: Entry) -> None:
    key, value, expires = entry
    if isinstance(value, bytes):
        database.execute("INSERT INTO keys VALUES (?, ?, ?)", entry)
    else:
        database.execute("INSERT INTO keys VALUES (?, NULL, ?)", (key, expires))
        members = ((key, member, score) for member, score in value.items())
        database.executemany("INSERT INTO members VALUES (?, ?, ?)", members)
