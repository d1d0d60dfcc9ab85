"""WebKitGTK, the engine of Safari, driven by WebDriver on a screen of its own."""

import glob
import subprocess

import httpx
from PIL import ImageGrab

from tests.engines.browser import PATIENCE_SECONDS, Browser, mouse_click
from tests.harness import free_port, wait_until

MINIBROWSER = ["/usr/lib/*/webkit*/MiniBrowser", "/usr/lib*/webkit*/MiniBrowser"]
AWAIT = """const [done] = arguments;
    (async () => (%s))().then((value) => done({ value }), (e) => done({ thrown: `${e}` }));"""


class WebKit(Browser):
    name = "webkit"

    def start(self):
        binary, *_ = (found for pattern in MINIBROWSER for found in glob.glob(pattern))
        port, self._display = free_port(), self._screen()
        self.launch(
            ["dbus-run-session", "WebKitWebDriver", f"--port={port}"],
            DISPLAY=self._display,
            NO_AT_BRIDGE="1",
            WEBKIT_A11Y_BUS_ADDRESS="",
            # Without a graphics card, this paints several times faster.
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        self._http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS + 10, trust_env=False
        )
        self.cleanup.callback(self._http.close)
        wait_until(self._listens)
        wanted = {
            "webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]},
            "timeouts": {"script": PATIENCE_SECONDS * 1000},
        }
        session = self._call("session", capabilities={"alwaysMatch": wanted})["sessionId"]
        self._http.base_url = self._http.base_url.join(f"session/{session}/")
        self._toolbar = self.wait_for("innerHeight && outerHeight - innerHeight")

    def go(self, url):
        self._call("url", url=url)

    def evaluate(self, expression):
        result = self._call("execute/async", script=AWAIT % expression, args=[])
        assert "thrown" not in result, f"{self.name}: {result['thrown']}"
        return result.get("value")

    def click(self, x, y):
        self._call("actions", actions=mouse_click(x, y))

    def resize(self, width, height):
        # Only the window can be sized, and its toolbar keeps it at least 447 pixels wide.
        self._call("window/rect", width=width, height=height + self._toolbar)
        self.wait_for(f"innerHeight === {height}")

    def picture(self):
        """From the screen, because the driver's own command sometimes never answers."""
        width, height = self.evaluate("[innerWidth, innerHeight]")
        page = (0, self._toolbar, width, self._toolbar + height)
        return ImageGrab.grab(page, xdisplay=self._display)

    def _screen(self):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
        screen = self.launch(command, stdout=subprocess.PIPE)
        return f":{int(screen.stdout.readline())}"

    def _listens(self):
        try:
            return self._http.get("status").is_success
        except httpx.TransportError:
            return False

    def _call(self, path, **body):
        response = self._http.post(path, json=body)
        assert response.is_success, f"{self.name}: {response.text}"
        return response.json()["value"]
