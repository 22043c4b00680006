"""Opens a file as a Linux file manager does, with a private set of desktop entries."""

import os
import signal
import subprocess
from contextlib import contextmanager

from tests.support.desktop import alive, environment, require, wait_for


def private_desktop(home, folder):
    """The environment of a user whose menu is in that folder."""
    require("gio", "update-mime-database", "update-desktop-database")
    places = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return environment(home, **places, DBUS_SESSION_BUS_ADDRESS="disabled:")


@contextmanager
def opened_with_the_default(desktop, path, env):
    """Gives a function that gives the window's title."""

    def title():
        return desktop.run("xprop", "-id", window, "_NET_WM_NAME")

    subprocess.run(["gio", "open", path], env=env | desktop.env, cwd="/", check=True)
    search = ("search", "--onlyvisible", "--class", "sweeper")
    window = wait_for(lambda: desktop.xdotool(*search), "the window")
    pid = int(desktop.xdotool("getwindowpid", window))
    try:
        yield title
    finally:
        os.kill(pid, signal.SIGTERM)
        wait_for(lambda: not alive(pid), "the game to end")
