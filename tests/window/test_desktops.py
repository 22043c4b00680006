"""The real program on the desktops and screens that players have."""

import shutil
from itertools import permutations

import font_roboto
import pytest
from PIL import ImageColor

from sweeper.rules import State
from sweeper.settings.themes import LIGHT
from tests.support.desktop import ROOT, Game, after_moves, opened, require, wait_for

X_SCREENSAVER = """
import ctypes, time
xlib, xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
xlib.XOpenDisplay.restype, xlib.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
server = ctypes.c_void_p(xlib.XOpenDisplay(None))
root, info = ctypes.c_ulong(xlib.XDefaultRootWindow(server)), (ctypes.c_int * 16)()
xlib.XSetScreenSaver(server, 1, 0, 1, 1)  # after one second with no input

def state_within(seconds, meanwhile=lambda: None):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        meanwhile()
        xss.XScreenSaverQueryInfo(server, root, info)
        if info[2] == 1:
            return "on"
        time.sleep(0.05)
    return "off"
"""
ASK_FOR_THE_SCREENSAVER = X_SCREENSAVER + "print(state_within(10))"
PLAY_BY_PAD_AND_REST = (
    X_SCREENSAVER
    + """
import os, pathlib
from sweeper.devices.gamepad import Gamepads
from tests.support.rig import Rig
with Rig(pathlib.Path(os.environ["SWEEPER_HOME"]), driver="x11") as rig:
    rig.app.reader.pads, states = Gamepads(rig.player.now), []
    for _ in range(2):
        rig.pad("dpad_up")
        rig.wait(60, rate=1)
        states.append(state_within(1.5, rig.app.turn))
        rig.wait(61, rate=1)
        states.append(state_within(10, rig.app.turn))
print(*states)
"""
)


@pytest.mark.parametrize("minimised", [False, True])
def test_the_x_server_starts_its_screensaver_over_a_running_game(make_desktop, home, minimised):
    desktop = make_desktop(window_manager=minimised)
    game, _ = opened(desktop, home)
    if minimised:
        desktop.xdotool("windowminimize", "--sync", game.window)
    assert desktop.python(ASK_FOR_THE_SCREENSAVER) == "on"


def test_the_screen_stays_on_while_a_pad_is_played_and_blanks_once_it_rests(make_desktop):
    assert make_desktop().python(PLAY_BY_PAD_AND_REST) == "off on off on"


def test_it_starts_silently_in_an_odd_home_with_no_audio_or_pad(make_desktop, tmp_path):
    user = tmp_path / "Дом 家 #1 100%?"
    config = user / ".config/sweeper"
    config.mkdir(parents=True)
    folders = {"SWEEPER_HOME": "", "HOME": str(user), "XDG_DATA_HOME": "", "XDG_CONFIG_HOME": ""}
    game = make_desktop().play(user / ".local/share/sweeper", **folders)
    game.keys("Return", "t")
    assert game.leave() == ""
    assert game.saved().board.state is not State.READY
    assert "clock = false" in (config / "settings.toml").read_text()


@pytest.mark.parametrize("screen", [(2880, 1800), (1920, 1080)])
def test_at_200_percent_it_fits_is_sharp_and_clicks_land(make_desktop, home, screen):
    desktop = make_desktop(screen, window_manager=True)
    dpi = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"]
    desktop.run("xprop", "-root", *dpi)
    game = desktop.play(home)
    game.scale = 2
    x, y, width, height = game.geometry()
    assert 0 <= x <= screen[0] - width
    assert 0 <= y <= screen[1] - height
    game.wait_board()
    tile, picture = game.grid().rect(30), game.screenshot()
    assert tile.w == (88 if screen[0] > 2000 else 75)
    across = {picture.getpixel((x, tile.centery)) for x in range(tile.x, tile.right)}
    assert across == {ImageColor.getrgb(each) for each in (LIGHT.light, LIGHT.face, LIGHT.shade)}
    game.point(*tile.topleft, "click", 3)
    game.point(tile.right - 1, tile.bottom - 1, "click", 3)
    game.point(*tile.bottomright, "click", 3)
    assert [move.cell for move in after_moves(game, 3).record.moves] == [30, 30, 40]


