"""Players of the relay, who send it the frames that they would send koikoi."""

from functools import partial

from ..load import Room
from ..wire import BenchError
from .koikoi import act, pack


class RelayRoom(Room):
    async def connect(self) -> None:
        self._code = f"{self.random.getrandbits(64):016x}"
        self._sockets = [
            await self.traffic.connect(port, f"/{self._code}/{seat}", partial(self._receive, seat))
            for seat, port in enumerate(self.ports)
        ]

    async def start_match(self) -> None:
        """The relay knows nothing of matches."""

    def move(self) -> None:
        self._frame = pack(act(self._code[:8], 1 << 24 | self.moves, "1a"))
        self._sockets[self.moves % 2].send(self._frame)

    def _receive(self, seat: int, payload: bytes, now: float) -> None:
        if seat == self.moves % 2 or payload != self._frame:
            raise BenchError(f"the relay sent seat {seat} the wrong frame: {payload!r}")
        self.traffic.patch_sizes[len(payload)] += 1
        self.load.heard(self, now)
        self.settle(new_match=False)
