"""The settings screen, and what each setting does."""

import pytest

from sweeper.draw.layout import SMALL_WINDOW
from sweeper.settings.commands import Command
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import OPTIONS, Settings, SettingsTab
from tests.support.hands import Keys, Pad
from tests.support.rig import Rig


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_each_device_alone_changes_every_setting(rig, home, device):
    if device == "mouse":
        rig.click(rig.button(Command.MENU))
        rig.click(rig.control(Command.SETTINGS))
        rig.wait(0.2)
    elif device == "pad":
        rig.pad("start")
        rig.scene.focus = Command.SETTINGS
        rig.pad("a")
    else:
        rig.keys("ctrl+,")
    for key, option in OPTIONS.items():
        if not option.group or option.most_letters or option.is_path:  # these open a screen
            continue
        if device != "mouse":
            hand = (Pad if device == "pad" else Keys)(rig)
            hand.tab(option.group.value)
            hand.press(*["Down"] * [row.label for row in rig.scene.rows()].index(option.label))
        turn = "left" if getattr(Settings(), key) is True else "right"
        if device == "mouse":
            rect = rig.row(option.label)
            rig.click((rect.right - 20, rect.centery))
        elif device == "pad":
            rig.pad(f"dpad_{turn}")
        else:
            rig.keys(turn)
        assert getattr(rig.player.settings, key) != getattr(Settings(), key)
        if key == "interface_size":  # the clicks here are placed for the usual size
            rig.player.controller.configure(interface_size=100)
    assert SettingsFile(home / "settings.toml").values == rig.player.settings


def test_no_group_of_settings_has_to_be_scrolled_and_the_shoulders_turn_to_each(home):
    with Rig(home, SMALL_WINDOW) as rig:
        rig.keys("ctrl+,")
        shown = set()
        for _ in SettingsTab:
            rows = [row.label for _, row, _ in rig.scene.placed(rig.app.canvas)]
            assert len(rows) == len(rig.scene.rows())
            shown.update(rows)
            rig.pad("rightshoulder")
    assert shown > {option.label for option in OPTIONS.values() if option.label}


def test_fullscreen_is_a_switch_on_the_first_tab_of_the_settings(rig):
    rig.keys("ctrl+,")
    rig.pad("dpad_up", "dpad_right", "dpad_right")
    assert rig.app.display.fullscreen
    rig.pad("a")
    assert not rig.app.display.fullscreen
