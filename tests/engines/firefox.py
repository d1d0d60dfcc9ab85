"""The system's Firefox, driven by WebDriver BiDi, which it speaks without a driver."""

import base64
import io
import json
import shutil
from itertools import count

from PIL import Image
from websockets.sync.client import connect

from tests.engines.browser import PATIENCE_SECONDS, Browser, mouse_click
from tests.harness import wait_until

PREFERENCES = {
    "network.dns.disabled": True,  # so only 127.0.0.1 can be reached
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,  # fewer processes to start
    "media.cubeb.force_null_context": True,
}


class Firefox(Browser):
    name = "firefox"

    def start(self):
        (self.folder / "user.js").write_text(
            "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in PREFERENCES.items())
        )
        program = shutil.which("firefox-esr") or "firefox"
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0"]
        self.launch([program, *flags, "--profile", self.folder])
        address = self.folder / "WebDriverBiDiServer.json"
        wait_until(lambda: address.exists() and "}" in address.read_text())
        port = json.loads(address.read_text())["ws_port"]
        self._socket = self.cleanup.enter_context(
            connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None, ping_interval=None)
        )
        self._ids = count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        done = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert done["type"] == "success", f"{self.name}: {done['exceptionDetails']['text']}"
        return json.loads(done["result"]["value"])

    def click(self, x, y):
        self._call("input.performActions", context=self._tab, actions=mouse_click(x, y))

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def picture(self):
        shot = self._call("browsingContext.captureScreenshot", context=self._tab)
        return Image.open(io.BytesIO(base64.b64decode(shot["data"])))

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        message = {}
        while message.get("id") != number:  # an earlier test may have given up on its answer
            message = json.loads(self._socket.recv(PATIENCE_SECONDS + 10))
        assert message["type"] == "success", f"{self.name}: {message['message']}"
        return message["result"]
