"""A real nginx on loopback, in front of one server."""

import re
import socket
import subprocess
from pathlib import Path

from tests.harness import Process, free_port, wait_until

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"
CONFIG = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    {folders}
    upstream koikoi_servers {{ server 127.0.0.1:{upstream}; }}
    server {{ listen 127.0.0.1:{port}; {site} }}
}}
"""


def documented():
    (snippet,) = re.findall(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)
    return snippet


class Nginx(Process):
    """`site` is the inside of a `server` block, whose port 8000 stands for `server`."""

    def __init__(self, folder, server, site):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        site = site.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        assert set(re.findall(r"proxy_pass http://(.*);", site)) <= {
            f"127.0.0.1:{server.port}",
            "koikoi_servers",
        }
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            CONFIG.format(folders=folders, upstream=server.port, port=self.port, site=site)
        )
        self.process = subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        wait_until(self._listens)

    def _listens(self):
        assert self.process.poll() is None, "nginx did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
