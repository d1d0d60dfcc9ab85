"""Reading HTTP requests and making responses."""

import re
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from .gate import is_loopback

LOCAL_HOST = re.compile(r"(localhost|127\.[\d.]+|\[::1\])(:\d+)?")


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


def is_local(request: Request, peer: str) -> bool:
    """From this machine, and not passed on by a proxy that runs on it."""
    forwarded = any(
        name in request.headers for name in ("X-Forwarded-For", "Forwarded", "X-Real-IP")
    )
    return (
        is_loopback(peer) and not forwarded and bool(LOCAL_HOST.fullmatch(header(request, "Host")))
    )
