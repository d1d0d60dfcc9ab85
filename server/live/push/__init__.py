"""Web Push: the inbox's echo, for a player who is not looking."""
