"""Timers that any process may serve, and the game time that they count in."""
