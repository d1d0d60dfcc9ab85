from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.engines.firefox import Firefox
from tests.engines.webkit import WebKit
from tests.harness import Servers
from tests.system.nginx import Nginx, documented

# WebKit's driver can neither read the console nor run a script first, so a proxy adds one.
WATCHING = f"""
    sub_filter '<head>' '<head><script src="/watch.js"></script>';
    location = /watch.js {{ default_type text/javascript; alias {Path(__file__).parent}/watch.js; }}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Servers(tmp_path_factory.mktemp("site"))) as servers:
        yield servers.start(trusted_proxies="127.0.0.1")
    assert servers.crashes() == []


@pytest.fixture(scope="module")
def site(server, tmp_path_factory):
    plain = documented().replace("{", '{ proxy_set_header Accept-Encoding "";', 1)
    proxy = Nginx(tmp_path_factory.mktemp("nginx"), server, WATCHING + plain)
    yield proxy.url
    proxy.stop()


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with ExitStack() as cleanup:
        yield {
            each.name: each(tmp_path_factory.mktemp(each.name), cleanup)
            for each in (WebKit, Firefox)
        }


@pytest.fixture
def browsers(started):
    """Both engines. Any error on a page fails the test."""
    yield started
    assert {name: each.errors() for name, each in started.items()} == {name: [] for name in started}


@pytest.fixture(params=["webkit", "firefox"])
def browser(request, browsers):
    return browsers[request.param]
