"""Serves the page from this process, on a free port of the loopback address."""

import json
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

import uvicorn

import rulejudge
from rulejudge.cli.page import server
from rulejudge.cli.page.desk import Desk
from rulejudge.cli.page.guard import Access
from rulejudge.cli.page.routes import application
from rulejudge.packs.library import library_of
from rulejudge.table import opening
from rulejudge.table.keeping import Keeper


class Client:
    def __init__(self, port):
        self.port = port

    def raw(self, method, path, body=None, **headers):
        connection = HTTPConnection(server.LOOPBACK, self.port, timeout=60)
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        with connection.getresponse() as response:
            response.body = response.read()
        connection.close()
        return response

    def get(self, path):
        return json.loads(self.raw("GET", f"/api/{path}").body)

    @property
    def state(self):
        return self.get("state")["state"]

    def post(self, path, body, version=None):
        response = self.raw("POST", f"/api/{path}", body, x_version=version or self.state["version"])
        return {"status": response.status, **json.loads(response.body)}

    def act(self, action, version=None, **values):
        return self.post(action, json.dumps(values), version)


@contextmanager
def serving(source, log, packs=(), token=None):
    """With no source, the page starts at its menu."""
    library = library_of(packs)

    def table_for(record):
        return opening.table_for(record, library, Keeper(log, resumed=source == log), {})

    if isinstance(source, str | Path):
        start = opening.record_of(source, library)
    else:
        start = source and rulejudge.Record(rulejudge.load(source), ())
    listener = server.listening(0, lan=False)
    port = listener.getsockname()[1]
    desk = Desk(library, start and table_for(start), table_for, named=True)
    config = uvicorn.Config(
        application(desk, Access([server.LOOPBACK], port, token)), log_level="error", lifespan="off"
    )
    running = uvicorn.Server(config)
    thread = threading.Thread(target=running.run, args=([listener],))
    thread.start()
    try:
        yield Client(port)
    finally:
        if desk.search:
            desk.search.stop()
        running.should_exit = running.force_exit = True
        thread.join()
