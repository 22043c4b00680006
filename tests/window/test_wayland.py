"""The real program on a Wayland desktop, by itself and through XWayland."""

import sys

import pytest
from PIL import ImageColor
from pygame import FRect

from sweeper.draw import layout
from sweeper.draw.board.camera import Camera
from sweeper.settings.themes import LIGHT
from tests.support.desktop import saved, wait_for, wait_saved, win_by_keys
from tests.support.system.wayland import SCREEN, Sway

pytestmark = pytest.mark.system


def bevel_is_sharp(sway, level, scale):
    room = layout.board_room(FRect(0, 0, SCREEN[0] / scale, SCREEN[1] / scale))
    tile, picture = Camera(level).grid(room, scale).rect(30), sway.screenshot()
    across = {picture.getpixel((x, tile.centery)) for x in range(tile.x, tile.right)}
    return across == {ImageColor.getrgb(each) for each in (LIGHT.light, LIGHT.face, LIGHT.shade)}


@pytest.mark.parametrize(("scale", "shell"), [(1, "xdg_shell"), (2, "xdg_shell"), (1, "xwayland")])
def test_a_game_is_sharp_and_is_won(home, scale, shell):
    with Sway(scale, xwayland=shell == "xwayland") as sway:
        process = sway.launch(home, "--seed", 3)
        sway.wait_title("10 mines left")
        window, game = sway.window(), wait_saved(home, bool)
        name = window["app_id"] or window["window_properties"]["class"]
        assert (window["shell"], name) == (shell, "sweeper")
        wait_for(lambda: bevel_is_sharp(sway, game.board.level, scale), "a sharp tile")
        win_by_keys(home, sway.keys)
        sway.wait_title("Cleared")
        sway.keys("Escape")
        assert (process.communicate(timeout=15)[1], process.returncode) == ("", 0)


def test_f11_leaves_a_fullscreen_that_the_desktop_began(home):
    def shrinks(sway):
        """A window that is only just set floating may miss the first request."""
        sway.run("swaymsg", "floating enable; resize set 800 600")
        return (game := saved(home)) and game.resume_state.window_width == 800

    with Sway() as sway:
        sway.launch(home)
        sway.wait_title("10 mines left")
        wait_for(lambda: shrinks(sway), "a smaller window")
        sway.run("swaymsg", "fullscreen enable")
        state = wait_saved(home, lambda game: game.resume_state.fullscreen).resume_state
        assert state.window_width == 800
        sway.keys("F11")
        wait_for(lambda: not sway.window()["fullscreen_mode"], "a window")


def test_it_comes_back_in_fullscreen_on_its_monitor(home):
    def is_back():
        window = sway.window()
        return window.get("fullscreen_mode") and window["rect"]["x"] == SCREEN[0]

    with Sway() as sway:
        sway.run("swaymsg", "create_output")
        process = sway.launch(home)
        sway.wait_title("10 mines left")
        sway.run("swaymsg", "move container to output right; focus output right")
        wait_saved(home, lambda game: game.resume_state.monitor)
        process.terminate()
        process.communicate(timeout=15)
        sway.run("swaymsg", "focus output HEADLESS-1")
        sway.launch(home, "--fullscreen")
        wait_for(is_back, "fullscreen on the second monitor")


def test_without_an_egl_driver_it_says_what_to_install(home):
    with Sway() as sway:
        process = sway.launch(home, __EGL_VENDOR_LIBRARY_FILENAMES="/nowhere")
        (line,) = process.communicate(timeout=15)[1].splitlines()
        assert (process.returncode, "install libegl1" in line) == (1, True)


TELLS_OF_LIBRARIES = """
import sys
sys.addaudithook(lambda event, names: event == "ctypes.dlopen" and print(*names, file=sys.stderr))
from sweeper.devices.sdl import start_video
start_video()
"""


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": "none", "SDL_VIDEODRIVER": "wayland"}])
def test_the_start_does_not_load_the_library_of_x11(home, variables):
    with Sway() as sway:
        command = (sys.executable, "-c", TELLS_OF_LIBRARIES)
        loaded = sway.launch(home, command=command, **variables).communicate(timeout=30)[1]
    assert "libwayland-egl" in loaded
    assert "libX11" not in loaded
