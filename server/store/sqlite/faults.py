"""What SQLite's errors mean for a club, and what to do about each."""

import sqlite3

from ..errors import Rejected, StoreError, Unavailable

DAMAGED = (
    "the database is damaged: stop the server, move the folder aside, and restore a backup "
    "with `koikoi restore`; without one, try the sqlite3 program's .recover"
)
STUCK = "check the disk that holds the data folder"
_FULL = "free some space on the disk that holds the data folder"
_READ_ONLY = "let the user that runs koikoi write to the data folder and all its files"
_LOCKED = "end the other program that is writing to the database"


def explain(error: sqlite3.Error | OSError) -> StoreError:
    if isinstance(error, OSError):
        denied = isinstance(error, PermissionError) or "Read-only" in str(error)
        return Rejected(error.strerror or str(error), _READ_ONLY if denied else STUCK)
    cause, code = str(error), getattr(error, "sqlite_errorcode", 0)
    match code & 0xFF:
        case sqlite3.SQLITE_FULL:
            return Rejected(cause, _FULL)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return Rejected(cause, _READ_ONLY)
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Rejected(cause, DAMAGED)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return Unavailable(cause, _LOCKED)
        case sqlite3.SQLITE_IOERR:
            # A transaction that was not written out in full is void. One that was written, and then
            # could not be synced, might still come back after a crash.
            void = code in (sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
            remedy = f"{STUCK}: it may be full, over its quota, read-only or failing"
            return Rejected(cause, remedy) if void else Unavailable(cause, remedy)
    return Rejected(cause)