@pytest.mark.parametrize("window_manager", [False, True])
def test_a_remembered_window_fits_a_smaller_screen(make_desktop, home, window_manager):
    game = make_desktop((1920, 1200), window_manager).play(home)
    game.resize(1700, 1100)
    game.keys("F11")
    wait_for(lambda: game.size() == (1920, 1200))
    game.leave()
    game = make_desktop((800, 600), window_manager).play(home)
    wait_for(lambda: game.geometry() == [0, 0, 800, 600], "fullscreen")
    game.wait_board()
    game.keys("F11")
    wait_for(lambda: game.size() == (720, 540), "a window that fits")


def test_the_daily_result_reaches_the_clipboard(make_desktop, home):
    require("xclip")
    desktop = make_desktop()
    game = desktop.play(home)
    game.keys("ctrl+d", "Return")
    game.click(min(after_moves(game, 1).record.mines))
    game.wait_saved(lambda saved: saved.board.finished)
    game.keys("ctrl+c")
    wait_for(lambda: "hit a mine" in desktop.run("xclip", "-o", "-selection", "clipboard"))


def test_the_window_has_the_class_that_the_desktop_entry_names(make_desktop, home):
    game = make_desktop().play(home)
    assert game.desktop.run("xprop", "-id", game.window, "WM_CLASS").endswith('"sweeper"')


def test_f11_follows_a_fullscreen_that_the_desktop_toggles(make_desktop, home):
    def toggled(how, wanted):
        how()
        game.wait_saved(lambda saved: saved.resume_state.fullscreen == (wanted == desktop.size))
        wait_for(lambda: game.size() == wanted, f"a size of {wanted}")
        game.wait_board()

    def by_the_desktop():
        desktop.run("wmctrl", "-ir", game.window, "-b", "toggle,fullscreen")

    require("wmctrl")
    game = (desktop := make_desktop(window_manager=True)).play(home)
    game.resize(800, 600)
    for there, back in permutations([by_the_desktop, lambda: game.keys("F11")]):
        for how in (there, back, back, back):
            toggled(how, (800, 600) if game.size() == desktop.size else desktop.size)
            assert game.saved().resume_state[4:6] == (800, 600)


def test_a_maximised_window_is_so_again_after_fullscreen_and_after_a_restart(make_desktop, home):
    def wait_until(*wanted):
        def states():
            text = desktop.run("xprop", "-id", game.window, "_NET_WM_STATE")
            return tuple(name for name in ("FULLSCREEN", "MAXIMIZED") if name in text)[:1]

        wait_for(lambda: states() == wanted, f"a window that is {wanted}")
        game.wait_board()

    def maximise(how):
        desktop.run("wmctrl", "-ir", game.window, "-b", f"{how},maximized_vert,maximized_horz")

    require("wmctrl")
    game = (desktop := make_desktop(window_manager=True)).play(home)
    game.resize(800, 600)
    game.wait_saved(lambda saved: saved.resume_state.window_width == 800)
    maximise("add")
    game.wait_saved(lambda saved: saved.resume_state.maximised)
    for state in ("FULLSCREEN", "MAXIMIZED", "FULLSCREEN"):
        game.keys("F11")
        wait_until(state)
    game.leave()
    game = desktop.play(home)
    wait_until("FULLSCREEN")
    game.keys("F11")
    wait_until("MAXIMIZED")
    game.leave()
    game = desktop.play(home)
    wait_until("MAXIMIZED")
    maximise("remove")
    wait_for(lambda: game.size() == (800, 600), "the size from before")
    game.wait_saved(lambda saved: not saved.resume_state.maximised)


def test_it_draws_text_when_installed_under_a_path_with_brackets(make_desktop, home, tmp_path):
    folder = tmp_path / "Games [old]"
    shutil.copytree(font_roboto.__path__[0], folder / "font_roboto")
    assert make_desktop().play(home, PYTHONPATH=str(folder)).leave() == ""


def test_a_bad_file_from_a_file_manager_gets_its_error_in_a_window(make_desktop, home):
    desktop = make_desktop()
    Game(desktop, desktop.launch(home, ROOT / "README.md"), home).wait_title("reads only")
