"""The page's addresses. Each request is checked, handed to the desk, and answered as JSON."""

import json
import threading
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from rulejudge import limits
from rulejudge.cli.page.desk import Desk
from rulejudge.cli.page.guard import Access, Guard, refusal
from rulejudge.cli.page.views import View
from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import fields
from rulejudge.table.talk import failed
from rulejudge.text import documents, files
from rulejudge.text.spelling import printable, unknown

STATIC = Path(__file__).parent / "static"
_FAULTS = 5  # listed after the first
_STALE = "The game has changed in another tab, so nothing was done. This is how it stands now."


class Action(NamedTuple):
    """A method of the desk, by its name."""

    arguments: Mapping[str, type]
    changes: bool  # it must then name the version that it was made on, and is answered with the new state


ACTIONS = {
    "say": Action({"line": str}, True),
    "ask": Action({"words": str}, True),
    "settle": Action({"readings": dict}, True),
    "stroke": Action({"tool": str, "owner": str, "start": str, "end": str}, True),
    "erase": Action({"start": str, "end": str}, True),
    "place": Action({"what": str, "name": str, "square": str}, True),
    "rename": Action({"owner": str, "name": str}, True),
    "fill": Action({"key": str, "value": object}, True),
    "new": Action({"name": str}, True),
    "select": Action({"piece": str}, False),
    "point": Action({"piece": str, "square": str}, False),
    "show": Action({"question": str}, False),
    "fields": Action({"owner": str}, False),
    "solve": Action({"games": int, "preset": str, "seconds": int}, False),
    "plan_step": Action({"number": int}, False),
}


def _json(view: Mapping[str, object], status: int = 200) -> Response:
    # Escaped, since a text from the page may hold half of a surrogate pair.
    return Response(json.dumps(view), status, media_type="application/json")


async def _body(request: Request) -> bytes:
    """Cut short just past the size limit, so that it is refused without being held."""
    data = bytearray()
    async for chunk in request.stream():
        if len(data) <= limits.FILE_BYTES:
            data += chunk
    return bytes(data[: limits.FILE_BYTES + 1])


def _arguments(name: str, data: bytes) -> tuple[Action, dict[str, object]]:
    if name not in ACTIONS:
        raise unknown("request", name, ACTIONS)
    action, given = ACTIONS[name], documents.parse(files.decode(data, "request"), "request")
    given = fields(name, given, Place(), action.arguments, action.arguments)
    if any(len(str(value)) > limits.QUESTION_LENGTH for value in given.values()):
        raise bad(f"This is longer than the limit of {limits.QUESTION_LENGTH:,} characters.")
    return action, dict(given)


class _Routes:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.lock = desk, threading.Lock()

    def _changed(self, request: Request, change: Callable[[], View]) -> Response:
        if request.headers.get("x-version") != self.desk.version():
            return _json({"error": _STALE, "state": self.desk.state()}, 409)
        return _json({**change(), "state": self.desk.state()})

    def state(self, request: Request, data: bytes) -> Response:
        is_known = request.query_params.get("version") == self.desk.version()
        return _json({} if is_known else {"state": self.desk.state()})

    def act(self, request: Request, data: bytes) -> Response:
        name = request.path_params["name"]
        action, arguments = _arguments(name, data)
        if action.changes:
            return self._changed(request, lambda: getattr(self.desk, name)(**arguments))
        return _json(getattr(self.desk, name)(**arguments))

    def upload(self, request: Request, data: bytes) -> Response:
        name = printable(request.query_params.get("name", "upload")[:100])
        return self._changed(request, lambda: self.desk.upload(data, name))

    def download(self, request: Request, data: bytes) -> Response:
        name, text = self.desk.download(request.path_params["what"])
        return Response(text, headers={"content-disposition": f'attachment; filename="{name}"'}, media_type="text/yaml")

    async def search(self, request: Request) -> Response:
        """It waits for no ruling, so that a search can always be watched and stopped."""
        search = self.desk.search
        if search and request.method == "DELETE":
            search.stop()
        return _json(self.desk.search_view())

    def in_turn(self, handle: Callable[[Request, bytes], Response]) -> Callable[[Request], Awaitable[Response]]:
        def locked(request: Request, data: bytes) -> Response:
            with self.lock:
                try:
                    return handle(request, data)
                except BadInput as error:
                    reply = failed(error, placed=handle == self.upload)
                    return _json({"error": reply.text, "lines": reply.lines[:_FAULTS]}, 400)

        async def endpoint(request: Request) -> Response:
            try:
                return await run_in_threadpool(locked, request, await _body(request))
            except ClientDisconnect:
                return refusal("The request was cut off.", 400)

        return endpoint


def application(desk: Desk, access: Access) -> ASGIApp:
    own = _Routes(desk)
    routes = [
        Route("/api/state", own.in_turn(own.state)),
        Route("/api/search", own.search, methods=["GET", "DELETE"]),
        Route("/api/upload", own.in_turn(own.upload), methods=["POST"]),
        Route("/api/download/{what}", own.in_turn(own.download)),
        Route("/api/{name}", own.in_turn(own.act), methods=["POST"]),
        # An editable install links each file from elsewhere.
        Mount("/", StaticFiles(directory=STATIC, html=True, follow_symlink=True)),
    ]
    return Guard(Starlette(routes=routes), access)
