"""The embedded store: one SQLite file, for one server and the commands that run beside it."""
