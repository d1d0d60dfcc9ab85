"""The browser client over HTTP: its one page, and its files."""

import gzip
import re

from websockets.http11 import Request, Response

from ..settings import Settings
from ..transport.assets import Assets, choose_encoding
from ..transport.http import header, is_local, response

PAGE = re.compile(
    r"/|/(lobby|you|link|ratings|learn|train|replay|e|desk|about|join)/?"
    r"|/(r|e|p|learn|train|replay)/[\w%-]+/?"
)
HOST = re.compile(r"[A-Za-z0-9.:\[\]-]{1,255}")

POLICY = (
    "default-src 'self'; connect-src 'self'{socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class Pages:
    def __init__(self, settings: Settings, lan_url: str | None) -> None:
        self._settings, self._lan_url = settings, lan_url
        self._assets = Assets(settings.reload)
        self.release = ""  # changes whenever any of the client's files does

    async def answer(self, path: str, request: Request, peer: str, proxied: bool) -> Response:
        """For every path that no other route has taken."""
        if path.startswith("/static/") and path != "/static/index.html":
            return await self._file(path.removeprefix("/static/"), request)
        if path == "/favicon.ico":
            return await self._file("art/icon-192.png", request)
        if PAGE.fullmatch(path):
            return self._page(request, peer, proxied)
        return response(404, "There is no such page.\n")

    async def _file(self, name: str, request: Request) -> Response:
        asset = self._assets.get(name)
        if asset is None:
            return response(404, "There is no such file.\n")
        # Code is checked on every visit, so that an upgrade never mixes old and new modules.
        lasting = name.startswith("art/") and not self._settings.reload
        headers = {"ETag": asset.etag, "Vary": "Accept-Encoding"}
        headers["Cache_Control"] = "max-age=86400" if lasting else "no-cache"
        if asset.etag in header(request, "If-None-Match"):
            unchanged = response(304, b"", asset.type, **headers)
            del unchanged.headers["Content-Length"]
            return unchanged
        encoding = choose_encoding(header(request, "Accept-Encoding"))
        if encoding is None or asset.type == "image/png":
            return response(200, asset.body, asset.type, **headers)
        body = await asset.compressed(encoding)
        return response(200, body, asset.type, Content_Encoding=encoding, **headers)

    def _page(self, request: Request, peer: str, proxied: bool) -> Response:
        page = self._assets.get("index.html")
        host = header(request, "Host")
        if page is None or not HOST.fullmatch(host):
            return response(400, "The Host header is missing or not valid.\n")
        secure = proxied and header(request, "X-Forwarded-Proto") == "https"
        origin = self._settings.public_url or f"http{'s' * secure}://{host}"
        lan = self._lan_url if is_local(request, peer) else None
        text = page.body.decode().replace("{{origin}}", origin.rstrip("/"))
        body = text.replace("{{lan}}", lan or "").encode()
        # Older Safari does not count a socket to the same host as 'self'. CSP cannot name IPv6.
        socket = "" if "[" in host else f" ws://{host} wss://{host}"
        headers = {
            "Content_Security_Policy": POLICY.format(socket=socket),
            "Referrer_Policy": "no-referrer",
            "Cache_Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in header(request, "Accept-Encoding"):
            return response(200, gzip.compress(body), page.type, Content_Encoding="gzip", **headers)
        return response(200, body, page.type, **headers)
