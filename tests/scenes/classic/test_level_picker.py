"""The level picker, which opens in its corner of the bar."""

import pytest

from sweeper.draw import bar
from sweeper.draw.layout import SMALL_WINDOW, SMALLEST_SCREENS
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE
from tests.support.hands import Finger, LeftButton
from tests.support.player import begin
from tests.support.rig import Rig


@pytest.mark.parametrize("key", ["d", "tab"])
def test_it_opens_with_the_board_on_screen_and_enter_confirms(rig, key):
    board = rig.app.game_screen.grid().window.inflate(-4, -4)
    rig.keys(key)
    assert rig.scene_name == "LevelPicker"
    assert not rig.scene.fills_window
    assert not rig.app.canvas.device(rig.scene.controls(rig.app.canvas)[0].rect).colliderect(board)
    rig.keys("left", "right", "right", "left")
    assert rig.scene.spoken().focus == "Intermediate, 16 × 16, 40 mines"
    assert rig.player.board.level == BEGINNER
    rig.keys("return")
    assert (rig.scene_name, rig.player.settings.difficulty) == ("GameScreen", INTERMEDIATE)


def test_escape_closes_it_and_f10_goes_on_to_the_menu(rig):
    rig.keys("d", "right", "escape")
    assert (rig.scene_name, rig.player.board.level) == ("GameScreen", BEGINNER)
    rig.keys("d", "f10")
    assert rig.scene_name == "MainMenu"
    rig.keys("escape")
    assert (rig.scene_name, rig.app.running) == ("GameScreen", True)


def test_it_asks_before_a_game_is_given_up(rig):
    begin(rig.player)
    rig.pad("leftshoulder", "leftshoulder", "leftshoulder", "a")
    assert (rig.scene_name, rig.player.board.level) == ("Dialog", BEGINNER)
    rig.pad("a")
    assert rig.player.board.level == EXPERT


@pytest.mark.parametrize("size", SMALLEST_SCREENS)
@pytest.mark.parametrize("hand", [LeftButton, Finger])
def test_a_pointer_unfolds_it_and_picks_or_closes_it(home, size, hand):
    with Rig(home, size) as rig:
        hand, folded = hand(rig), bar.folded_picker(rig.places.left).center
        hand.press(folded)
        hand.press(rig.app.canvas.bounds.center)
        assert (rig.scene_name, rig.player.board.opened) == ("GameScreen", 0)
        hand.press(folded)
        *tabs, _ = rig.scene.targets(rig.app.canvas)
        assert all(rig.app.canvas.bounds.contains(each.rect) for each in tabs)
        hand.press(tabs[2].rect.center)
        assert (rig.scene_name, rig.player.board.level) == ("GameScreen", EXPERT)


@pytest.mark.parametrize("size", [*SMALLEST_SCREENS, (700, 600), (1000, 720)])
@pytest.mark.parametrize("level", [BEGINNER, EXPERT])
def test_it_leaves_the_counter_the_face_and_the_clock_in_sight(home, size, level):
    with Rig(home, size, difficulty=level) as rig:
        where = rig.places
        rig.keys("d")
        (picker,) = rig.scene.controls(rig.app.canvas)
        assert picker.rect.collidelist([where.counter, where.face, where.clock]) < 0


def test_up_and_down_choose_too_since_it_may_open_as_a_list(home):
    with Rig(home, SMALL_WINDOW) as rig:
        rig.keys("d", "down", "down", "up", "return")
        assert rig.player.board.level == INTERMEDIATE
