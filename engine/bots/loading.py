"""Loads the compiled search on first use. wasmtime refuses some systems, such as 32-bit ones."""

from functools import cache
from typing import TYPE_CHECKING

from ..errors import Illegal

if TYPE_CHECKING:
    from .kernel import Kernel


@cache
def kernel_fault() -> str | None:
    """Why the compiled search cannot load on this machine; None if it can."""
    try:
        from .kernel import own_kernel

        own_kernel()
    except Exception as error:  # wasmtime raises many kinds, by what the system lacks
        return f"the CPU's search cannot run on this machine: {error}"
    return None


def kernel() -> "Kernel":
    """This thread's kernel."""
    if fault := kernel_fault():
        raise Illegal("cpu.unavailable", fault)
    from .kernel import own_kernel

    return own_kernel()
