"""Taps, holds and two thumbs on a touch screen."""

import pygame
import pytest

from sweeper.levels import EXPERT, Level
from sweeper.rules import Action
from sweeper.settings.commands import Command
from tests.support.player import begin, win
from tests.support.rig import Rig, assert_no_stale_pixels

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
# A click on 40 opens most of it. 0 and 8 are mines; 72 and 80 are safe but walled in.
BOARD = ("*.......*", *["........."] * 6, "**.....**", ".*.....*.")


@pytest.fixture
def opened(rig):
    rig.lay(*BOARD)
    rig.player.open(40)
    rig.wait(2)
    return rig


def moves(rig):
    return [move[:2] for move in rig.player.record.moves[1:]]


@pytest.mark.parametrize(
    ("hold_ms", "seconds", "action"),
    [
        (250, 0.2, Action.OPEN),
        (250, 0.27, Action.FLAG),
        (250, 3, Action.FLAG),
        (150, 0.17, Action.FLAG),
        (600, 0.55, Action.OPEN),
    ],
)
def test_the_setting_parts_a_tap_from_a_hold(opened, hold_ms, seconds, action):
    opened.player.controller.configure(hold_ms=hold_ms)
    opened.tap(80, seconds)
    assert moves(opened) == [(action, 80)]


@pytest.mark.parametrize(("seconds", "action"), [(0.33, Action.FLAG), (0.45, Action.OPEN)])
def test_in_flag_mode_a_slow_tap_still_flags(opened, seconds, action):
    opened.player.session.toggle_flag_mode()
    opened.tap(80, seconds)
    assert moves(opened) == [(action, 80)]


def test_in_flag_mode_a_thumb_that_rests_on_a_mine_opens_nothing(opened):
    opened.player.session.toggle_flag_mode()
    opened.tap(0, 3)
    assert moves(opened) == []


def test_a_finger_that_is_down_as_flag_mode_changes_makes_no_move(opened):
    opened.finger(DOWN, 0, finger=2)
    opened.tap(opened.button(Command.FLAG_MODE), 0.05)
    opened.wait(0.5)
    opened.finger(UP, 0, finger=2)
    assert (opened.player.session.flag_mode, moves(opened)) == (True, [])


def test_two_thumbs_that_stay_down_both_flag(opened):
    for cell in (0, 8):
        opened.finger(DOWN, cell, finger=cell)
        opened.wait(0.1)
    opened.wait(0.5)
    assert moves(opened) == [(Action.FLAG, 0), (Action.FLAG, 8)]


def test_the_tile_fills_under_a_held_finger_and_is_clean_once_it_slides_off(opened):
    def filled_rows():
        picture = opened.picture()
        column = ((tile.centerx, y) for y in range(tile.top, tile.bottom))
        return sum(picture.get_at(at) != bare.get_at(at) for at in column)

    opened.tap((5, 300))
    tile, bare, heights = opened.app.game_screen.grid().rect(80), opened.picture(), []
    opened.finger(DOWN, 80)
    for _ in range(4):
        opened.wait(0.05)
        heights.append(filled_rows())
    assert 0 == heights[0] < heights[1] < heights[2] < heights[3] < tile.h
    opened.finger(MOVE, (tile.centerx + 30, tile.centery))
    opened.wait(0.5)
    assert (filled_rows(), moves(opened)) == (0, [])
    assert_no_stale_pixels(opened)


def test_two_taps_that_overlap_both_count(opened):
    for kind, cell in ((DOWN, 72), (DOWN, 80), (UP, 72), (UP, 80)):
        opened.finger(kind, cell, finger=cell)
        opened.wait(0.02)
    assert moves(opened) == [(Action.OPEN, 72), (Action.OPEN, 80)]


def test_one_thumb_holds_while_the_other_taps_or_holds(opened):
    opened.finger(DOWN, 0, finger=2)
    opened.wait(0.1)
    opened.tap(80, 0.05)
    opened.wait(0.2)
    assert moves(opened) == [(Action.OPEN, 80), (Action.FLAG, 0)]
    opened.finger(UP, 0, finger=2)
    opened.finger(DOWN, 8, finger=2)
    opened.tap(63, 0.4)
    opened.finger(UP, 8, finger=2)
    assert moves(opened)[2:] == [(Action.FLAG, 63), (Action.FLAG, 8)]


