"""Whether the compiled search loads. wasmtime refuses some systems, such as 32-bit ones."""

from functools import cache

from ..errors import Illegal


@cache
def kernel_fault() -> str | None:
    """Why the compiled search cannot load on this machine; None if it can."""
    try:
        from .kernel import kernel

        kernel()
    except Exception as error:  # wasmtime raises many kinds, by what the system lacks
        return f"the CPU's search cannot run on this machine: {error}"
    return None


def need_kernel() -> None:
    if fault := kernel_fault():
        raise Illegal("cpu.unavailable", fault)
