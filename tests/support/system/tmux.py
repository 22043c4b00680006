"""Runs the terminal game in a private tmux, and sends it keys and mouse escapes."""

import os
import shlex
import subprocess
from pathlib import Path

from sweeper.terminal.board import fit
from tests.support.desktop import ROOT, SWEEPER, environment, saved, wait_for


class Tmux:
    def __init__(self, home, socket):
        self.home, self.socket = home, socket

    def close(self):
        self.run("kill-server")

    def run(self, *arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.socket, *map(str, arguments)]
        env = environment(self.home, LC_ALL="C.UTF-8", HISTFILE="", COLORTERM="truecolor")
        env.pop("NO_COLOR", None)
        return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True).stdout

    def start(self, *arguments, size=(80, 24), prefix="", program=SWEEPER):
        self.size = size
        self.run("new-session", "-d", "-x", size[0], "-y", size[1], "bash --norc --noprofile")
        self.keys(
            f"{prefix} {shlex.join([*map(str, program), 'terminal', *map(str, arguments)])}",
            "Enter",
        )
        self.wait("left")
        return self

    def keys(self, *keys):
        self.run("send-keys", *keys)

    def escape(self, text):
        self.keys("-l", f"\x1b[{text}")

    def mouse(self, cell, *events):
        place = fit(saved(self.home).board.level, *self.size, None, None)
        x, y = place.corner(*place.level.xy(cell))
        for event in events:
            self.escape(f"<{event[0]};{x + 1};{y + 1}{event[1]}")

    def screen(self, *options):
        return self.run("capture-pane", "-p", *options)

    def wait(self, text):
        try:
            wait_for(lambda: text in self.screen(), repr(text))
        except AssertionError:
            print(self.screen())
            raise

    def after_moves(self, count):
        return wait_for(lambda: len((game := saved(self.home)).record.moves) >= count and game)

    def game_pid(self):
        shell = self.run("display", "-p", "#{pane_pid}").strip()
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def wait_for_the_shell(self):
        wait_for(lambda: self.modes() == "001", "the terminal's own modes")

    def modes(self):
        return self.run("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}").strip()
