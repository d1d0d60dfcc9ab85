"""Sockets, their limits, and static files. Nothing here knows the game."""
