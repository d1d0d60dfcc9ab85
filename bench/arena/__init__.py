"""The arena's speed, beside that of a release."""
