"""`sweeper stream`, with a real VNC client on its socket."""

import json
import os
import shutil
import signal
import socket
import stat
import struct
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageColor

pytest.importorskip("fcntl", reason="streaming works on Linux only")

from vncdotool import api
from websockets.sync.client import connect

from sweeper.cli import stream as command
from sweeper.rules import State
from sweeper.settings.themes import SCENIC_THEMES
from sweeper.stream.state import running
from tests.support.desktop import (
    ROOT,
    SWEEPER,
    alive,
    environment,
    require,
    saved,
    sweeper,
    wait_for,
    wait_saved,
)
from tests.support.history import store_format_1
from tests.support.player import begin
from tests.support.system.browser import start_page

pytestmark = pytest.mark.system

SKY = ImageColor.getrgb(SCENIC_THEMES["light"].landscape.sky[0])


@pytest.fixture(scope="session", autouse=True)
def reactor():
    """Twisted's cannot start twice, and a worker may come back to this module."""
    require("Xtigervnc", "ss", "xprop")
    yield
    api.shutdown()


def report(home):
    return json.loads(sweeper(home, "stream", "status", "--json").stdout)


@pytest.fixture
def stream(home):
    result = sweeper(home, "stream", "start")
    assert result.returncode == 0, result.stderr
    assert f" -L ~/.sweeper-vnc:{report(home)['socket']} " in result.stdout
    yield Path(report(home)["socket"])
    sweeper(home, "stream", "stop")


def processes():
    game = running().pid
    return [game, *map(int, Path(f"/proc/{game}/task/{game}/children").read_text().split())]


class BoardView:
    def __init__(self, path, folder):
        self.client, self._shot = api.connect(str(path), timeout=15), folder / "shot.png"

    def click(self, x, y):
        self.client.mouseMove(x, y)
        self.client.mousePress(1)

    def pixel(self, x, y):
        self.client.captureScreen(str(self._shot))
        return Image.open(self._shot).getpixel((x, y))[:3]

    def wait_for_overlay(self, is_open):
        """Each overlay dims or replaces the level tabs, or frames the chosen one."""
        wait_for(lambda: (self.pixel(12, 28) != (255, 255, 255)) == is_open, "the overlay")


def test_it_is_private_and_idempotent(home, stream):
    pids = processes()
    assert len(pids) == 2
    assert sweeper(home, "stream", "start").returncode == 0
    assert (processes(), report(home)) == (
        pids,
        {"installed": True, "running": True, "socket": str(stream), "url": None},
    )
    assert stat.S_IMODE(stream.parent.stat().st_mode) == 0o700

    def sockets_of_ours(option):
        lines = subprocess.check_output(["ss", option], text=True).splitlines()
        return [line for line in lines if any(f"pid={pid}," in line for pid in pids)]

    assert sockets_of_ours("-tuanp") == []
    (display,) = {
        line.split("/.X11-unix/X")[1].split()[0]
        for line in sockets_of_ours("-xlp")
        if "X11" in line
    }
    for cookie, admitted in [(os.devnull, False), (stream.with_name("xauthority"), True)]:
        env = environment(home, DISPLAY=f":{display}", XAUTHORITY=str(cookie))
        result = subprocess.run(["xprop", "-root"], env=env, capture_output=True)
        assert (result.returncode == 0) == admitted


def test_a_viewer_plays_closes_every_overlay_and_leaves(home, stream, tmp_path):
    pids, viewer = processes(), BoardView(stream, tmp_path)
    assert viewer.pixel(0, 0) == SKY != viewer.pixel(999, 719) != (0, 0, 0)
    viewer.click(500, 335)
    wait_saved(home, lambda game: game.board.state is State.PLAYING)
    for key in ("f2", "d", "f1", "f3", "g", "ctrl-,", "ctrl-o"):
        viewer.client.keyPress(key)
        viewer.wait_for_overlay(True)
        viewer.client.keyPress("esc")
        viewer.wait_for_overlay(False)
    assert saved(home).resume_state.elapsed_ms > 0
    for key in ["left"] * 3 + ["f"] * 4:  # with no time between them
        viewer.client.keyPress(key)
    for _ in range(3):  # as a viewer sends a key that is held
        viewer.client.keyDown("f")
    viewer.client.keyUp("f")
    viewer.client.keyPress("up")
    wait_for(lambda: saved(home).resume_state.cursor == 28, "the cursor")
    assert [move.cell for move in saved(home).record.moves] == [40] + [37] * 5
    for key in ("f2", "enter"):
        viewer.client.keyPress(key)
    wait_saved(home, lambda game: game.board.state is State.READY)
    viewer.client.keyPress("esc")
    wait_for(lambda: not any(map(alive, pids)), "every process to end")
    assert not stream.parent.exists()


