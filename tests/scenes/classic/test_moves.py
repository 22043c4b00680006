"""Each means of input makes the moves that were meant, and no others."""

import pygame
import pytest

from sweeper.control.face import Mood
from sweeper.levels import EXPERT, Level
from sweeper.rules import CLOSED, FLAG, Action, State
from sweeper.settings.commands import Command
from tests.support.player import TWO_MINES, begin


def moves(rig):
    return [move[:2] for move in rig.player.record.moves[1:]]


def test_ctrl_click_flags(opened):
    with opened.holding("ctrl"):
        opened.down(0)
    opened.up(0)
    assert moves(opened) == [(Action.FLAG, 0)]


def test_flag_mode_swaps_open_and_flag_until_the_next_game(opened):
    opened.click(opened.button(Command.FLAG_MODE))
    opened.click(0)
    opened.click(80, 3)
    assert moves(opened) == [(Action.FLAG, 0), (Action.OPEN, 80)]
    opened.keys("n", "return")
    assert opened.player.record.moves[0].action is Action.OPEN


def test_keys_act_on_the_cell_under_the_pointer(opened):
    opened.click(0, 3)
    opened.move(80)
    opened.keys("space", "space", "r")
    assert moves(opened) == [(Action.FLAG, 0), *[(Action.FLAG, 80)] * 2, (Action.OPEN, 80)]


def test_with_no_cell_marked_a_key_only_shows_the_cursor(opened):
    opened.move(0)
    opened.move((5, 300))
    opened.wait(1)
    unmarked = opened.pixels(opened.app.game_screen.grid().rect(0))
    opened.keys("return")
    assert moves(opened) == []
    assert opened.pixels(opened.app.game_screen.grid().rect(0)) != unmarked


def test_a_held_diagonal_on_the_pad_repeats_both_ways_and_gains_speed(rig):
    rig.player.choose(difficulty=Level(200, 200, 900))
    for button in (pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_RIGHT):
        rig.post(pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=button)
    places = []
    for _ in range(5):
        rig.wait(0.4)
        places.append(rig.player.board.level.xy(rig.player.cursor))
    xs, ys = zip(*places, strict=True)
    assert xs == ys
    assert xs[4] - xs[3] > 1.5 * (xs[1] - xs[0]) > 0


def test_the_jump_goes_round_the_unsolved_edges(opened):
    seen = set()
    for _ in range(6):
        opened.keys("e")
        seen.add(opened.player.cursor)
    assert 0 in seen
    assert seen & {70, 71, 79}
    assert all(opened.player.board.view[cell] == CLOSED for cell in seen)
    opened.player.flag(0)
    for _ in range(3):
        opened.keys("e")
        assert opened.player.cursor != 0


@pytest.mark.parametrize("comfort", [False, True])
def test_flagging_a_number_flags_its_obvious_mines(opened, comfort):
    opened.player.controller.configure(flag_by_number=comfort)
    opened.wait(0.5)
    opened.click(10, 3)
    assert (opened.player.board.view[0] == FLAG) == comfort


def test_a_nudged_mouse_leaves_the_cursor_with_the_keys(rig):
    rig.keys("left")
    x, y = rig.place(0)
    for dx in (0, 14, 30):
        rig.move((x + dx, y))
    assert rig.player.cursor == 39
    rig.move(2)
    assert rig.player.cursor == 2


def test_a_new_board_has_its_mark_under_the_pointer_or_on_its_start(rig):
    rig.move(0)
    rig.player.choose(difficulty=EXPERT)
    assert rig.player.cursor == rig.app.game_screen.grid().cell_at(rig.app.pointer)
    rig.keys("ctrl+d")
    rig.move((rig.app.pointer[0] + 1, rig.app.pointer[1]))
    rig.keys("return")
    assert rig.player.in_progress


def test_question_marks_cycle_and_count_as_closed(rig):
    rig.player.controller.configure(question_marks=True)
    rig.lay(*TWO_MINES)
    seen = []
    for _ in range(5):
        rig.click(2, 3)
        seen.append((rig.player.board.rows[0][2], rig.player.board.mines_left))
    assert seen == [("F", 1), ("?", 2), ("#", 2), ("F", 1), ("?", 2)]
    rig.click(12)
    assert rig.player.board.state is State.WON


def test_a_left_click_need_not_chord(rig):
    rig.player.controller.configure(click_chords=False)
    rig.lay(*TWO_MINES)
    rig.click(6)
    rig.click(0, 3)
    rig.click(6)
    assert rig.player.in_progress
    rig.click(6, 2)
    assert rig.player.board.state is State.WON


def test_every_press_in_one_frame_counts_in_order(rig):
    rig.keys("left", "/", "h", "f", "up", "space", "space", "k", "f")
    assert [move.cell for move in rig.player.record.moves] == [39, 38, 29, 29, 20]


def test_held_directions_repeat_and_held_flags_do_not(rig):
    for key in ("f", "left"):
        rig.key_event(pygame.KEYDOWN, key)
    rig.wait(1)
    assert (rig.player.cursor, len(rig.player.record.moves)) == (36, 1)


def test_the_move_is_made_where_the_button_is_released(rig):
    rig.down(0)
    assert (rig.app.game_screen.pressed_cells(), rig.app.game_screen.mood()) == ([0], Mood.OH)
    rig.up((3, 300))
    assert rig.player.board.state is State.READY
    rig.down(0)
    rig.up(80)
    assert rig.player.record.moves == [(Action.OPEN, 80, 0)]


def test_the_right_button_flags_on_press_and_its_hold_can_chord(rig):
    rig.lay(*TWO_MINES)
    rig.click(6)
    rig.down(0, 3)
    assert rig.player.board.view[0] == FLAG
    rig.click(6)
    rig.up(6, 3)
    assert [move.action for move in rig.player.record.moves[1:]] == [Action.FLAG, Action.CHORD]


def test_a_button_held_through_a_blur_makes_no_move(rig):
    rig.down(0)
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.up(0)
    assert not rig.player.record.moves


def test_the_click_that_brings_focus_back_makes_no_move(rig):
    begin(rig.player)
    before = rig.player.board
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(0.5)
    rig.post(pygame.WINDOWFOCUSGAINED)
    rig.click(min(rig.player.record.mines))
    assert (rig.player.board, rig.player.session.paused) == (before, False)


def test_both_buttons_uncover_without_a_move(rig):
    begin(rig.player)
    rig.keys("p")
    rig.down(0)
    rig.wait(0.5)
    rig.down(0, 3)
    rig.up(0)
    rig.up(0, 3)
    assert (rig.player.session.paused, len(rig.player.record.moves)) == (False, 1)


def test_no_button_sticks_after_a_click_on_the_bar(rig):
    for touch, button in [(rig.down, 3), (rig.down, 1), (rig.up, 3), (rig.up, 1)]:
        touch(rig.places.clock.center, button)
    rig.click(0)
    assert rig.player.record.moves == [(Action.OPEN, 0, 0)]
