"""Listens for the page, on this computer alone unless the local network is asked for."""

import mimetypes
import secrets
import socket
from collections.abc import Iterator
from contextlib import suppress

import psutil
import uvicorn

from rulejudge.cli.page.desk import Desk
from rulejudge.cli.page.guard import Access
from rulejudge.cli.page.routes import application
from rulejudge.errors import Place, bad

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642


def listening(port: int | None, lan: bool) -> socket.socket:
    """With no port it takes the usual one, so that an open tab finds a restarted server, or else any that is free."""
    address = "0.0.0.0" if lan else LOOPBACK
    if port is None:
        with suppress(OSError):
            return socket.create_server((address, USUAL_PORT))
    try:
        return socket.create_server((address, port or 0))
    except OSError as error:
        raise bad(f"Cannot listen there: {error.strerror}.", Place(f"--port {port}")) from None


def _own_addresses() -> Iterator[str]:
    for addresses in psutil.net_if_addrs().values():
        yield from (each.address for each in addresses if each.family == socket.AF_INET)


def access_to(listener: socket.socket, lan: bool) -> tuple[Access, list[str]]:
    """Who may use the page, and the links to it. The first is for this computer."""
    port = listener.getsockname()[1]
    hosts = list(dict.fromkeys([LOOPBACK, *(_own_addresses() if lan else ())]))
    token = secrets.token_urlsafe(16) if lan else None
    links = [f"http://{host}:{port}/{f'?token={token}' if token else ''}" for host in hosts]
    return Access([*hosts, "localhost"], port, token), links


def run(desk: Desk, listener: socket.socket, access: Access) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some systems list another, which a browser will not run as a module
    config = uvicorn.Config(
        application(desk, access), log_level="error", lifespan="off", ws="none", proxy_headers=False
    )
    uvicorn.Server(config).run([listener])