def test_the_clock_runs_only_with_a_viewer(home, player):
    begin(player)
    player.close()
    for _ in range(2):  # each start and stop takes time, none of it watched
        assert sweeper(home, "stream", "start").returncode == 0
        pids = processes()
        assert sweeper(home, "stream", "stop").stdout == "Stopped the stream.\n"
        assert (saved(home).resume_state.elapsed_ms, any(map(alive, pids))) == (0, False)
    sweeper(home, "stream", "start")
    viewer = BoardView(report(home)["socket"], home)
    wait_for(lambda: viewer.pixel(400, 335) != (255, 255, 255), "the cover to lift")
    viewer.client.disconnect()
    paused_at = wait_for(lambda: saved(home).resume_state.elapsed_ms, "the pause")
    sweeper(home, "stream", "status")
    sweeper(home, "stream", "stop")
    assert saved(home).resume_state.elapsed_ms == paused_at


@pytest.mark.parametrize("victim", [0, 1], ids=["game", "server"])
def test_a_crash_leaves_no_process_and_does_not_block_the_next_start(home, stream, victim):
    pids = processes()
    os.kill(pids[victim], signal.SIGKILL)
    wait_for(lambda: not any(map(alive, pids)), "both to end")
    assert report(home) == {"installed": True, "running": False, "socket": None, "url": None}
    assert sweeper(home, "stream", "start").returncode == 0
    assert not stream.parent.exists()


def test_two_starts_at_once_give_one_stream(home):
    command = [*SWEEPER, "stream", "start", "--json"]
    starts = [subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) for _ in range(2)]
    reports = [json.loads(each.communicate()[0]) for each in starts]
    sweeper(home, "stream", "stop")
    assert reports[0] == reports[1]
    assert reports[0]["running"]


def test_a_missing_server_or_a_running_game_is_named(home, player):
    assert "tigervnc-standalone-server" in sweeper(home, "stream", "start", PATH="/nowhere").stderr
    result = sweeper(home, "stream", "start")
    assert (result.returncode, result.stderr.count("\n"), running()) == (1, 1, None)
    assert "already running" in result.stderr


def test_it_is_found_and_stopped_after_its_data_folder_was_deleted(home, stream):
    pids = processes()
    shutil.rmtree(home, ignore_errors=True)  # the game may be writing it again already
    assert report(home)["socket"] == str(stream)
    sweeper(home, "stream", "stop")
    wait_for(lambda: not any(map(alive, pids)), "every process to end")


def screen_size(stream):
    """From the greeting alone, because the VNC client hangs if the size changes as it looks."""
    with socket.socket(socket.AF_UNIX) as line:
        line.connect(str(stream))
        for length, answer in ((12, b"RFB 003.008\n"), (2, b"\1"), (4, b"\1")):
            line.recv(length, socket.MSG_WAITALL)
            line.sendall(answer)
        return struct.unpack(">HH", line.recv(4, socket.MSG_WAITALL))


def test_a_viewer_has_its_own_screen_again_once_the_page_has_gone(home, stream, tmp_path):
    address, _, secret = start_page(home).partition("/#")
    page = f"{address.replace('http', 'ws')}/talk"
    with connect(page, origin=address, subprotocols=[secret], proxy=None) as line:
        line.send(json.dumps({"kind": "size", "width": 1400, "height": 900, "ratio": 2}))
        wait_for(lambda: screen_size(stream) == (1400, 900), "the page's size")
    wait_for(lambda: screen_size(stream) == (1000, 720), "the size at the start")
    viewer = BoardView(stream, tmp_path)
    wait_for(lambda: viewer.pixel(999, 0) == SKY, "the game to fill it")
    viewer.client.disconnect()


def test_stop_says_so_when_there_was_nothing_to_stop(home):
    assert sweeper(home, "stream", "stop").stdout == "No stream is running.\n"


def test_the_stream_is_the_running_copy_and_not_an_installed_one(home, tmp_path):
    (installed := tmp_path / "installed/sweeper").mkdir(parents=True)
    (installed / "__init__.py").write_text("raise SystemExit('sweeper: the installed copy')")
    result = sweeper(home, "stream", "start", PYTHONPATH=str(installed.parent))
    stopped = sweeper(home, "stream", "stop", "--json")
    assert (result.stderr, json.loads(stopped.stdout)["running"]) == ("", False)


def test_a_start_outwaits_an_upgrade_of_any_length(home, monkeypatch):
    store_format_1(home)
    monkeypatch.setenv("SWEEPER_HOME", str(home))
    monkeypatch.setattr(command, "PATIENCE_SECONDS", 0)
    try:
        assert command._start((800, 600)).exists()
    finally:
        sweeper(home, "stream", "stop")
