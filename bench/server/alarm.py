"""A Linux timerfd. The event loop's own timers are up to 1 ms out, as long as a whole move."""

import asyncio
import ctypes
import os
import time
from collections.abc import Callable

_ABSOLUTE = 1


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._file = self._checked(self._libc.timerfd_create(time.CLOCK_MONOTONIC, os.O_CLOEXEC))
        asyncio.get_running_loop().add_reader(self._file, ring)

    def set(self, when: float | None) -> None:
        """Ring from the monotonic time `when` until set again; never, for None."""
        seconds, fraction = divmod(when or 0, 1)
        times = (ctypes.c_long * 4)(0, 0, int(seconds), int(fraction * 1e9))
        self._checked(self._libc.timerfd_settime(self._file, _ABSOLUTE, times, None))

    def close(self) -> None:
        asyncio.get_running_loop().remove_reader(self._file)
        os.close(self._file)

    @staticmethod
    def _checked(result: int) -> int:
        if result < 0:
            raise OSError(ctypes.get_errno(), "timerfd failed")
        return result
