"""What differs on macOS, with SDL's dummy driver under the name of the Mac's."""

from unittest.mock import Mock

import pygame
import pytest

from tests.support.rig import Rig

SCREEN = (1512, 982)


@pytest.fixture
def rig(home, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [SCREEN])
    with Rig(home) as rig:
        yield rig


@pytest.mark.parametrize("notch", [0, 37])
def test_the_green_button_enlarges_the_game_and_its_size_is_not_kept(rig, notch):
    rig.resize((SCREEN[0], SCREEN[1] - notch))
    assert rig.app.canvas.scale > 1.5
    assert rig.player.controller.saver.state.window_width == 1000
    rig.resize((SCREEN[0], SCREEN[1] - 53))  # as large as fits under the menu and a title bar
    assert rig.app.canvas.scale == 1


def test_the_dock_gets_a_large_icon(rig, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rig.app.display, "window", window := Mock())
        rig.app.display.set_icon()
    assert window.set_icon.call_args.args[0].get_size() == (512, 512)
