"""How a command asks the running stream for its page: through a socket in the private folder.

This keeps the link's secret in memory, and never on disk.
"""

import json
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from sweeper.base.errors import SweeperError
from sweeper.stream.server import REQUESTS

_PATIENCE_SECONDS = 20


def page_url(vnc_socket: Path, **wanted: Any) -> str | None:
    """The page's link, or None if none. `serve` starts a page, with `port` and `embedders`."""
    with socket.socket(socket.AF_UNIX) as line:
        line.settimeout(_PATIENCE_SECONDS)
        line.connect(str(vnc_socket.with_name(REQUESTS)))
        line.sendall(json.dumps(wanted).encode() + b"\n")
        answer = json.loads(line.makefile().readline() or "{}")
    if "error" in answer:
        raise SweeperError(answer["error"])
    url: str | None = answer.get("url")
    return url


def answer_with(vnc_socket: Path, url_for: Callable[..., str | None]) -> None:
    """Answers `page_url` requests on a thread of its own, until the process ends."""

    def serve() -> None:
        while True:
            with listener.accept()[0] as line, suppress(OSError, ValueError):
                line.settimeout(_PATIENCE_SECONDS)
                try:
                    answer = {"url": url_for(**json.loads(line.makefile().readline()))}
                except SweeperError as error:
                    answer = {"error": str(error)}
                line.sendall(json.dumps(answer).encode() + b"\n")

    path = str(vnc_socket.with_name(REQUESTS))
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path)
    listener.listen()
    Thread(target=serve, name="requests", daemon=True).start()
