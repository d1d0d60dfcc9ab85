"""Accepting connections on Windows.

There, asyncio's own server closes its listener for good when a client resets a connection that
was about to be accepted (CPython issue 93821). The other event loop stops at 512 sockets.
"""

import asyncio
import socket
from collections.abc import Callable

RETRY_SECONDS = 0.01  # so that a lasting error, such as having no handles left, does not spin


async def accept_forever(listener: socket.socket, new: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    with listener:
        listener.setblocking(False)
        while True:
            accepted = None
            try:
                accepted, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(new, accepted)
            except OSError:
                if accepted:
                    accepted.close()
                await asyncio.sleep(RETRY_SECONDS)
