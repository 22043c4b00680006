"""How a command asks the running stream for its page: through a socket in the private folder.

So the link's secret is only ever in memory.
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
    """None while there is no page. `serve` asks for one, with perhaps `port` and `embedders`."""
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
    """On a thread of its own, until the process ends."""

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
