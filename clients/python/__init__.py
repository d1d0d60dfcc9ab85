"""A small async client for a koikoi server, which reconnects by itself. See docs/bots.md."""

from .client import Client, Message, View
from .link import Refused

__all__ = ["Client", "Message", "Refused", "View"]
