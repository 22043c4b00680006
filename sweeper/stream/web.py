"""Serves the page on loopback, and admits only those who have its secret."""

import asyncio
import hmac
import json
import logging
import os
import re
import secrets
from collections.abc import Coroutine, Sequence
from contextlib import closing, suppress
from http import HTTPStatus
from pathlib import Path
from threading import Thread
from typing import Any

from websockets import CloseCode, ConnectionClosed, Headers, Request, Response, Subprotocol
from websockets.asyncio.server import Server, ServerConnection, serve

from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext, language
from sweeper.control.starting import warn
from sweeper.stream.messages import read_message
from sweeper.stream.page import index, notices, read_files
from sweeper.stream.page_input import BROWSER_KEYS, PageInput

ENDED = 4000  # the WebSocket close code for a stream that has ended, as in page.js
# The Host headers that are accepted. Any port will do, because `ssh -L` may forward to another.
# Other names are refused, or one that resolves to this machine would count as the page's origin.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?")
_SOCKETS = ("/picture", "/talk")
_SILENT_SECONDS = 3  # between pings, and then for the answer: a dead link must stop the clock
_BEAT_SECONDS = 1  # a page cannot see pings, so it is sent a message this often
_CHUNK_BYTES = 2**18


class WebServer:
    """The page's server, on a thread of its own. Its public methods are for other threads."""

    def __init__(self, vnc_socket: Path, page_input: PageInput) -> None:
        self._vnc_socket, self._page_input, self._files = vnc_socket, page_input, read_files()
        self._secret = secrets.token_urlsafe(24)
        self._embedders: Sequence[str] = ()
        self._server: Server | None = None
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, name="web", daemon=True).start()

    @property
    def url(self) -> str | None:
        return f"http://127.0.0.1:{self._port}/#{self._secret}" if self._server else None

    def listen(self, port: int | None, embedders: Sequence[str] | None) -> None:
        """Starts listening. None keeps a value as it is: at first a free port, and no embedders."""
        if not self._server or port not in (None, self._port):
            self._wait_for(self._listen(port or 0))
        if embedders is not None:
            self._embedders = embedders

    def close(self) -> None:
        self._wait_for(self._close(ENDED))

    @property
    def _port(self) -> int | None:
        return next(iter(self._server.sockets)).getsockname()[1] if self._server else None

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _listen(self, port: int) -> None:
        silent = logging.Logger("silent")  # a log could come to hold the secret
        silent.addHandler(logging.NullHandler())
        try:
            server = await serve(
                self._talk,
                "127.0.0.1",
                port,
                process_request=self._answer,
                subprotocols=[Subprotocol(self._secret)],
                compression=None,  # the picture is compressed already
                ping_interval=_SILENT_SECONDS,
                ping_timeout=_SILENT_SECONDS,
                close_timeout=0.5,
                server_header=None,
                logger=silent,
            )
        except OSError as error:
            text = gettext("cannot listen on port {port}: {reason}")
            reason = os.strerror(error.errno or 0)
            raise SweeperError(fill(text, port=port, reason=reason)) from None
        await self._close(CloseCode.GOING_AWAY)
        self._server = server

    async def _close(self, code: int) -> None:
        if server := self._server:
            self._server = None
            server.server.close()
            await asyncio.gather(*(connection.close(code) for connection in server.connections))

    def _answer(self, _connection: ServerConnection, request: Request) -> Response | None:
        """Answers an HTTP request, or returns None to let a WebSocket open."""

        def header(name: str) -> str:
            return ",".join(request.headers.get_all(name))

        host, (path, _, query) = header("Host"), request.path.partition("?")
        if not _LOOPBACK.fullmatch(host):
            return self._response(HTTPStatus.FORBIDDEN)
        if path in _SOCKETS:
            is_ours = header("Origin") == f"http://{host}"
            admitted = is_ours and self._is_the_secret(header("Sec-WebSocket-Protocol"))
            return None if admitted else self._response(HTTPStatus.FORBIDDEN)
        if path == "/proof":  # proves to the page that this server is the game; see page.js
            proof = hmac.digest(self._secret.encode(), query.encode(errors="replace"), "sha256")
            return self._response(HTTPStatus.OK, "application/octet-stream", proof)
        if path == "/":
            return self._response(HTTPStatus.OK, *index())
        if path in self._files:
            return self._response(HTTPStatus.OK, *self._files[path])
        return self._response(HTTPStatus.NOT_FOUND)

    def _is_the_secret(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self._secret)

    def _response(
        self, status: HTTPStatus, kind: str = "text/plain", body: bytes = b""
    ) -> Response:
        embedders = " ".join(self._embedders) or "'none'"
        headers = {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            # noVNC decodes parts of the picture, and the pointer, as images with data: addresses.
            "Content-Security-Policy": (
                f"default-src 'self'; img-src 'self' data:; frame-ancestors {embedders}"
            ),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(status, status.phrase, Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        is_picture = connection.request and connection.request.path.startswith("/picture")
        with suppress(ConnectionClosed, OSError):
            await (self._relay(connection) if is_picture else self._hear(connection))

    async def _relay(self, connection: ServerConnection) -> None:
        """Passes bytes both ways, unread, between noVNC and the VNC server."""

        async def to_the_page() -> None:
            with suppress(ConnectionClosed, OSError):
                while data := await reader.read(_CHUNK_BYTES):
                    await connection.send(data)
            await connection.close()

        reader, writer = await asyncio.open_unix_connection(self._vnc_socket, limit=_CHUNK_BYTES)
        sending = asyncio.create_task(to_the_page())
        with closing(writer):
            try:
                while True:
                    writer.write(await connection.recv(decode=False))
                    await writer.drain()
            finally:
                sending.cancel()

    async def _hear(self, connection: ServerConnection) -> None:
        async def speak() -> None:
            with suppress(ConnectionClosed):
                while True:
                    words = {"language": language(), "notices": notices()}
                    await connection.send(json.dumps({"browser_keys": BROWSER_KEYS, **words}))
                    await asyncio.sleep(_BEAT_SECONDS)

        speaking = asyncio.create_task(speak())
        try:
            async for message in connection:
                self._page_input.hear(connection, read_message(message))
        except SweeperError as error:  # the page connects again by itself, and the game goes on
            warn(str(error))
            await connection.close(CloseCode.INVALID_DATA, "not a message of Sweeper's page")
        finally:
            speaking.cancel()
            self._page_input.part_from(connection)
