"""Playing by gamepad."""

from unittest.mock import Mock

import pygame
import pytest
from pygame._sdl2 import controller

from sweeper.devices.gamepad import Gamepads
from sweeper.devices.sdl import sdl, start_video
from sweeper.levels import Level
from sweeper.rules import State
from sweeper.settings.pad_styles import PadStyle
from tests.support.desktop import arrows
from tests.support.pads import FLIGHT_STICK, THROTTLE, UNKNOWN, WHEEL, VirtualPad, button_named
from tests.support.player import begin, closed_safe
from tests.support.rig import Rig


@pytest.fixture
def pad(rig):
    pad = VirtualPad()
    rig.wait(0.05)
    yield pad
    pad.unplug()


def test_a_game_is_won_by_pad(rig, pad):
    player = rig.player

    def go(cell):
        steps = arrows(player.board.level, player.cursor, cell)
        pad.press(rig, *(f"dpad_{step}" for step in steps))

    pad.press(rig, "a")
    go(min(player.record.mines))
    pad.press(rig, "x")
    while player.in_progress:
        assert player.board.mines_left == 9
        go(closed_safe(player.record, player.board)[0])
        pad.press(rig, "a")
    assert (player.board.state, player.best.won) == (State.WON, 1)
    rig.wait(0.5)
    pad.press(rig, "a")
    assert player.board.state is State.READY


