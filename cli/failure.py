"""How a command fails."""


class Failure(Exception):
    """Ends the command with exit code 1. The text is one line that names the cause."""
