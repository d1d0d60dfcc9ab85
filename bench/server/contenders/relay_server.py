"""The floor: forwards each frame to the room's other player. Run it with a port."""

import contextlib
import sys

import uvloop
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

seats: dict[str, ServerConnection] = {}


async def forward(socket: ServerConnection) -> None:
    assert socket.request
    room, _, seat = socket.request.path.rpartition("/")
    seats[socket.request.path], opponent = socket, f"{room}/{1 - int(seat)}"
    with contextlib.suppress(ConnectionClosed):
        async for frame in socket:
            await seats[opponent].send(frame)


async def main(port: int) -> None:
    server = await serve(forward, "127.0.0.1", port, compression=None)
    print("listening", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