@pytest.mark.parametrize("drifts", [False, True])
def test_a_resting_thumb_spoils_no_tap_and_presses_nothing(opened, drifts):
    x, y = opened.button(Command.MENU)
    opened.finger(DOWN, (x, y), finger=2)
    opened.wait(2)
    opened.finger(MOVE, (x + 20 * drifts, y), finger=2)
    opened.finger(DOWN, 80)
    opened.finger(MOVE, (x + 15 + 7 * drifts, y), finger=2)
    opened.finger(UP, 80)
    opened.tap(0, 0.3)
    opened.finger(UP, (x + 22, y), finger=2)
    assert (moves(opened), opened.scene_name) == (
        [(Action.OPEN, 80), (Action.FLAG, 0)],
        "GameScreen",
    )


def test_two_fingers_that_wait_before_they_pinch_make_no_move(rig):
    rig.player.choose(difficulty=Level(100, 100, 900))
    before = rig.app.game_screen.grid().tile
    for kind, apart in ((DOWN, 50), (MOVE, 100), (UP, 100)):
        rig.finger(kind, (500 - apart, 300), 1)
        rig.finger(kind, (500 + apart, 300), 2)
        rig.wait(0.45)
    assert (rig.player.record.moves, rig.app.game_screen.grid().tile > before) == ([], True)


@pytest.mark.parametrize(("way", "counts"), [([4], True), ([10], False), ([10, 0], False)])
def test_a_finger_that_reaches_another_cell_makes_no_move(home, way, counts):
    with Rig(home, (560, 420), difficulty=EXPERT) as rig:
        x, y = rig.place(100)
        rig.finger(DOWN, (x, y))
        for dx in way:
            rig.finger(MOVE, (x + dx, y))
        rig.finger(UP, (x + dx, y))
        assert [move.cell for move in rig.player.record.moves] == [100] * counts


def test_a_finger_makes_no_move_on_a_board_that_came_under_it(opened):
    opened.player.choose(difficulty=EXPERT)
    opened.finger(DOWN, 400)
    opened.wait(0.15)
    opened.player.choose(difficulty=Level(9, 9, 10))
    opened.wait(0.5)
    opened.finger(UP, (500, 300))
    assert not opened.player.record.moves


def test_the_tap_that_gives_the_focus_makes_no_move(rig):
    begin(rig.player)
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(1)
    rig.post(pygame.WINDOWFOCUSGAINED)
    rig.tap(0, 0.12)
    assert (rig.player.session.paused, moves(rig)) == (False, [])


def test_a_long_press_flags_but_a_held_mouse_button_opens(opened):
    opened.tap(0, seconds=0.5)
    opened.down(80)
    opened.wait(1)
    opened.up(80)
    assert moves(opened) == [(Action.FLAG, 0), (Action.OPEN, 80)]


def test_a_drag_pans_and_a_pinch_zooms_without_a_move(rig):
    rig.player.choose(difficulty=Level(100, 100, 900))
    start = rig.app.game_screen.grid()
    rig.drag((500, 300), (400, 350))
    assert rig.app.game_screen.grid()[1:4] == (start.tile, start.x - 100, start.y + 50)
    for finger, x in ((1, 450), (2, 550)):
        rig.finger(pygame.FINGERDOWN, (x, 300), finger)
    for finger, x in ((1, 400), (2, 600)):
        rig.finger(pygame.FINGERMOTION, (x, 300), finger)
    rig.wait(1)
    for finger, x in ((1, 400), (2, 600)):
        rig.finger(pygame.FINGERUP, (x, 300), finger)
    assert 1.6 < rig.app.game_screen.grid().tile / start.tile < 2.4
    assert not rig.player.record.moves


@pytest.mark.parametrize("keys", [(), ("f10",), ("f1",), ("ctrl+,",), ("b",)])
def test_targets_suit_a_finger_in_the_default_window(rig, keys):
    win(rig.player)
    rig.keys(*keys)
    rig.wait(1)
    heights = [target.rect.h for target in rig.scene.targets(rig.app.canvas)]
    assert min(heights) >= 40
