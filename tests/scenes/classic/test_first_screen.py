"""The buttons under the board, the face's tip and the wordmark."""

import pytest

from sweeper.draw import bar
from sweeper.draw.layout import FINGER, SMALLEST_SCREENS, UPRIGHT_PHONE
from sweeper.levels import BEGINNER, EXPERT
from sweeper.settings.commands import Command
from tests.support.hands import Finger, LeftButton
from tests.support.player import begin, win
from tests.support.rig import Rig


def toolbar(rig):
    controls = rig.scene.controls(rig.app.canvas)
    return [each for each in controls if each.rect.colliderect(rig.places.toolbar)]


def labels(rig):
    return [each.label for each in toolbar(rig)]


def test_the_row_has_only_what_is_of_use(rig):
    assert labels(rig) == ["Menu", "Hint", "Daily", "Arcade", "Flag mode", "Sound"]
    rig.app.controller.is_in_a_page = True
    assert "Sound" not in labels(rig)
    win(rig.player)
    rig.wait(3, rate=10)
    assert labels(rig) == ["Menu", "Daily", "Arcade"]


@pytest.mark.parametrize("hand", [LeftButton, Finger])
def test_the_speaker_and_arcade_take_one_press(rig, hand):
    hand(rig).press(rig.button(Command.SOUND))
    assert rig.player.settings.sound
    assert rig.control_for(Command.SOUND).look.icon == "speaker"
    hand(rig).press(rig.button(Command.ARCADE))
    assert rig.scene_name == "RunScreen"


@pytest.mark.parametrize("size", SMALLEST_SCREENS)
def test_a_waiting_game_gets_a_button_and_all_seven_fit(home, size):
    with Rig(home, size) as rig:
        begin(rig.player)
        record = rig.player.record
        rig.app.controller.run(Command.DAILY)
        rig.wait(1, rate=10)
        rects = [each.rect for each in toolbar(rig)]
        assert len(rects) == 7
        assert all(rig.places.toolbar.contains(each) and each.w >= FINGER for each in rects)
        LeftButton(rig).press(rig.button(Command.NEW))
        assert rig.player.record.mines == record.mines


@pytest.mark.parametrize(
    ("hand", "key"), [(LeftButton, "Click the face"), (Finger, "Tap the face")]
)
def test_a_pointer_is_told_that_the_face_starts_a_new_game(home, hand, key):
    with Rig(home, (390, 664) if hand is Finger else (1000, 720)) as rig:
        hand(rig).open(40)
        assert rig.tip("new game")
        assert (key, "new game") in [tip[:2] for tip in rig.scene.shown_tips()]


@pytest.mark.parametrize("level", [BEGINNER, EXPERT])
def test_the_wordmark_stands_clear_of_the_board_and_every_control(home, level):
    with Rig(home, difficulty=level) as rig:
        canvas, where = rig.app.canvas, rig.places
        place = rig.scene._parts(canvas, where)["wordmark"].rect
        assert place.collidelist([where.body, *(t.rect for t in rig.scene.targets(canvas))]) < 0


def assert_the_wordmark_is_over_the_board(rig):
    canvas, where = rig.app.canvas, rig.places
    place = rig.scene._parts(canvas, where)["wordmark"].rect
    assert place.centerx == pytest.approx(where.body.centerx)
    assert place.bottom <= where.body.y
    assert place.collidelist([each.rect for each in rig.scene.targets(canvas)]) < 0


@pytest.mark.parametrize(
    ("screen", "level", "tile"),
    [
        ((1920, 1080), BEGINNER, 77),
        ((1920, 1080), EXPERT, 46),
        ((1920, 1200), EXPERT, 52),
        ((3840, 2160), EXPERT, 93),
    ],
)
def test_fullscreen_has_the_tabs_and_the_wordmark_above_a_large_board(home, screen, level, tile):
    with Rig(home, difficulty=level) as rig:
        rig.fill_screen(screen)
        where = rig.places
        assert rig.scene.grid().tile == tile
        assert bar.level_tabs(rig.app.canvas, where.left)
        assert where.left.bottom == where.right.bottom < where.body.y
        assert_the_wordmark_is_over_the_board(rig)


@pytest.mark.parametrize("has_won", [False, True])
def test_an_upright_phone_has_the_wordmark_between_its_corners(home, has_won):
    with Rig(home, UPRIGHT_PHONE) as rig:
        if has_won:
            win(rig.player)
            rig.keys("n")
        assert_the_wordmark_is_over_the_board(rig)
