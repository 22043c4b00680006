import pygame
import pytest
from pygame import Vector2

from scripts import gallery
from sweeper.draw.board.surface import more_signs
from sweeper.draw.layout import UPRIGHT_PHONE
from sweeper.game.record import Kind
from sweeper.levels import EXPERT, INTERMEDIATE, Level, custom_level
from sweeper.rules import State
from tests.support.player import win
from tests.support.rig import Rig

LARGEST = Level(200, 200, 8000)


@pytest.fixture
def large(rig):
    rig.player.choose(difficulty=LARGEST)
    rig.wait(0)
    return rig


@pytest.mark.parametrize("mines", [1, 72])
@pytest.mark.parametrize("start", [0, 4, 40])
def test_the_emptiest_and_fullest_boards_play_and_keep_their_own_records(player, mines, start):
    level = custom_level(9, 9, mines)
    player.choose(difficulty=level)
    player.open(start)
    win(player)
    assert (player.board.state, list(player.store.scores.bests)) == (State.WON, [Kind(level)])


def test_the_picker_offers_the_competitive_beginner_and_typed_sizes(rig):
    rig.pad("rightshoulder", *["dpad_right"] * 3, "a", "a")
    assert (rig.scene_name, rig.player.board.level) == ("GameScreen", (8, 8, 10))
    rig.keys("d", "return", "down", *"50", "down", *"30", "down", *"3000", "return")
    assert rig.scene.footer() == ("A 50 x 30 board takes 1 to 1491 mines, not 3000.", True)
    rig.keys("backspace", "return")
    assert rig.player.board.level == rig.player.settings.difficulty == (50, 30, 300)


def test_zoom_keeps_the_cell_under_the_pointer_and_goes_beyond_44(large):
    pointer, play = (230, 510), large.app.game_screen
    large.move(pointer)
    cell = play.grid().cell_at(pointer)
    for key in "=" * 9 + "-" * 3:
        large.keys(key)
        assert play.grid().cell_at(pointer) == cell
    assert play.grid().tile > 44
    large.keys("0")
    assert play.grid().tile == 24


def test_the_view_follows_the_cursor_and_shows_where_more_lies(large):
    play = large.app.game_screen
    assert len(more_signs(play.grid())) == 4
    for key in ["left"] * 100 + ["="] + ["up"] * 100:
        large.keys(key)
        assert play.grid().window.contains(play.grid().rect(large.player.cursor))
    assert [way for _, way in more_signs(play.grid()) if play.grid().goes_on(way)] == [
        (1, 0),
        (0, 1),
    ]


def test_wheel_drag_and_the_edge_signs_scroll_and_make_no_move(large):
    grid = large.app.game_screen.grid
    start = grid()
    large.wheel(y=-1)
    assert (grid().x, grid().y) == (start.x, start.y - 64)
    for button in (1, 2):
        large.down((500, 400), button)
        large.move((540, 432))
        large.up((540, 432), button)
    assert (grid().x, grid().y) == (start.x + 80, start.y)
    large.click(more_signs(grid())[1][0].center)
    assert grid().x < start.x
    assert not large.player.record.moves
    large.down((500, 400))
    large.move((503, 402))
    large.up((503, 402))
    assert [move.cell for move in large.player.record.moves] == [grid().cell_at((503, 402))]


def test_the_wheel_scrolls_sideways_with_shift(large):
    start = large.app.game_screen.grid()
    with large.holding("shift"):
        large.wheel(y=-1)
    assert large.app.game_screen.grid()[2:4] == (start.x - 64, start.y)


def test_the_edge_signs_cover_no_cell(large):
    grid = large.app.game_screen.grid()
    assert not any(rect.colliderect(grid.window) for rect, _ in more_signs(grid))


def test_a_key_brings_an_unseen_cursor_back_instead_of_moving(large):
    large.wheel(y=-20)
    large.keys("return")
    assert not large.player.record.moves
    large.keys("return")
    assert large.player.in_progress


def test_a_slow_touchpad_scrolls_as_far_as_the_wheel(large):
    """SDL adds small movements up, and the event that completes a notch has only the last one."""
    start = large.app.game_screen.grid().y
    large.wheel(y=-1)
    notch = large.app.game_screen.grid().y - start
    large.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-0.1)
    large.wait(0)
    assert large.app.game_screen.grid().y - start == 2 * notch != 0


