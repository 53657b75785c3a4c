"""An HTTP server on loopback that stands in for a publisher, faults included.

    with LoopbackServer() as server:
        url = server.serve("/vectors.zip", content, cut_after(1000), status(503))

The first request for that address is cut, the second is refused, and later ones succeed.
"""

import hashlib
import re
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple, Self
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    sent: int | None = None  # How much of the body is sent before the connection closes.
    stall: bool = False  # Whether it then stays open until the server stops.


class Request(NamedTuple):
    target: str
    range: str | None


Fault = Callable[[Reply], Reply]


def cut_after(size: int) -> Fault:
    return lambda reply: replace(reply, sent=size)


def stall_after(size: int) -> Fault:
    return lambda reply: replace(reply, sent=size, stall=True)


def status(code: int) -> Fault:
    return lambda reply: Reply(code)


def web_page(html: str = "<!DOCTYPE html><html><title>Quota exceeded</title></html>") -> Fault:
    return lambda reply: Reply(200, html.encode(), {"Content-Type": "text/html"})


class LoopbackServer:
    """Serves files from memory. `requests` lists the GET requests so far."""

    def __init__(self, *, port: int = 0, ranges: bool = True) -> None:
        self.ranges = ranges
        self.requests: list[Request] = []
        self.stopped = threading.Event()
        self._files: dict[str, tuple[Reply, list[Fault]]] = {}
        self._http = ThreadingHTTPServer(("127.0.0.1", port), _handler_for(self))
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stopped.set()
        self._http.shutdown()
        self._http.server_close()

    def serve(
        self, path: str, content: bytes, *faults: Fault, headers: dict[str, str] | None = None
    ) -> str:
        """Publish a file and return its address. Each fault spoils one request, in order."""
        etag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
        self._files[path] = Reply(200, content, {"ETag": etag, **(headers or {})}), list(faults)
        return self.url + path

    def serve_pypi(self, project: str, archives: dict[str, bytes], *faults: Fault) -> str:
        """Publish a project's archives and return the value for PIP_INDEX_URL."""
        links = []
        for file, content in archives.items():
            self.serve(f"/files/{file}", content)
            checksum = hashlib.sha256(content).hexdigest()
            links.append(f'<a href="../../files/{file}#sha256={checksum}">{file}</a>')
        page = f"/simple/{re.sub(r'[-_.]+', '-', project).lower()}/"
        self.serve(page, "".join(links).encode(), *faults, headers={"Content-Type": "text/html"})
        return f"{self.url}/simple"

    def serve_conda(self, file: str, content: bytes) -> str:
        """Publish a noarch package and return the value for CONDA_CHANNEL_ALIAS."""
        self.serve(f"/conda-forge/noarch/{file}", content)
        return self.url

    def reply_to(self, request: Request) -> Reply:
        self.requests.append(request)
        reply, faults = self._files.get(urlsplit(request.target).path, (Reply(404), []))
        if request.range and self.ranges and reply.status == 200:
            reply = _tail(reply, int(request.range.removeprefix("bytes=").removesuffix("-")))
        return faults.pop(0)(reply) if faults else reply


def _tail(whole: Reply, start: int) -> Reply:
    size = len(whole.body)
    if start >= size:
        return Reply(416)
    headers = {**whole.headers, "Content-Range": f"bytes {start}-{size - 1}/{size}"}
    return Reply(206, whole.body[start:], headers)


def _handler_for(server: LoopbackServer) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self) -> None:
            self._send(Reply(200))

        def do_GET(self) -> None:
            self._send(server.reply_to(Request(self.path, self.headers["Range"])))

        def _send(self, reply: Reply) -> None:
            self.send_response(reply.status)
            for name, value in {"Content-Length": str(len(reply.body)), **reply.headers}.items():
                self.send_header(name, value)
            with suppress(ConnectionError):  # The client may hang up first.
                self.end_headers()
                self.wfile.write(reply.body[: reply.sent])
            if reply.stall:
                server.stopped.wait()

        def log_message(self, format: str, *args: object) -> None:
            """Keep the tests' output clean."""

    return Handler


@contextmanager
def dead_port(*, silent: bool = False) -> Iterator[socket.socket]:
    """Hold a port that refuses connections or, if silent, takes them and never replies."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        if silent:
            holder.listen()
        yield holder


def url_of(holder: socket.socket) -> str:
    return f"http://127.0.0.1:{holder.getsockname()[1]}"
