"""How Windows accepts connections, run here with the errors that Windows gives."""

import asyncio
import socket

from koikoi.server.transport.accept import accept_forever


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello")
        transport.close()


async def test_a_connection_that_is_reset_before_it_is_accepted_stops_no_other(monkeypatch):
    loop = asyncio.get_running_loop()
    errors = [OSError(64, "The specified network name is no longer available")]
    errors.append(ConnectionResetError())
    accept = loop.sock_accept

    async def reset_at_first(listener):
        accepted = await accept(listener)
        if errors:
            accepted[0].close()
            raise errors.pop()
        return accepted

    monkeypatch.setattr(loop, "sock_accept", reset_at_first)
    listener = socket.create_server(("127.0.0.1", 0))
    accepting, heard = asyncio.create_task(accept_forever(listener, Greeter)), []
    for _ in range(4):
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        heard.append(await reader.read())
        writer.close()
    assert heard == [b"", b"", b"hello", b"hello"]
    accepting.cancel()
    await asyncio.wait([accepting])
    assert listener.fileno() == -1
