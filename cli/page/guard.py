"""Lets through only the requests that the user's own page makes."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


@dataclass(frozen=True)
class Access:
    hosts: Collection[str]  # the names by which this computer may be called
    port: int
    token: str | None = None  # needed only when the local network can reach it

    def is_own(self, host: str) -> bool:
        return any(host == f"{name}:{self.port}" or (host == name and self.port == 80) for name in self.hosts)


def refusal(message: str, status: int) -> Response:
    return JSONResponse({"error": message}, status)


def _is_the_token(given: str | None, token: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), token.encode())


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app, self.access = app, access

    def _instead(self, request: Request) -> Response | None:
        host, origin, token = request.headers.get("host", "").lower(), request.headers.get("origin"), self.access.token
        # Another site can point a name of its own at this address, or send a form here.
        if not self.access.is_own(host):
            return refusal("This page answers only at the address that the command printed.", 403)
        if origin is not None and origin.lower() != f"http://{host}":
            return refusal("Another site may not use this page.", 403)
        if request.url.path != "/" and request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return refusal("Another site may not use this page.", 403)
        cookie = f"rulejudge-{self.access.port}"
        if not token or _is_the_token(request.cookies.get(cookie), token):
            return None
        if request.method != "GET" or not _is_the_token(request.query_params.get("token"), token):
            return refusal("Open the whole link that the command printed, with its token.", 403)
        response = RedirectResponse("/", 303)
        response.set_cookie(cookie, token, httponly=True, samesite="lax")
        return response

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            await (self._instead(Request(scope)) or self.app)(scope, receive, with_headers)
