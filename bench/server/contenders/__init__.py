"""The servers that are compared, each with the room that plays on it."""
