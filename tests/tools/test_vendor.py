"""vendor/ is what the locked npm packages build. After a change, run `npm run vendor`."""

import subprocess
from hashlib import sha256
from pathlib import Path

WEB = Path(__file__).parents[2] / "clients/web"


def hashes(folder):
    return {path.name: sha256(path.read_bytes()).hexdigest() for path in folder.iterdir()}


def test_the_vendored_libraries_are_what_their_packages_build(tmp_path):
    (tmp_path / "node_modules").symlink_to(WEB / "node_modules")
    subprocess.run(["node", WEB / "tools/vendor.mjs"], cwd=tmp_path, check=True)
    assert hashes(tmp_path / "vendor") == hashes(WEB / "vendor")
