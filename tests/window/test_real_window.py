"""The real program on a real X server, with a window manager and without."""

import json
from functools import partial

import pytest
from PIL import ImageColor
from pygame import FRect

from sweeper.base.job import finish
from sweeper.draw.board.camera import Camera
from sweeper.draw.board_layout import exercise_room, places
from sweeper.learn.lessons import LESSONS
from sweeper.rules import Action, State, is_number
from sweeper.settings.themes import BLAST_RED, LIGHT
from sweeper.store.history import History
from sweeper.store.reading import read_store
from tests.support.desktop import after_moves, arrows, opened, sweeper, wait_for
from tests.support.player import closed_safe


def test_a_game_is_won_with_arrows_enter_and_slash(desktop, home):
    game = desktop.play(home)
    game.keys("Return")
    saved = after_moves(game, 1)
    level, mine = saved.board.level, min(saved.record.mines)
    game.keys(*arrows(level, saved.resume_state.cursor, mine), "slash")
    while saved.board.state is State.PLAYING:
        saved = after_moves(game, len(saved.record.moves) + 1)
        for cell in closed_safe(saved.record, saved.board)[:1]:
            game.keys(*arrows(level, saved.resume_state.cursor, cell), "Return")
    game.wait_title("Cleared in")
    report = json.loads(sweeper(home, "status", "--json").stdout)
    assert (report["state"], report["mines_left"]) == ("won", 0)
    assert report["records"]["beginner"] == {"best_ms": report["elapsed_ms"], "won": 1}
    game.keys("n")
    game.wait_title("10 mines left")
    assert game.leave() == ""


def test_the_offered_lesson_is_played_with_the_mouse_and_outlasts_a_kill(desktop, home):
    game = desktop.play(home)
    bounds = FRect((0, 0), game.size())
    game.point(*places(bounds, game.grid()).right.move(-20, 0).midright, "click", 1)
    game.wait_title("Lesson 1: Numbers")
    for exercise in LESSONS[0].exercises():
        board = exercise.board
        grid = Camera(board.level).grid(exercise_room(bounds), 1)
        while not board.finished:
            hint = finish(exercise.hint(board, 0))
            board = board.apply(Action.FLAG if hint.is_mine else Action.OPEN, hint.cell)[0]
            wait_for(partial(is_made, game, grid, hint), f"the move on {hint.cell}")
        game.keys("n")
    game.wait_title("Lesson 2: Flags")
    wait_for(lambda: read_store(home, History.entries).answer, "the lesson to be saved")
    game.process.kill()
    game.process.wait()
    game = desktop.play(home)
    game.keys("F3", "Return")
    game.wait_title("Lesson 2: Flags")


def is_made(game, grid, hint):
    """Clicks until it shows: a new board takes no move in its first instant."""
    place = grid.rect(hint.cell)
    game.point(*place.center, "click", 3 if hint.is_mine else 1)
    tile = game.screenshot().crop((*place.topleft, *place.bottomright))
    wanted = ImageColor.getrgb(BLAST_RED if hint.is_mine else LIGHT.open)
    return any(colour == wanted and count > 40 for count, colour in tile.getcolors(place.w**2))


def test_a_game_is_won_by_mouse(desktop, home):
    game = desktop.play(home)
    game.click(0)
    saved = after_moves(game, 1)
    for cell in closed_safe(saved.record, saved.board):
        if not is_number(saved.board.view[cell]):
            game.click(cell)
            saved = after_moves(game, len(saved.record.moves) + 1)
    game.wait_title("Cleared in")


def shows_a_one(game, cell):
    tile, picture = game.grid().rect(cell), game.screenshot()
    across = {picture.getpixel((x, tile.centery)) for x in range(tile.x, tile.right)}
    return ImageColor.getrgb(LIGHT.numbers[0]) in across


@pytest.mark.parametrize("down", [(1, 3), (3, 1)])
@pytest.mark.parametrize("up", [(1, 3), (3, 1)])
def test_two_buttons_chord_exactly_once_in_any_order(desktop, home, down, up):
    game, saved = opened(desktop, home)
    board, mines = saved.board, saved.record.mines
    number = next(
        cell
        for cell in range(board.level.area)
        if board.view[cell] == ord("1") and len(board.closed_around(cell)) > 1
    )
    (mine,) = mines.intersection(board.closed_around(number))
    # A press on a number that is still under its cap is meant for a closed cell, and is no chord.
    wait_for(lambda: shows_a_one(game, number), "the number")
    game.click(mine, 3)
    game.at_cell(
        number, "mousedown", down[0], "mousedown", down[1], "mouseup", up[0], "mouseup", up[1]
    )
    game.click(mine, 3)  # marks the end of the chord's events
    saved = game.wait_saved(lambda saved: saved.record.moves[2:] and saved.board.mines_left == 10)
    assert [move.action for move in saved.record.moves[2:]] == [Action.CHORD, Action.FLAG]
    assert saved.board.closed_around(number) == [mine]


