"""Behind a real nginx: the manual's snippet works, and the log explains the usual mistakes."""

import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.system.nginx import Nginx, documented
from tests.wire import ask, dial, get

HELLO = {"t": "hello", "protocol": 1}
NO_HOST = documented().replace("proxy_set_header Host $http_host;", "")
UPSTREAM = NO_HOST.replace("127.0.0.1:8000", "koikoi_servers")


@pytest.fixture
def behind(tmp_path):
    started = []

    def start(server, site):
        (folder := tmp_path / f"nginx-{len(started)}").mkdir()
        started.append(Nginx(folder, server, site))
        return started[-1].url

    yield start
    for proxy in started:
        proxy.stop()


def warnings(server):
    lines = map(json.loads, server.log.read_text().splitlines())
    return [line for line in lines if line["level"] == "warning"]


async def test_the_documented_snippet(servers, behind):
    server = servers.start(trusted_proxies="127.0.0.1", limits=None, connections_per_address=1)
    url = behind(server, documented())
    status, _, page = get(url)
    assert status == 200 and url.encode() in page
    assert get(f"{url}/metrics")[0] == 403
    async with (
        dial(url, origin=url, local_addr=("127.0.0.2", 0)) as first,
        dial(url, origin=url, local_addr=("127.0.0.3", 0)) as second,
    ):
        assert [(await ask(each, HELLO))["t"] for each in (first, second)] == ["welcome"] * 2
    assert warnings(server) == []


async def test_each_mistake_is_logged_once_with_its_remedy(servers, behind):
    server = servers.start()
    without_port = behind(server, documented().replace("$http_host", "$host"))
    without_upgrade = behind(server, documented().replace("$http_upgrade", '""'))
    for url, status in [(without_port, "403"), (without_upgrade, "426")] * 2:
        assert get(url)[0] == 200
        with pytest.raises(InvalidStatus, match=status):
            await dial(url, origin=url)
    untrusted, origin, upgrade = warnings(server)
    assert "--trusted-proxies" in untrusted["remedy"] and "Upgrade" in upgrade["remedy"]
    assert (origin["host"], origin["origin"]) == ("127.0.0.1", without_port)
    assert "$http_host" in origin["remedy"]


async def test_an_upstream_with_an_underscore_works_with_a_public_url(servers, behind):
    public = "https://koikoi.example.org"
    url = behind(servers.start(public_url=public), UPSTREAM)
    status, _, page = get(url)
    assert status == 200 and public.encode() in page
    async with dial(url, origin=public) as socket:
        assert (await ask(socket, HELLO))["t"] == "welcome"
