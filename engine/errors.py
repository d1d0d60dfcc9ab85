"""What the engine refuses."""


class Illegal(ValueError):
    """A rule set, deal, move or record that the rules do not allow. The text names the cause."""


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