def test_blur_stops_the_clock_and_focus_resumes_it(desktop, home):
    game, _ = opened(desktop, home)
    other = desktop.other_window()
    desktop.xdotool("windowfocus", other)
    game.wait_title("Paused")
    stopped_at = game.saved().resume_state.elapsed_ms
    assert json.loads(sweeper(home, "status", "--json").stdout)["elapsed_ms"] == stopped_at
    desktop.xdotool("windowfocus", game.window)
    game.wait_title("mines left")
    assert game.saved().resume_state.elapsed_ms == stopped_at
    game.leave()
    assert game.saved().resume_state.elapsed_ms > stopped_at


def test_a_key_held_while_the_focus_returns_makes_no_move(desktop, home):
    game, saved = opened(desktop, home)
    game.keys(*arrows(saved.board.level, 40, min(saved.record.mines)))
    desktop.xdotool("windowfocus", desktop.other_window())
    game.wait_title("Paused")
    desktop.xdotool("keydown", "Return", "windowfocus", game.window)
    game.wait_title("mines left")
    desktop.xdotool("sleep", 0.9, "keyup", "Return", "key", "f")  # long enough to repeat
    assert [move.action for move in after_moves(game, 2).record.moves] == [Action.OPEN, Action.FLAG]


def test_minimising_pauses(make_desktop, home):
    desktop = make_desktop(window_manager=True)
    game, _ = opened(desktop, home)
    desktop.xdotool("windowminimize", game.window)
    game.wait_title("Paused")
    desktop.xdotool("windowactivate", game.window)
    game.wait_title("mines left")


def test_fullscreen_and_back(desktop, home):
    game, saved = opened(desktop, home)
    size = game.size()
    for count, (key, expected) in enumerate([("F11", desktop.size), ("alt+Return", size)], 2):
        game.keys(key)
        wait_for(lambda expected=expected: game.size() == expected, f"a size of {expected}")
        game.wait_board()
        mine = sorted(saved.record.mines)[count]
        game.click(mine, 3)
        assert after_moves(game, count).record.moves[-1][:2] == (Action.FLAG, mine)
    assert game.leave() == ""


def test_resizing_in_the_middle_of_effects(desktop, home):
    game, saved = opened(desktop, home, "--level", "expert")
    game.click(min(saved.record.mines))
    for size in [(560, 420), (1200, 800), (600, 700), (1100, 430), (560, 420)]:
        game.resize(*size)
    game.wait_title("Hit a mine")
    blast = game.grid().rect(min(saved.record.mines))
    wait_for(lambda: game.screenshot().getpixel((blast.x + 1, blast.y + 1)) == (229, 48, 43))
    assert game.leave() == ""


def test_escape_leaves_and_the_next_start_goes_on(desktop, home):
    game, _ = opened(desktop, home)
    game.resize(700, 500)
    game.keys("F1", "Escape", "Left", "Up")
    game.leave()
    left = game.saved()
    assert left.resume_state.cursor == 30
    game = desktop.play(home)
    assert game.size() == (700, 500)
    game.keys("Return")
    again = after_moves(game, 2)
    assert again.record.moves[-1].cell == 30
    assert again.record.moves[-1].ms >= left.resume_state.elapsed_ms > 0
    assert "Icon (64 x 64)" in desktop.run("xprop", "-id", game.window, "_NET_WM_ICON")


def test_a_custom_board_zooms_and_scrolls_without_a_move(desktop, home):
    game, saved = opened(desktop, home, "--size", "120x80", "--mines", 1900)
    assert saved.board.level == (120, 80, 1900)
    game.point(500, 400, "keydown", "ctrl", "click", 4, "click", 4, "keyup", "ctrl", "click", 3)
    assert after_moves(game, 2).record.moves[-1].cell == game.grid().cell_at((500, 400))
    game.point(500, 400, "click", 5, "mousedown", 1, "mousemove_relative", 90, 90, "mouseup", 1)
    game.keys("plus", "minus", "0", "m", "ctrl+comma")
    game.wait_title("Paused")
    game.keys("Escape")
    assert game.leave() == ""  # with sound on, and no audio device
    assert len(game.saved().record.moves) == 2


def test_a_slow_deal_shows_progress_and_escape_cancels_it(desktop, home):
    game = desktop.play(home, "--size", "200x200", "--mines", 14000, "--no-guess")
    game.keys("Return")
    game.wait_title("Dealing a no-guess board")
    game.point(400, 400, "click", 1, "click", 3)
    game.keys("Escape")
    game.wait_title("14,000 mines left")
    assert game.leave() == ""
    assert (game.saved().record.moves, game.saved().resume_state.elapsed_ms) == ([], 0)


def test_ctrl_click_flags_while_another_window_has_the_keyboard(make_desktop, home):
    desktop = make_desktop()
    game, saved = opened(desktop, home)
    desktop.xdotool("windowfocus", desktop.other_window(), "keydown", "ctrl")
    game.wait_title("Paused")
    game.point(100, 300, "click", 1)
    game.wait_title("mines left")
    game.click(min(saved.record.mines))
    assert after_moves(game, 2).record.moves[-1].action is Action.FLAG
