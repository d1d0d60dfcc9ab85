"""Compile engine/bots/playouts/ to engine/bots/kernel.wasm: `python -m bench.cpu.build_kernel`."""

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


def build(output: Path) -> None:
    target = ("--target=wasm32-freestanding", "-msimd128", "-mbulk-memory")
    bare = ("-nostdlib", "-Wl,--no-entry", "-Wl,-z,stack-size=65536")
    compile_c(SOURCE / "search.c", output, *target, *bare, "-Wall", "-Wextra", "-Werror")
    output.chmod(0o644)


if __name__ == "__main__":
    build(KERNEL)