def test_each_level_keeps_its_own_zoom_across_a_start(home):
    with Rig(home) as rig:
        rig.keys("-", "-", "-")
        rig.player.choose(difficulty=EXPERT)
        assert rig.app.game_screen.grid().tile == 32
        rig.keys("+")
    with Rig(home) as rig:
        assert rig.app.game_screen.grid().tile == 38
        rig.player.choose(difficulty=Level(9, 9, 10))
        assert rig.app.game_screen.grid().tile == 28


def test_the_last_custom_size_is_offered_again_after_other_levels_and_a_start(home):
    with Rig(home) as rig:
        for level in (Level(21, 13, 44), EXPERT):
            rig.player.choose(difficulty=level)
    with Rig(home) as rig:
        rig.app.screens.choose_custom_board()
        assert rig.scene.level == Level(21, 13, 44)


def zoomed_on_a_phone(rig, screen):
    with rig.unseen():
        gallery.set_up(rig, screen)
    rig.scene.view.camera.zoom = 88
    rig.wait(1, rate=4)
    return rig.scene


@pytest.mark.parametrize("screen", ["ready", "arcade-ready", "lesson"])
@pytest.mark.parametrize("inward", [18, -14])  # a cell lies on one side, and the face on the other
def test_a_tap_just_beside_an_arrow_scrolls_and_opens_nothing(home, screen, inward):
    with Rig(home, UPRIGHT_PHONE, reduced_motion=True) as rig:
        scene = zoomed_on_a_phone(rig, screen)
        board, said = scene.board_session.game.board, scene.status()
        for side in range(len(more_signs(scene.grid()))):
            before, signs = scene.grid(), more_signs(scene.grid())
            rect, (dx, dy) = signs[side % len(signs)]
            rig.tap(tuple(Vector2(rect.center) - Vector2(dx, dy) * inward))
            assert (before.x - scene.grid().x) * dx + (before.y - scene.grid().y) * dy > 0
            rig.wait(1, rate=4)
        assert (scene.board_session.game.board, scene.status()) == (board, said)


@pytest.mark.parametrize(("second", "seconds"), [(10, 0.2), (30, 0.2), (10, 0.8)])
def test_a_further_tap_on_an_arrow_at_the_boards_end_opens_nothing(home, second, seconds):
    with Rig(home, UPRIGHT_PHONE) as rig:
        scene = zoomed_on_a_phone(rig, "ready")
        (x, y), direction = more_signs(scene.grid())[0][0].center, (-1, 0)
        rig.tap((x + 10, y))
        assert not scene.grid().goes_on(direction)
        rig.wait(seconds)
        rig.tap((x + second, y))
        assert not rig.player.record.moves


def test_the_mouse_reaches_a_cell_right_beside_an_arrow(large):
    grid = large.app.game_screen.grid()
    large.click(at := (grid.window.x + 1, grid.window.centery))
    assert [move.cell for move in large.player.record.moves] == [grid.cell_at(at)]


def pinch(rig, start, end):
    for kind, apart in ((pygame.FINGERDOWN, start), (pygame.FINGERMOTION, end)):
        for finger, side in enumerate((-1, 1)):
            rig.finger(kind, (195 + side * apart, 300), finger)
    for finger, side in enumerate((-1, 1)):
        rig.finger(pygame.FINGERUP, (195 + side * end, 300), finger)
    return rig.scene.grid()


def test_a_pinch_stops_at_the_fit_and_keys_step_on_it(home):
    with Rig(home, UPRIGHT_PHONE, difficulty=INTERMEDIATE) as rig:
        fitted = rig.scene.grid()
        assert pinch(rig, 50, 90).scrolls
        assert pinch(rig, 150, 30) == fitted
        rig.keys("-")
        assert rig.scene.grid().tile < fitted.tile
        rig.keys("+")
        assert (rig.scene.grid(), rig.scene.view.camera.zoom) == (fitted, None)


def test_a_pinch_shrinks_a_board_that_is_too_large_to_fit(home):
    with Rig(home, UPRIGHT_PHONE, difficulty=EXPERT) as rig:
        assert rig.scene.grid().scrolls
        assert not pinch(rig, 150, 30).scrolls
