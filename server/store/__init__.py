"""All that is kept, behind one interface: in Redis, or in the embedded store, which is SQLite."""
