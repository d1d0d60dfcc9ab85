"""All that is kept: in Redis, or in the embedded store, which runs the same scripts."""
