"""Compile engine/bots/playouts/ to engine/bots/kernel.wasm: `python -m tools.kernel`."""

import subprocess
import sys
from pathlib import Path

BOTS = Path(__file__).resolve().parents[2] / "engine" / "bots"
SOURCE = BOTS / "playouts"
KERNEL = BOTS / "kernel.wasm"


def compile_c(source: Path, output: Path, *flags: str) -> None:
    """Runs the clang inside the pinned `ziglang` package, so that every build is the same."""
    command = [sys.executable, "-m", "ziglang", "cc", "-O3", "-s", f"-I{SOURCE}", *flags]
    subprocess.run([*command, str(source), "-o", str(output)], check=True)


def build(output: Path, source: Path = SOURCE / "search.c") -> None:
    target = (
        "--target=wasm32-freestanding",
        "-msimd128",
        "-mcpu=generic-bulk_memory-bulk_memory_opt",
    )
    bare = ("-nostdlib", "-Wl,--no-entry", "-Wl,-z,stack-size=65536")
    compile_c(source, output, *target, *bare, "-Wall", "-Wextra", "-Werror")
    output.chmod(0o644)
