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

from sweeper.base.errors import SweeperError, UsageError
from sweeper.base.translation import N_, gettext

if sys.platform != "linux":
    raise SweeperError(gettext("streaming works on Linux only"))

from sweeper.stream import server
from sweeper.stream.state import running, state_file

# The very package that is running, and nothing from the current folder.
_RUN = f"import sys; sys.path.append({str(Path(__file__).parents[2])!r}); import sweeper.__main__"
SCREENS = ((560, 420), (3840, 2160))
PATIENCE_SECONDS = 20
_FAILURES = {
    "start": N_("cannot start the stream: {reason}"),
    "status": N_("cannot look for the stream: {reason}"),
    "stop": N_("cannot stop the stream: {reason}"),
}


def run(options: Namespace) -> int:
    if not all(
        low <= side <= high for side, low, high in zip(options.screen, *SCREENS, strict=True)
    ):
        raise UsageError(
            gettext("--screen is from {0}x{1} to {2}x{3}").format(*SCREENS[0], *SCREENS[1])
        )
    try:
        if options.host:
            from sweeper.stream.host import host

            return host(options.screen)
        if options.action == "start":
            _start(options.screen)
        elif options.action == "stop":
            _stop()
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


def _start(size: tuple[int, int]) -> None:
    if _socket():
        return
    if not server.find_program():
        raise SweeperError(
            gettext(
                "{program} is not installed; it is in the package {package}",
                program=server.PROGRAM,
                package=server.PACKAGE,
            )
        )
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-c", _RUN]
    )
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
    if not _wait(lambda: _socket() or (child.poll() is not None and not running())):
        child.terminate()
    if not _socket():
        lines = log.read_text(errors="replace").splitlines()
        causes = [line.removeprefix("sweeper: ") for line in lines if line.startswith("sweeper: ")]
        cause = causes[-1] if causes else gettext("the stream did not start")
        raise SweeperError(gettext("{cause} (see {log})", cause=cause, log=log))


def _stop() -> None:
    for how in (signal.SIGTERM, signal.SIGKILL):
        if (stream := running()) and stream.pid > 0:  # 0 is a process that we cannot see
            with suppress(ProcessLookupError):
                os.kill(stream.pid, how)
            _wait(lambda: not running())
    if running():
        raise SweeperError(gettext("the stream is still running"))


def _report(as_json: bool) -> None:
    socket, installed = _socket(), bool(server.find_program())
    if as_json:
        print(
            json.dumps(
                {"installed": installed, "running": bool(socket), "socket": socket and str(socket)}
            )
        )
    elif socket:
        text = gettext(
            "Sweeper is streaming.\n"
            "  Here:      vncviewer {socket}\n"
            "  Elsewhere: ssh -N -L 5901:{socket} {user}@{host}\n"
            "             then point a VNC viewer at localhost:5901\n"
            "  To end it: sweeper stream stop"
        )
        print(text.format(socket=socket, user=getpass.getuser(), host=platform.node()))
    elif installed:
        print(gettext("No stream is running."))
    else:
        text = gettext("No stream is running. It needs the package {package}.")
        print(text.format(package=server.PACKAGE))
