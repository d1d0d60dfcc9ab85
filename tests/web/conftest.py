import json
import subprocess
from pathlib import Path

import pytest

from tests.browser.probes import WEB


def scan(folder):
    command = ["node", Path(__file__).with_name("scan.mjs"), folder]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


@pytest.fixture(scope="session")
def modules():
    return scan(WEB / "js")


@pytest.fixture
def scanned(tmp_path):
    """Scans a made-up client, to show that a check can fail."""

    def write(sources):
        for name, text in sources.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return scan(tmp_path)

    return write
