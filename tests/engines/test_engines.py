"""WebKit and Firefox. One file, so that one process starts them once.

`SCREENSHOTS=folder tests/run tests/engines` also saves a picture of each screen.
"""

from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest

from koikoi.engine.reader import read_record
from tests.engines.player import choose_months, play

PHONE, DESKTOP = (390, 844), (1440, 900)


def arrive(browser, address, size, speed="off"):
    """As a newcomer. Animation is slow without a graphics card, so only one match has it."""
    browser.resize(*size)
    browser.go(f"{address.split('/r/')[0]}/healthz")
    browser.evaluate(f"localStorage.koikoi = JSON.stringify({{ speed: '{speed}' }})")
    browser.go(address)


def totals(site, browser):
    """The score of the match that the browser shows, by the server's record of it."""
    with urlopen(f"{site}{browser.evaluate('location.pathname')}/record.json") as record:
        match = read_record(record.read()).match
    assert match.over
    return list(match.totals)


def test_an_error_on_the_page_is_noticed(site, browser):
    browser.go(site)
    browser.evaluate("""(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
      import("/static/missing.js");
      setTimeout(() => { throw new Error("thrown"); });
    })()""")
    browser.wait_for("JSON.parse(sessionStorage.errors ?? '[]').length >= 3")
    assert "refused inline" in "".join(browser.errors())


def test_a_match_against_the_cpu(site, browser):
    arrive(browser, site, PHONE, speed="fast")
    browser.press(".door.one")
    browser.press('[value="easy"]')
    choose_months(browser, 1)
    browser.photograph("one-player")
    browser.press("form > .gold")
    assert play(browser, "cpu") == totals(site, browser)


@pytest.mark.parametrize(("inviting", "invited"), [("webkit", "firefox"), ("firefox", "webkit")])
def test_a_match_between_two_people(site, browsers, inviting, invited):
    host, guest = browsers[inviting], browsers[invited]
    arrive(host, site, DESKTOP)
    host.press(".door.two")
    choose_months(host, 1)
    host.press("form > .gold")
    host.find(".share")
    host.photograph("invitation")
    arrive(guest, host.evaluate("location.href"), PHONE)
    guest.press("form > .gold")
    with ThreadPoolExecutor() as both:
        scores = list(both.map(play, (host, guest), ("host", "guest")))
    assert scores == [totals(site, host)] * 2
