"""`sweeper stream start | status | stop`."""

import getpass
import json
import os
import platform
import signal
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from sweeper.base import paths
from sweeper.base.errors import SweeperError, UsageError
from sweeper.base.translation import N_, fill, gettext

if sys.platform != "linux":
    raise SweeperError(gettext("streaming works on Linux only"))

from sweeper.store.history_file import is_readable
from sweeper.store.schema import FILE_NAME
from sweeper.stream import server
from sweeper.stream.page import find_novnc
from sweeper.stream.requests import page_url
from sweeper.stream.state import running, state_file

# The streaming process must import this same package, and nothing from the current folder.
_SOURCE = str(Path(__file__).parents[2])
_RUN = f"import sys; sys.path.insert(0, {_SOURCE!r}); import sweeper.__main__"
SCREENS = ((560, 420), (3840, 2160))
PATIENCE_SECONDS = 20
_FAILURES = {
    "start": N_("cannot start the stream: {reason}"),
    "status": N_("cannot look for the stream: {reason}"),
    "stop": N_("cannot stop the stream: {reason}"),
}


def run(options: Namespace) -> int:
    sides = zip(options.screen, *SCREENS, strict=True)
    if not all(low <= side <= high for side, low, high in sides):
        least, most = (f"{width}x{height}" for width, height in SCREENS)
        raise UsageError(gettext("--screen is from {least} to {most}", least=least, most=most))
    wants_a_page = bool(options.browser or options.port or options.embed)
    if wants_a_page and options.action != "start":
        raise UsageError(gettext("--browser, --port and --embed go with start alone"))
    try:
        if options.host:
            from sweeper.stream.host import host

            return host(options.screen)
        if wants_a_page:
            _start_with_a_page(options)
        elif options.action == "start":
            _start(options.screen)
        elif options.action == "stop" and running():
            _stop()
            if not options.json:
                print(gettext("Stopped the stream."))
                return 0
        _report(options.json)
    except OSError as error:
        raise SweeperError(gettext(_FAILURES[options.action], reason=error)) from None
    return 0


def _wait(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


def _socket() -> Path | None:
    stream = running()
    return stream.socket if stream else None


def _start(size: tuple[int, int]) -> Path:
    if socket := _socket():
        return socket
    if not server.find_program():
        text = gettext("{program} is not installed; it is in the package {package}")
        raise SweeperError(fill(text, program=server.PROGRAM, package=server.PACKAGE))
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-c", _RUN]
    )
    history = paths.data_folder() / FILE_NAME
    must_upgrade = history.exists() and not is_readable(history)
    log = state_file().with_suffix(".log")
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        child = subprocess.Popen(
            [*program, "stream", "start", "--host", "--screen", "{}x{}".format(*size)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    while not _wait(lambda: _socket() or (child.poll() is not None and not running())):
        if not must_upgrade:  # an upgrade takes any time, and would begin anew if it were cut off
            child.terminate()
            break
    if not (socket := _socket()):
        lines = log.read_text(errors="replace").splitlines()
        causes = [line.removeprefix("sweeper: ") for line in lines if line.startswith("sweeper: ")]
        cause = causes[-1] if causes else gettext("the stream did not start")
        raise SweeperError(gettext("{cause} (see {log})", cause=cause, log=log))
    return socket


def _start_with_a_page(options: Namespace) -> None:
    """Starts the stream and its page. If the page fails, a stream started here is stopped."""
    find_novnc()
    was_running = bool(_socket())
    socket = _start(options.screen)
    try:
        page_url(socket, serve=True, port=options.port, embedders=options.embed)
    except SweeperError:
        if not was_running:
            _stop()
        raise


def _stop() -> None:
    for how in (signal.SIGTERM, signal.SIGKILL):
        if (stream := running()) and stream.pid > 0:  # pid 0 is a process that we cannot see
            with suppress(ProcessLookupError):
                os.kill(stream.pid, how)
            _wait(lambda: not running())
    if running():
        raise SweeperError(gettext("the stream is still running"))


def _report(as_json: bool) -> None:
    socket, installed, url = _socket(), bool(server.find_program()), None
    if socket:
        with suppress(ConnectionError, FileNotFoundError):  # the stream is just ending
            url = page_url(socket)
    if as_json:
        report = {"installed": installed, "running": bool(socket), "socket": socket and str(socket)}
        print(json.dumps(report | {"url": url}))
    elif socket:
        print(_how_to_connect(socket, url))
    elif installed:
        print(gettext("No stream is running."))
    else:
        text = gettext("No stream is running. It needs the package {package}.")
        print(fill(text, package=server.PACKAGE))


def _how_to_connect(socket: Path, url: str | None) -> str:
    """How to connect. A forwarded socket is private; a forwarded port needs the secret link."""
    by_browser = gettext(
        "In a browser:\n"
        "  Here:      {url}\n"
        "  Elsewhere: ssh -N -L {port}:127.0.0.1:{port} {machine}\n"
        "             then open the same link there"
    )
    by_vnc = gettext(
        "In a VNC viewer:\n"
        "  Here:      vncviewer {socket}\n"
        "  Elsewhere: ssh -N -o StreamLocalBindUnlink=yes -L ~/.sweeper-vnc:{socket} {machine}\n"
        "             then vncviewer ~/.sweeper-vnc"
    )
    lines = [
        gettext("Sweeper is streaming."),
        by_browser if url else gettext("For a browser: sweeper stream start --browser"),
        by_vnc,
        gettext("To end it: sweeper stream stop"),
    ]
    machine = f"{getpass.getuser()}@{platform.node()}"
    port = urlsplit(url or "").port
    return fill("\n".join(lines), url=url, port=port, socket=socket, machine=machine)
