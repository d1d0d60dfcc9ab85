"""The store in Redis, for any number of servers. Each operation is one command or script."""
