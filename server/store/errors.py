"""How the store fails."""


class StoreError(Exception):
    """With a `remedy` for whoever runs the server, it is a fault of the whole store."""

    def __init__(self, cause: str = "", remedy: str = "") -> None:
        super().__init__(cause)
        self.remedy = remedy


class Unavailable(StoreError):
    """The store did not answer. A write may or may not have happened."""


class Rejected(StoreError):
    """The store answered with an error, such as being out of memory. Nothing was written."""


class OutcomeUnknown(Exception):
    """A commit may have been written, and there is no way to find out. It is not a refusal."""


class CannotOpen(Exception):
    """The store cannot be used at all. The text is one line for whoever runs the server."""

    @classmethod
    def because(cls, name: str, error: StoreError) -> "CannotOpen":
        verb = "reach" if isinstance(error, Unavailable) else "use"
        return cls("; ".join(filter(None, (f"cannot {verb} {name}: {error}", error.remedy))))

    @classmethod
    def used(cls, name: str) -> "CannotOpen":
        return cls(f"{name} already holds data; restore into an empty one")


class NewerFormat(Exception):
    """The data was written by a later release, and rewriting it here could drop fields."""
