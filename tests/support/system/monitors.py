"""A desktop with two monitors. Xvfb has one output, but a VNC server gives a viewer more."""

import socket
import struct
import tempfile
from pathlib import Path

from pygame import Rect

from sweeper.stream.server import find_program
from tests.support.desktop import Desktop, missing, require, wait_for

FIRST, SECOND = Rect(0, 0, 1024, 768), Rect(1024, 0, 1280, 900)
_SET_ENCODINGS, _SET_DESKTOP_SIZE, _EXTENDED_DESKTOP_SIZE = 2, 251, -308


class TwoMonitors(Desktop):
    def __init__(self, window_manager):
        require("xrandr", "xdotool", "xprop", "xwininfo", *["openbox"] * window_manager)
        if not find_program():
            missing("TigerVNC")
        self._folder = tempfile.TemporaryDirectory(prefix="vnc-")
        self._socket = str(Path(self._folder.name, "socket"))
        super().__init__(FIRST.size, window_manager)
        self.connect(FIRST, SECOND)

    def __exit__(self, *_):
        super().__exit__()
        self._folder.cleanup()

    def server(self):
        listen = ("-rfbunixpath", self._socket, "-rfbport", "-1", "-SecurityTypes", "None")
        return [find_program(), "-geometry", "{}x{}".format(*self.size), "-depth", "24", *listen]

    def connect(self, *monitors):
        """Makes these the only monitors."""
        self.size = monitors[0].unionall(monitors).size
        layout = struct.pack(">BxHHBx", _SET_DESKTOP_SIZE, *self.size, len(monitors))
        for number, monitor in enumerate(monitors, 1):
            layout += struct.pack(">I4H4x", number, *monitor)
        with socket.socket(socket.AF_UNIX) as viewer:
            viewer.connect(self._socket)
            viewer.sendall(viewer.recv(12))  # agrees to the server's version
            for answer in (b"\1", b"\1"):  # no password, and a shared desktop
                viewer.recv(64)
                viewer.sendall(answer)
            viewer.sendall(struct.pack(">BxHi", _SET_ENCODINGS, 1, _EXTENDED_DESKTOP_SIZE) + layout)
            count = f"Monitors: {len(monitors)}"
            wait_for(lambda: count in self.run("xrandr", "--listmonitors"), "the monitors")
