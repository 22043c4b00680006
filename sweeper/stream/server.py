"""TigerVNC's X server, reachable by this account alone."""

import ctypes
import os
import secrets
import shutil
import signal
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sweeper.base.errors import SweeperError
from sweeper.base.paths import system_environment
from sweeper.base.translation import gettext

PROGRAM, PACKAGE = "Xtigervnc", "tigervnc-standalone-server"
_FRESH_SECONDS = 0.05
_PREFIX, _SOCKET, _COOKIE = "sweeper-stream-", "vnc.sock", "xauthority"
REQUESTS = "requests.sock"
_ANY_HOST, _PR_SET_PDEATHSIG, _CONNECTED = 0xFFFF, 1, "03"


def find_program() -> str | None:
    return shutil.which(PROGRAM) or shutil.which("Xvnc")


def new_socket() -> Path:
    """A socket's path in a new private folder. It is under /tmp, as the limit is 107 bytes."""
    return Path(tempfile.mkdtemp(prefix=_PREFIX, dir="/tmp")) / _SOCKET


def remove_folder(socket: Path) -> None:
    if socket.parent.name.startswith(_PREFIX):
        with suppress(OSError):
            for name in (_SOCKET, _COOKIE, REQUESTS):
                socket.with_name(name).unlink(missing_ok=True)
            socket.parent.rmdir()


@contextmanager
def serving(socket: Path, size: tuple[int, int]) -> Iterator[dict[str, str]]:
    """Runs the server, and gives the environment that its one client needs."""
    cookie = socket.with_name(_COOKIE)
    fields = (b"", b"", b"MIT-MAGIC-COOKIE-1", secrets.token_bytes(16))
    entry = b"".join(struct.pack(">H", len(field)) + field for field in fields)
    cookie.touch(0o600)
    cookie.write_bytes(struct.pack(">H", _ANY_HOST) + entry)
    read, write = os.pipe()
    command = [
        *(find_program() or PROGRAM, "-displayfd", str(write), "-auth", str(cookie), "-noreset"),
        *("-rfbunixpath", str(socket), "-rfbport", "-1", "-nolisten", "tcp"),
        # The folder's mode is what keeps others out, so a viewer needs no password.
        *("-SecurityTypes", "None", "-AlwaysShared", "-AcceptSetDesktopSize=0"),
        *("-geometry", "{}x{}".format(*size), "-depth", "24", "-desktop", "Sweeper"),
    ]
    libc = ctypes.CDLL(None)
    with subprocess.Popen(
        command,
        pass_fds=[write],
        env=system_environment(),
        # The server is ended when the game's process dies.
        preexec_fn=lambda: libc.prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
    ) as server:
        try:
            os.close(write)
            with os.fdopen(read) as announcement:
                number = announcement.readline().strip()
            if not number:
                raise SweeperError(gettext("{program} did not start", program=PROGRAM))
            yield {"DISPLAY": f":{number}", "XAUTHORITY": str(cookie)}
        finally:
            server.terminate()


class Viewers:
    def __init__(self, socket: Path) -> None:
        self._ending = f" {socket}"
        self._looked, self._any = 0.0, False

    def __call__(self) -> bool:
        """Whether anyone is connected. The kernel lists each connection with the socket's path."""
        if time.monotonic() - self._looked >= _FRESH_SECONDS:
            lines = Path("/proc/net/unix").read_text(errors="replace").splitlines()
            ours = (line.split() for line in lines if line.endswith(self._ending))
            self._looked, self._any = time.monotonic(), any(f[5] == _CONNECTED for f in ours)
        return self._any
