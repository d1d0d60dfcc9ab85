"""Draws the deck. See README.md."""
