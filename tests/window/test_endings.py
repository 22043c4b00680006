"""The real program when it is ended, stopped, started twice or crashes."""

import signal
import subprocess
import sys
import time

import pytest

from sweeper.rules import State
from tests.support.desktop import Game, after_moves, opened, wait_for


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "close"])
def test_every_way_out_keeps_the_game_and_its_time(make_desktop, home, ending):
    desktop = make_desktop(window_manager=ending == "close")
    game, before = opened(desktop, home)
    game.keys("Left")
    game.wait_saved(lambda saved: saved.resume_state.cursor == 39)  # so 400 ms have passed
    if ending == "close":
        game.keys("alt+F4")
    else:
        game.process.send_signal(getattr(signal, ending))
    assert game.ended() == ""
    assert game.saved().board == before.board
    assert game.saved().resume_state.elapsed_ms >= 400


def test_time_counts_while_the_process_is_stopped_with_its_board_on_show(make_desktop, home):
    game, _ = opened(make_desktop(), home)
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(4)  # the stall under test
    game.process.send_signal(signal.SIGCONT)
    game.keys("slash")
    assert after_moves(game, 2).record.moves[-1].ms >= 4000


def test_a_second_copy_says_so_and_a_crash_leaves_no_lock(make_desktop, home):
    desktop = make_desktop()
    game, before = opened(desktop, home)
    second = Game(desktop, desktop.launch(home, "--level", "expert"), home)
    second.wait_title("already running")
    assert second.process.wait(15) == 1
    assert second.process.stderr.read().count("\n") == 1
    assert not (home / "settings.toml").exists()
    game.process.kill()
    game.process.wait()
    assert desktop.play(home).saved().board == before.board


CRASH_AT_A_FLAG = """
from sweeper.control.session import Session
Session.secondary = lambda *_: 1 / 0
import sweeper.__main__
"""


def test_a_crash_saves_the_game_and_says_where_its_log_is(make_desktop, home):
    desktop = make_desktop()
    game = desktop.play(home, "--seed", 3, command=[sys.executable, "-c", CRASH_AT_A_FLAG])
    game.keys("Return", "Left", "f")
    wait_for(lambda: "crash.log" in Game(desktop, game.process, home).title(), "the notice")
    game.keys("Left", "Return", "f")  # of a player who has not noticed yet
    state = game.saved().resume_state
    assert (state.cursor, game.saved().board.state) == (39, State.PLAYING)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    with pytest.raises(subprocess.TimeoutExpired):
        game.process.wait(1)
    game.keys("Escape")
    (line,) = game.process.communicate(timeout=15)[1].splitlines()
    assert (game.process.returncode, line.endswith(str(home / "crash.log"))) == (1, True)


LATE_X_ERROR = """
import pygame
from sweeper.devices import display, sdl, x11
sdl.start_video()
display.Display().window.hide()
pygame.quit()
x11.X11().has_state(0x7654321, "FULLSCREEN")
"""


def test_a_request_for_a_window_that_is_gone_does_not_spoil_the_exit(make_desktop, home):
    process = make_desktop().launch(home, command=(sys.executable, "-c", LATE_X_ERROR))
    errors = process.communicate(timeout=30)[1]
    assert process.returncode == 0, errors


TELLS_OF_GARBAGE = """
import atexit, gc, sys
atexit.register(lambda: print(f"collecting: {gc.isenabled()}", end="", file=sys.stderr))
import sweeper.__main__
"""


def test_garbage_is_collected_once_the_start_is_over(make_desktop, home):
    desktop, command = make_desktop(), (sys.executable, "-c", TELLS_OF_GARBAGE)
    assert desktop.play(home, command=command).leave() == "collecting: True"
    status = desktop.launch(home, "status", command=command)
    assert status.communicate(timeout=30)[1] == "collecting: True"
