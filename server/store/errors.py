"""How the store fails."""


class Unavailable(Exception):
    """The store did not answer. A write may or may not have happened."""


class Rejected(Exception):
    """The store answered with an error, such as being out of memory."""


class CannotOpen(Exception):
    """The store cannot be used at all. The text is one line for whoever runs the server."""


class NewerFormat(Exception):
    """The data was written by a later release, and rewriting it here could drop fields."""
