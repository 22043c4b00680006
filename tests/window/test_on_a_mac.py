"""What differs on macOS, with SDL's dummy driver under the name of the Mac's."""

from unittest.mock import Mock

import pygame
import pytest

from sweeper.devices import display
from tests.support.rig import Rig

SCREEN, WINDOW = (1512, 982), (1000, 720)


class Cocoa:
    """As SDL 2.32 has it: the green button sets and clears no flag but that for maximised."""

    def __init__(self, rig, notch):
        self._rig, self._notch = rig, notch
        self.is_in_a_space = self.is_zoomed = self.has_fullscreen_flag = False

    def press_green(self):
        self._set_space(not self.is_in_a_space)
        self._rig.wait(0)

    def set_fullscreen(self, fullscreen):
        if fullscreen != self.has_fullscreen_flag:
            self.has_fullscreen_flag = fullscreen
            self._set_space(fullscreen)

    def _set_space(self, wanted):
        self.is_in_a_space = self.is_zoomed = wanted
        size = (SCREEN[0], SCREEN[1] - self._notch) if wanted else WINDOW
        self._rig.app.display.window.size = size


def shape(rig):
    state = rig.player.controller.saver.state
    return state.fullscreen, state.maximised, state.window_width


@pytest.fixture(params=[0, 37], ids=["plain", "notch"])
def cocoa(rig, monkeypatch, request):
    cocoa = Cocoa(rig, request.param)
    monkeypatch.setattr(display, "is_fullscreen", lambda _: cocoa.has_fullscreen_flag)
    monkeypatch.setattr(display, "is_maximised", lambda _: cocoa.is_zoomed)
    monkeypatch.setattr(rig.app.display, "_ask_the_desktop", cocoa.set_fullscreen)
    return cocoa


@pytest.fixture
def rig(home, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [SCREEN])
    with Rig(home) as rig:
        yield rig


def test_the_green_button_is_fullscreen_and_f11_leaves_it(rig, cocoa):
    for _ in range(2):
        cocoa.press_green()
        assert (shape(rig), rig.app.canvas.scale > 1.5) == ((True, False, 1000), True)
        rig.keys("f11")
        rig.wait(0)
        assert (shape(rig), rig.app.display.window.size) == ((False, False, 1000), WINDOW)


def test_the_green_button_leaves_a_fullscreen_that_f11_began(rig, cocoa):
    for _ in range(2):
        rig.keys("f11")
        rig.wait(0)
        assert cocoa.is_in_a_space
        cocoa.press_green()
        assert (shape(rig), rig.app.canvas.scale) == ((False, False, 1000), 1)


def test_a_zoomed_window_is_maximised(rig, cocoa):
    cocoa.is_zoomed = True
    rig.resize((SCREEN[0], SCREEN[1] - 53))  # as large as fits under the menu and a title bar
    assert (shape(rig), rig.app.canvas.scale) == ((False, True, 1000), 1)


def test_the_dock_gets_a_large_icon(rig, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rig.app.display, "window", window := Mock())
        rig.app.display.set_icon()
    assert window.set_icon.call_args.args[0].get_size() == (512, 512)
