"""Koi-Koi as a learning environment."""
