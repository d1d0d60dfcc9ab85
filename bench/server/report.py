"""A run's figures and circumstances, as Markdown or JSON."""

import json
import os
import platform
import re
import shutil
import sqlite3
import subprocess
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

import psutil

from .contenders.programs import BOARDGAME, COLYSEUS, pinned
from .figures import Figure
from .plan import Plan

Results = Mapping[str, Sequence[Figure]]

HEADINGS = ["Scenario", "Figure", "Median", "Range of rounds", "Target", "Verdict"]


def circumstances(plan: Plan, quick: bool) -> dict[str, str]:
    """Read before the run, while the load average is still other people's."""
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores, memory = len(os.sched_getaffinity(0)), psutil.virtual_memory().total / 2**30
    libraries = [f"{name} {version(name)}" for name in ("koikoi", "websockets", "uvloop")]
    peers = [
        f"boardgame.io {pinned(BOARDGAME, 'boardgame.io')}",
        f"Colyseus {pinned(COLYSEUS, '@colyseus/core')}",
    ]
    facts = {
        "Hardware": f"{model[1] if model else platform.machine()}, {cores} cores, {memory:.0f} GiB",
        "System": f"Linux {platform.release()}, load average {os.getloadavg()[0]:.2f} at the start",
        "Python": ", ".join([platform.python_version(), *libraries]),
        "Redis": f"{_version('redis-server')}, appendonly yes, appendfsync {plan.fsync}",
        "Node": ", ".join([_version("node"), *peers]),
        "SQLite": sqlite3.sqlite_version,
    }
    if quick:
        facts["Size"] = "quick: smaller than the loads that the targets are set for"
    if plan.profile:
        facts["Profile"] = "py-spy shared the generator's core"
    return facts


def as_markdown(facts: Mapping[str, str], results: Results) -> str:
    rows = [HEADINGS, ["---", "---", "--:", "--:", "---", "---"]]
    rows += [[name, *figure.cells()] for name, figures in results.items() for figure in figures]
    table = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([*table, "", *(f"- {name}: {fact}" for name, fact in facts.items())])


def as_json(facts: Mapping[str, str], results: Results) -> str:
    scenarios = {name: [f.fields() for f in figures] for name, figures in results.items()}
    return json.dumps({"run": facts, "scenarios": scenarios}, indent=1, ensure_ascii=False)


def _version(program: str) -> str:
    if not shutil.which(program):
        return "not installed"
    output = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    found = re.search(r"\d+\.\d+\.\d+", output)
    return found[0] if found else "unknown"