def test_a_pad_plugged_in_before_the_start_works(home, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_video()
    controller.init()
    pad = VirtualPad()
    with Rig(home) as rig:
        pad.press(rig, "b")
        pad.unplug()
        assert rig.player.board.mines_left == 9


def test_the_stick_has_a_dead_zone_and_repeats(rig, pad):
    axis = pygame.CONTROLLER_AXIS_LEFTX
    pad.tilt(rig, axis, 0.3, 0.5)
    assert rig.player.cursor == 40
    for wobble in (0.6, 0.5, 0.6):
        pad.tilt(rig, axis, wobble, 0.03)
    assert rig.player.cursor == 41
    pad.tilt(rig, axis, -1, 1)
    assert rig.player.cursor == 36


@pytest.mark.parametrize("in_use", [True, False])
def test_unplugging_the_pad_in_use_pauses(rig, pad, in_use):
    begin(rig.player)
    pad.press(rig, "dpad_up")
    if not in_use:
        rig.keys("down")
    pad.unplug()
    rig.wait(0.05)
    assert rig.player.session.paused == in_use
    assert not rig.app.canvas.pad
    other = VirtualPad()
    rig.wait(0.05)
    assert bool(rig.app.canvas.pad) == in_use, "its buttons are named again"
    other.unplug()


def test_the_blast_rumbles(rig, pad, monkeypatch):
    spy = Mock(wraps=controller.Controller(pad.index))
    monkeypatch.setattr(controller, "Controller", lambda _: spy)
    rig.app.reader.pads.plug(pad.index)
    begin(rig.player)
    rig.player.move_cursor(min(rig.player.record.mines))
    spy.rumble.reset_mock()
    pad.press(rig, "a")
    assert (rig.player.board.state, spy.rumble.call_count) == (State.LOST, 0)  # the held breath
    rig.wait(1.5)
    blast, *pops = (call.args[0] for call in spy.rumble.call_args_list)
    spy.quit()  # a mock outlives its test
    assert len(pops) == 9 and blast > 4 * max(pops)


def test_a_trigger_zooms_and_the_right_stick_scrolls(rig, pad):
    rig.player.choose(difficulty=Level(100, 100, 900))
    for pull in (-1, 1):  # a virtual trigger rests at -1
        pad.tilt(rig, pygame.CONTROLLER_AXIS_TRIGGERLEFT, pull, 0.1)
    zoomed = rig.app.game_screen.grid()
    pad.tilt(rig, pygame.CONTROLLER_AXIS_RIGHTX, 0.2, 0.3)
    assert (rig.app.game_screen.grid(), zoomed.tile) == (zoomed, 32)
    pad.tilt(rig, pygame.CONTROLLER_AXIS_RIGHTX, 1, 0.3)
    assert rig.app.game_screen.grid().x < zoomed.x - 200
    assert not rig.player.record.moves


@pytest.fixture
def pads(rig):
    rig.app.reader.pads = Gamepads(rig.player.now)
    rig.player.choose(difficulty=Level(100, 100, 900))
    pads = VirtualPad(), VirtualPad()
    rig.wait(0.05)
    yield pads
    for pad in reversed(pads):
        pad.unplug()


def hold(rig, pads, name, seconds, lag=0):
    """Each pad follows the one before it by `lag`."""
    for down in (1, 0):
        for pad in pads:
            pad.set("Button", button_named(name), down)
            if lag:
                rig.wait(lag)
        rig.wait(seconds if down else 0)


@pytest.mark.parametrize("lag", [0, 0.02, 0.12])
def test_a_press_that_comes_from_two_pads_counts_once(rig, pads, lag):
    start = rig.player.cursor
    for order in (pads, pads[::-1], pads):
        hold(rig, order, "dpad_right", 0, lag)
    hold(rig, pads, "x", 0, lag)
    assert (rig.player.cursor - start, rig.player.board.mines_left) == (3, 899)


def test_quick_presses_count_once_each_though_their_copies_come_after_them(rig, pads):
    start = rig.player.cursor
    for pad in pads:
        for _ in range(2):
            hold(rig, [pad], "dpad_right", 0)
    assert rig.player.cursor - start == 2


def test_a_direction_held_on_two_pads_repeats_as_on_one_and_stops(rig, pads):
    start = rig.player.cursor
    hold(rig, pads[:1], "dpad_right", 0.9)
    assert rig.player.cursor - start > 5
    hold(rig, pads, "dpad_left", 0.9)
    rig.wait(1)
    assert rig.player.cursor == start


def test_a_stick_and_a_trigger_count_once_though_the_copy_gets_there_later(rig, pads):
    start = rig.player.cursor
    for axis, rest in ((pygame.CONTROLLER_AXIS_LEFTX, 0), (pygame.CONTROLLER_AXIS_TRIGGERLEFT, -1)):
        for amount in (rest, 1, rest):
            for pad in pads:
                pad.tilt(rig, axis, amount, 0.12)
    assert (rig.player.cursor - start, rig.app.game_screen.grid().tile) == (1, 32)


def test_two_people_with_two_pads_both_play(rig, pads):
    start = rig.player.cursor
    for pad in pads * 2:
        pad.press(rig, "dpad_right")
        rig.wait(0.1)
    pads[0].tilt(rig, pygame.CONTROLLER_AXIS_LEFTX, 1, 0)
    pads[1].press(rig, "x")
    assert (rig.player.cursor - start, rig.player.board.mines_left) == (5, 899)


@pytest.fixture
def plug():
    devices = []
    yield lambda *shape, **more: devices.append(VirtualPad(*shape, **more)) or devices[-1]
    for device in reversed(devices):
        device.unplug()


def test_a_pad_shows_its_own_labels(rig, plug):
    pad = plug(maker=0x054C, product=0x0CE6)  # a DualSense
    rig.wait(0.05)
    pad.press(rig, "a")
    pad.unplug()
    rig.wait(0.05)
    assert rig.app.pad_style is PadStyle.PLAYSTATION


def test_steam_may_tell_at_any_time_what_is_behind_its_xbox_pad(rig, pad, monkeypatch):
    for kind, style in ((7, PadStyle.PLAYSTATION), (5, PadStyle.NINTENDO)):
        monkeypatch.setattr(sdl, "SDL_GameControllerGetType", lambda _, kind=kind: kind)
        pad.press(rig, "dpad_up")
        assert rig.app.canvas.pad is style


@pytest.mark.parametrize(("buttons", "start"), [(8, 7), (12, 9)])
def test_a_pad_that_sdl_does_not_know_plays_by_a_default_layout(rig, plug, buttons, start):
    pad, player = plug(UNKNOWN, 5, buttons, 1, maker=0xF00D, product=buttons), rig.player
    pad.set("Axis", 2, -32768)  # an analogue trigger at rest
    rig.wait(0.05)
    assert player.controller.passing_line.startswith("Unknown gamepad")
    for direction in (pygame.HAT_UP, pygame.HAT_CENTERED):
        pad.set("Hat", 0, direction)
        rig.wait(0.02)
    for amount in (1, 0):
        pad.tilt(rig, 0, amount, 0.05)
    pad.press(rig, 0)
    assert [move.cell for move in player.record.moves] == [32]
    pad.press(rig, start)
    assert rig.scene_name == "MainMenu"
    pad.press(rig, 1)
    assert not player.session.paused
    pad.unplug()
    rig.wait(0.05)
    assert player.session.paused


NO_PADS = {
    "wheel": ((WHEEL, 4, 12, 1), 0),
    "flight stick": ((FLIGHT_STICK, 4, 12, 1), 0),
    "throttle": ((THROTTLE, 5, 14, 1), 0),
    "unknown wheel with a pedal at rest": ((UNKNOWN, 4, 12, 1), 32767),
    "mouse": ((UNKNOWN, 3, 5, 0), 0),
    "keyboard's receiver": ((UNKNOWN, 37, 57, 1), 0),
}


@pytest.mark.parametrize(("shape", "rest"), NO_PADS.values(), ids=NO_PADS)
def test_a_joystick_that_is_no_pad_does_not_play(rig, plug, shape, rest):
    (device := plug(*shape)).set("Axis", 1, rest)
    rig.wait(0.05)
    assert rig.player.controller.passing_line == "That device cannot be used as a gamepad"
    device.tilt(rig, 0, 1, 0.1)
    device.press(rig, 0)
    assert (rig.player.cursor, rig.player.record.moves) == (40, [])


def test_what_is_plugged_in_at_the_start_plays_with_no_remark(home, monkeypatch, plug):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_video()
    controller.init()
    plug(WHEEL)
    twins = [plug(UNKNOWN, 2, 10, maker=0xF00D, product=10) for _ in range(2)]
    with Rig(home) as rig:
        twins[1].press(rig, 1)
        assert (rig.player.board.mines_left, rig.player.controller.passing_line) == (9, "")
