"""The game screen, through the real loop."""

import pytest
from pygame import FRect

from sweeper.control.face import Mood
from sweeper.draw import bar, layout
from sweeper.draw.board.camera import Camera
from sweeper.levels import BEGINNER, EXPERT, Level
from sweeper.rules import State
from tests.support.player import TWO_MINES, begin, lose, win
from tests.support.rig import Rig, assert_no_stale_pixels


def face(rig):
    return rig.places.face.center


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


@pytest.mark.sweep(3)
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
