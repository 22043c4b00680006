"""The real loop and scenes, in this process."""

import pygame
import pytest
from pygame import FRect

from sweeper.draw import bar, layout
from sweeper.draw.camera import Camera
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.play.face import Mood
from sweeper.rules import FLAG, Action, State
from sweeper.settings.commands import Command
from tests.support.player import TWO_MINES, begin, closed_safe, lose, win
from tests.support.rig import Rig, assert_no_stale_pixels, words


def face(rig):
    return rig.places.face.center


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


REQUESTS = {
    "key": lambda rig: rig.keys("f2"),
    "face": lambda rig: rig.click(face(rig)),
    "pad": lambda rig: rig.pad("y"),
    "tab": lambda rig: rig.click(bar.level_tabs(rig.app.canvas, rig.places.left)[2][0].center),
    "picker": lambda rig: rig.keys("d", "right", "return"),
    "list": lambda rig: rig.keys("f1", *"new", "return"),
}


@pytest.mark.parametrize("request_new_game", REQUESTS.values(), ids=REQUESTS)
def test_a_game_in_progress_is_never_dropped_unasked(rig, request_new_game):
    begin(rig.player)
    board = rig.player.board
    for other_key in ("r", "f", "escape", "n", "ctrl+q"):
        request_new_game(rig)
        rig.wait(0.3)
        assert (rig.scene_name, rig.player.session.paused) == ("Dialog", True)
        rig.keys(other_key)
        assert (rig.scene_name, rig.player.board, rig.app.running) == ("GameScreen", board, True)
        assert rig.player.settings.difficulty == BEGINNER
    request_new_game(rig)
    rig.keys("return")
    assert rig.player.board.state is State.READY


def test_the_picker_stores_the_level(rig, home):
    rig.pad("rightshoulder", "rightshoulder", "a")
    assert rig.player.board.level == INTERMEDIATE
    assert 'difficulty = "intermediate"' in (home / "settings.toml").read_text()


def test_the_list_holds_every_action_and_filters(rig):
    rig.keys("ctrl+k")
    assert {row.label for row in rig.scene.rows()} == {command.label for command in Command}
    rig.keys(*"themx", "backspace", "return")
    assert (rig.scene_name, rig.player.settings.theme) == ("GameScreen", "dark")
    rig.keys("ctrl+k", *"zzz", "return", "down", "escape")
    assert (rig.scene_name, rig.app.running) == ("GameScreen", True)


def test_the_line_of_keys_follows_the_device_and_the_cursor(rig):
    rig.lay(*TWO_MINES)
    rig.click(6)
    assert [tip.key for tip in rig.scene.tips() if tip.word == "flag"] == [
        "Right-click",
        "Ctrl+click",
    ]
    rig.keys("left", "up", "f", "right", "down")
    assert words(rig)["open around"] == "Enter"
    rig.pad("dpad_down")
    assert (words(rig)["open"], words(rig)["move"]) == ("A", "D-pad")


def test_a_paused_board_gives_nothing_away(tmp_path):
    pictures = set()
    for seed in (1, 2):
        with Rig(tmp_path / str(seed), seed=seed) as rig:
            rig.keys("return", "p")
            pictures.add(rig.pixels())
    assert len(pictures) == 1


def test_the_face_lives(rig):
    rig.lay("*....", ".....", ".....", "...**", "...*.")
    mood = rig.app.game_screen.mood
    rig.click(0, 3)
    assert mood() is Mood.WINK
    rig.click(20)
    assert mood() is Mood.BEAM
    seen = set()
    for _ in range(70):
        rig.wait(0.1)
        seen.add(mood())
    assert seen == {Mood.BEAM, Mood.SMILE, Mood.BLINK, Mood.READ}
    button, looks = rig.places.face, set()
    for x in (5, 995):
        rig.move((x, 300))
        rig.wait(0.02)
        looks.add(rig.pixels(button))
    assert len(looks) == 2
    rig.click(24)
    assert mood() is Mood.COOL


@pytest.mark.parametrize("play", [begin, win, lose])
def test_effects_end_on_the_picture_that_dropping_them_gives(rig, play):
    play(rig.player)
    rig.wait(0.1)
    board = rig.app.game_screen.grid().window
    during = rig.pixels(board)
    rig.app.game_screen.effects.clear()
    rig.app.draw()
    assert rig.pixels(board) != during
    dropped = rig.pixels(board)
    rig.wait(2.5)
    assert rig.pixels(board) == dropped


def test_no_effect_delays_a_click(rig):
    begin(rig.player)
    cell = closed_safe(rig.player.record, rig.player.board)[0]
    rig.click(cell)
    assert cell not in closed_safe(rig.player.record, rig.player.board)


@pytest.mark.parametrize(
    ("level", "size", "scale", "tile"),
    [
        (EXPERT, (560, 420), 1, 17),
        (EXPERT, (1000, 720), 1, 32),
        (BEGINNER, (1920, 1080), 1, 44),
        (BEGINNER, (1000, 720), 2, 88),
        (BEGINNER, (1000, 720), 1.5, 66),
    ],
)
def test_tiles_are_as_large_as_fit_and_every_pixel_hits_its_cell(level, size, scale, tile):
    grid = Camera(level).grid(layout.board_room(FRect((0, 0), size)), scale)
    assert grid.tile == tile
    for cell in range(level.area):
        rect = grid.rect(cell)
        for x, y in (rect.topleft, (rect.right - 1, rect.bottom - 1)):
            assert grid.cell_at((x / scale, y / scale)) == cell


@pytest.mark.parametrize("cover", ["p", "n", "f1"])
def test_a_double_click_on_what_covers_the_board_makes_no_move(rig, cover):
    rig.lay(*TWO_MINES)
    rig.click(6)
    rig.keys(cover)
    place = (
        rig.place(22)
        if cover == "p"
        else rig.scene.targets(rig.app.canvas)[cover == "n"].rect.center
    )
    for _ in range(2):
        rig.click(place)
        rig.wait(0.12)
    assert (rig.player.session.paused, len(rig.player.record.moves)) == (False, 1)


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


@pytest.mark.parametrize("play", [begin, win, lose])
@pytest.mark.parametrize("level", [Level(5, 5, 6), EXPERT, Level(90, 60, 900)])
def test_no_frame_leaves_pixels_behind(rig, level, play):
    rig.player.choose(difficulty=level)
    rig.wait(0)
    rig.keys("f", "f", "f1")
    rig.keys("escape", "right")
    if play is not win or level.area < 500:
        play(rig.player)
    for _ in range(20):
        rig.wait(0.1, rate=30)
        assert_no_stale_pixels(rig)
