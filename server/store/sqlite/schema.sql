-- A key holds a value or, where that is NULL, an index. It is gone from the moment that it
-- `expires`, in Unix milliseconds, even though its row is deleted later.
CREATE TABLE IF NOT EXISTS keys (key TEXT PRIMARY KEY, value BLOB, expires INTEGER);
CREATE TABLE IF NOT EXISTS members (
    key TEXT, member TEXT, score REAL NOT NULL, PRIMARY KEY (key, member)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS members_by_score ON members (key, score, member);

-- These two describe the running server, and each new server empties them.
CREATE TABLE IF NOT EXISTS attendance (key TEXT PRIMARY KEY, number INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS messages (
    id INTEGER PRIMARY KEY, message BLOB NOT NULL, room BLOB NOT NULL
);
