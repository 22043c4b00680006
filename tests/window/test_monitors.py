"""The real program on a desktop with two monitors."""

import pytest
from pygame import Rect

from tests.support.desktop import wait_for
from tests.support.system.monitors import FIRST, SECOND, TwoMonitors

pytestmark = pytest.mark.system

AT_THE_SECOND_MONITORS_RATE = """
import os, pathlib, subprocess, pygame
from tests.support.desktop import wait_for
from tests.support.rig import Rig
pygame.display.get_desktop_refresh_rates = lambda: [60, 144]
with Rig(pathlib.Path(os.environ["SWEEPER_HOME"]), (600, 500), driver="x11") as rig:
    rates, window = [], rig.app.display.window
    for x in (100, 1200, 100):
        subprocess.run(["xdotool", "windowmove", str(window.handle), str(x), "100"])
        wait_for(lambda: rig.wait(0) or window.position[0] == x)
        rates.append(round(1 / rig.app.frame_seconds))
print(rates)
"""


@pytest.fixture(params=[False, True], ids=["bare", "openbox"])
def desktop(request):
    with TwoMonitors(window_manager=request.param) as desktop:
        yield desktop


def wait_until_on(game, monitor, fills_it):
    def is_there():
        place = Rect(game.geometry())
        return monitor.contains(place) and (place == monitor) == fills_it

    wait_for(is_there, f"a window on {monitor}")


def leave(game):
    game.point(5, 5)  # with no window manager, keys go where the pointer is
    assert game.leave() == ""


@pytest.mark.parametrize("fullscreen", [False, True])
def test_it_comes_back_to_its_monitor_or_else_to_the_first(desktop, home, fullscreen):
    game = desktop.play(home)
    desktop.xdotool("windowmove", game.window, SECOND.x + 100, 60)
    wait_until_on(game, SECOND, False)
    if fullscreen:
        game.point(5, 5, "key", "F11")
    wait_until_on(game, SECOND, fullscreen)
    game.wait_saved(lambda saved: saved.resume_state.monitor)
    leave(game)
    wait_until_on(game := desktop.play(home), SECOND, fullscreen)
    for now_fills_it in (not fullscreen, fullscreen):
        game.point(5, 5, "key", "F11")
        wait_until_on(game, SECOND, now_fills_it)
    leave(game)
    desktop.connect(FIRST)
    wait_until_on(desktop.play(home), FIRST, fullscreen)


def test_frames_come_at_the_rate_of_the_monitor_that_the_window_is_on():
    with TwoMonitors(window_manager=False) as desktop:
        assert desktop.python(AT_THE_SECOND_MONITORS_RATE) == "[60, 144, 60]"
