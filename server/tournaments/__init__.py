"""Tournaments: entries, pairings, standings, and the job that moves one along."""
