"""The embedded store's file: plain Redis values in SQLite."""

import sqlite3
from collections import defaultdict
from pathlib import Path

from .entries import Entry

FILE_NAME = "koikoi.sqlite3"

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS keys (key TEXT PRIMARY KEY, value BLOB, expires INTEGER);
CREATE TABLE IF NOT EXISTS members (
    key TEXT, member TEXT, score REAL NOT NULL, PRIMARY KEY (key, member)
) WITHOUT ROWID;
"""


class Disk:
    def __init__(self, directory: Path) -> None:
        self.database = sqlite3.connect(directory / FILE_NAME)
        self.database.executescript(_SCHEMA)

    def entries(self, now: int) -> list[Entry]:
        """Every key that has not expired by `now`, at one instant."""
        with self.database as database:
            database.execute("BEGIN")
            sets: defaultdict[str, dict[str, float]] = defaultdict(dict)
            for key, member, score in database.execute("SELECT * FROM members"):
                sets[key][member] = score
            rows = database.execute(
                "SELECT * FROM keys WHERE expires IS NULL OR expires > ? ORDER BY key", (now,)
            )
            entries = [Entry(key, value or sets[key], expires) for key, value, expires in rows]
        return [entry for entry in entries if entry.value]

    def purge(self, now: int) -> None:
        expired = "FROM keys WHERE expires <= ?"
        self.database.execute(f"DELETE FROM members WHERE key IN (SELECT key {expired})", (now,))
        self.database.execute(f"DELETE {expired}", (now,))

    def put(self, entry: Entry) -> None:
        self.delete(entry.key)
        string = entry.value if isinstance(entry.value, bytes) else None
        self.database.execute(
            "INSERT INTO keys VALUES (?, ?, ?)", (entry.key, string, entry.expires)
        )
        if isinstance(entry.value, dict):
            for member, score in entry.value.items():
                self.put_member(entry.key, member, score)

    def put_member(self, key: str, member: str, score: float | None) -> None:
        if score is None:
            self.database.execute("DELETE FROM members WHERE key = ? AND member = ?", (key, member))
        else:
            self.database.execute("INSERT OR IGNORE INTO keys VALUES (?, NULL, NULL)", (key,))
            self.database.execute("REPLACE INTO members VALUES (?, ?, ?)", (key, member, score))

    def delete(self, key: str) -> None:
        self.database.execute("DELETE FROM keys WHERE key = ?", (key,))
        self.database.execute("DELETE FROM members WHERE key = ?", (key,))
