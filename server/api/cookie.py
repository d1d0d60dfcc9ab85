"""A second home for the token. Safari deletes what a script stores, but not what a server sets."""

import re

from websockets.http11 import Request, Response

from ..players.identity import TOKEN
from ..settings import DAY
from ..transport.http import header, response

KEPT_SECONDS = 400 * DAY  # the most that browsers allow; each visit starts it again

_OURS = re.compile(rf"(?:^|[;,] *)koikoi=({TOKEN.pattern})(?:$|[;,])")


def token_in_cookie(request: Request) -> str:
    found = _OURS.search(header(request, "Cookie"))
    return found[1] if found else ""


def cookie_response(request: Request, proxied: bool) -> Response:
    """The token comes in a header, which another site cannot make a browser send."""
    token = header(request, "X-Koikoi-Token")
    if "X-Koikoi-Token" not in request.headers or (token and not TOKEN.fullmatch(token)):
        return response(400, "X-Koikoi-Token must hold a token, or nothing to clear it.\n")
    cookie = f"koikoi={token}; Max-Age={KEPT_SECONDS if token else 0}; Path=/; HttpOnly"
    secure = proxied and header(request, "X-Forwarded-Proto") == "https"
    return response(200, "ok\n", Set_Cookie=f"{cookie}; SameSite=Lax{'; Secure' * secure}")
