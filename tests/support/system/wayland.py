"""Runs the real program on a private, headless sway, and plays it with wtype."""

import getpass
import json
import os
import shutil
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.support.desktop import ROOT, SWEEPER, environment, require, wait_for

SCREEN = (1920, 1440)
# wtype makes a keymap of the keys that it is given. Releasing them all first keeps that the same.
_KEYS = ("Escape", "Return", "Left", "Right", "Up", "Down", "F11")
_TYPE = ["wtype", *(word for key in _KEYS for word in ("-p", key))]
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Sway:
    def __init__(self, scale=1, xwayland=False):
        require("sway", "swaymsg", "wtype", "grim", "setpriv", *["Xwayland", "xhost"] * xwayland)
        self.folder, self.processes = Path(tempfile.mkdtemp(prefix="sway-")), []
        self.env = {
            "PATH": os.environ["PATH"],
            "XDG_RUNTIME_DIR": str(self.folder),
            "SWAYSOCK": str(self.folder / "ipc"),
        }
        admit = f"xhost +si:localuser:{getpass.getuser()} && " * xwayland  # sway may run as another
        lines = [
            f"xwayland {'force' if xwayland else 'disable'}",
            f"output HEADLESS-1 resolution {SCREEN[0]}x{SCREEN[1]} scale {scale}",
            "default_border none",
            f'exec {admit}echo "$WAYLAND_DISPLAY $DISPLAY" > {self.folder}/displays',
        ]
        (self.folder / "config").write_text("\n".join([*lines, ""]))
        user = []
        if os.geteuid() == 0:  # sway refuses to run as root
            shutil.chown(self.folder, "nobody")
            user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "HOME": str(self.folder)}
        env = {**self.env, **headless, "WLR_LIBINPUT_NO_DEVICES": "1"}
        self._start([*user, "sway", "-c", self.folder / "config"], env=env, **_QUIET)
        displays = self.folder / "displays"
        names = wait_for(lambda: displays.exists() and displays.read_text().split(), "sway")
        self.env |= zip(("WAYLAND_DISPLAY", "DISPLAY"), names, strict=False)
        self._start([*_TYPE, "-s", "900000"], env=self.env)  # keeps a keyboard on the seat

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.terminate()
            process.communicate(timeout=15)
        shutil.rmtree(self.folder)

    def _start(self, command, **options):
        self.processes.append(subprocess.Popen(command, **options))
        return self.processes[-1]

    def run(self, *command):
        return subprocess.check_output(list(map(str, command)), env=self.env, timeout=60)

    def launch(self, home, *arguments, command=SWEEPER, **extra):
        env = environment(home, **{**self.env, **extra})
        command = [*command, *map(str, arguments)]
        return self._start(command, env=env, cwd=ROOT, stderr=subprocess.PIPE, text=True)

    def window(self):
        """What sway knows of the game's window; empty while there is none."""
        nodes = [json.loads(self.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node for node in nodes if node.get("pid")), {})

    def wait_title(self, words):
        wait_for(lambda: words in (self.window().get("name") or ""), f"a title with {words!r}")

    def keys(self, *keys):
        """A busy Xwayland gives waiting keys one time, and SDL takes two alike for one held key."""
        if "DISPLAY" in self.env:
            for key in keys:
                self._type(key)
                self.run("xhost")  # is answered once Xwayland has caught up
        else:
            self._type(*keys)

    def _type(self, *keys):
        self.run(*_TYPE, "-s", 50, *(word for key in keys for word in ("-k", key, "-s", 12)))

    def screenshot(self):
        return Image.open(BytesIO(self.run("grim", "-t", "ppm", "-")))
