"""The HTTP routes."""

import asyncio
import gzip
import hmac
import re
from http import HTTPStatus
from typing import TYPE_CHECKING

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from koikoi.engine.record import write_record

from ..club.standings import standings_csv
from ..codes import tidy
from ..views import record_of
from .assets import Assets, choose_encoding
from .gate import is_loopback

if TYPE_CHECKING:
    from ..app import App

PAGE = re.compile(r"/|/(lobby|you|link|ratings|learn|replay|e)/?|/(r|e|learn|replay)/[\w%-]+/?")
RECORD = re.compile(r"/r/([\w-]+)/record\.json")
STANDINGS = re.compile(r"/e/([\w-]+)/standings\.csv")
HOST = re.compile(r"[A-Za-z0-9.:\[\]-]{1,255}")
LOCAL_HOST = re.compile(r"(localhost|127\.[\d.]+|\[::1\])(:\d+)?")

POLICY = (
    "default-src 'self'; connect-src 'self'{socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def response(
    status: int, body: str | bytes, kind: str = "text/plain; charset=utf-8", **more: str
) -> Response:
    data = body.encode() if isinstance(body, str) else body
    headers = {"Content-Type": kind, "Content-Length": str(len(data)), "Cache-Control": "no-store"}
    headers["X-Content-Type-Options"] = "nosniff"
    headers |= {name.replace("_", "-"): value for name, value in more.items()}
    return Response(status, HTTPStatus(status).phrase, Headers(headers), data)


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


class Routes:
    def __init__(self, app: "App", lan_url: str | None) -> None:
        self._app = app
        self._lan_url = lan_url
        self._assets = Assets(app.settings.reload)

    async def answer(self, path: str, request: Request, peer: str, proxied: bool) -> Response:
        if path.startswith("/static/") and path != "/static/index.html":
            return await self._file(path.removeprefix("/static/"), request)
        if path == "/favicon.ico":
            return await self._file("art/icon-192.png", request)
        if path == "/healthz":
            return await self._health()
        if path == "/metrics":
            return await self._metrics(request, peer)
        if PAGE.fullmatch(path):
            return self._page(request, peer, proxied)
        if found := RECORD.fullmatch(path):
            room = (await self._app.rooms.read(tidy(found[1]))).room
            return _download(write_record(record_of(room)), "application/json", f"{room.code}.json")
        if found := STANDINGS.fullmatch(path):
            code = tidy(found[1])
            table = standings_csv(await self._app.director.read(code))
            return _download(table, "text/csv; charset=utf-8", f"{code}.csv")
        return response(404, "There is no such page.\n")

    async def _file(self, name: str, request: Request) -> Response:
        asset = self._assets.get(name)
        if asset is None:
            return response(404, "There is no such file.\n")
        # Code is checked on every visit, so that an upgrade never mixes old and new modules.
        lasting = name.startswith("art/") and not self._app.settings.reload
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
        origin = self._app.settings.public_url or f"http{'s' * secure}://{host}"
        lan = self._lan_url if _is_local(request, peer) else None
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

    async def _health(self) -> Response:
        async with asyncio.timeout(2):
            await self._app.store.ping()
        return response(200, "ok\n")

    async def _metrics(self, request: Request, peer: str) -> Response:
        token = self._app.settings.metrics_token
        if token:
            given = header(request, "Authorization").encode(errors="replace")
            allowed = hmac.compare_digest(given, f"Bearer {token}".encode())
        else:
            allowed = _is_local(request, peer)
        if not allowed:
            return response(403, "Metrics need the bearer token of KOIKOI_METRICS_TOKEN.\n")
        text = await self._app.metrics.of_all_processes(self._app.store)
        return response(200, text, "text/plain; version=0.0.4; charset=utf-8")


def _is_local(request: Request, peer: str) -> bool:
    """From this machine, and not passed on by a proxy that runs on it."""
    forwarded = any(
        name in request.headers for name in ("X-Forwarded-For", "Forwarded", "X-Real-IP")
    )
    return (
        is_loopback(peer) and not forwarded and bool(LOCAL_HOST.fullmatch(header(request, "Host")))
    )


def _download(text: str, kind: str, name: str) -> Response:
    return response(200, text, kind, Content_Disposition=f'attachment; filename="koikoi-{name}"')
