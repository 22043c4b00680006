"""Each means of input alone plays the whole game, and none makes a move that was not meant."""

import pygame
import pytest

from sweeper.levels import EXPERT, Level
from sweeper.rules import CLOSED, FLAG, Action, State
from sweeper.settings.commands import Command
from tests.support.hands import HANDS
from tests.support.player import begin, closed_safe, lose, win
from tests.support.rig import Rig, words

# A click on 40 opens most of it. 0 is a mine beside a number, and 80 is safe but walled in.
BOARD = ("*........", *["........."] * 6, ".......**", ".......*.")


@pytest.fixture
def opened(rig):
    rig.lay(*BOARD)
    rig.click(40)
    return rig


def moves(rig):
    return [move[:2] for move in rig.player.record.moves[1:]]


@pytest.mark.parametrize("size", [(560, 420), (1000, 720)])
@pytest.mark.parametrize("make_hand", HANDS)
def test_one_hand_wins_and_reaches_every_screen(home, make_hand, size):
    def visit(way_in, *rows, tab=None):
        hand.menu(way_in)
        if tab:
            hand.tab(tab)
        for label in rows:
            reached.add(rig.scene_name)
            hand.row(label)
        reached.add(rig.scene_name)
        for _ in rig.app.scenes[1:]:
            hand.back()
        assert rig.scene_name == "GameScreen"

    with Rig(home, size) as rig:
        hand, player, reached = make_hand(rig), rig.player, set()
        hand.open(40)
        hand.flag(min(player.record.mines))
        while player.in_progress:
            assert player.board.mines_left == 9
            hand.open(closed_safe(player.record, player.board)[0])
        assert (player.board.state, player.best.won) == (State.WON, 1)
        rig.settle(1)
        if rig.places.beside is None:  # the strip has the menu's button
            rig.button = lambda _: rig.places.strip.move(28, 0).midleft
        for way_in in (Command.STATISTICS, Command.HELP, "custom"):
            visit(way_in)
        visit(Command.SETTINGS, "Change keys and buttons…", "Flag", tab="Controls")
        for command in (Command.FIGURES, Command.REPLAY, Command.FILE, Command.BACK_UP):
            visit(Command.ACTIONS, command.label)
    assert reached >= {
        *("Statistics", "Learn", "Custom", "SettingsScreen", "Keys", "OneAction"),
        *("Actions", "FiguresScreen", "ReviewScreen", "FilePicker"),
    }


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


@pytest.mark.parametrize("confirm", [lambda rig: rig.keys("return"), lambda rig: rig.pad("a")])
def test_a_second_enter_leaves_the_result_for_half_a_second(rig, confirm):
    lose(rig.player)
    rig.wait(0.45)
    confirm(rig)
    assert rig.player.board.state is State.LOST
    rig.wait(0.1)
    confirm(rig)
    assert rig.player.board.state is State.READY


@pytest.mark.parametrize("key", ["n", "f2"])
def test_new_game_never_waits(rig, key):
    lose(rig.player)
    rig.keys(key)
    assert rig.player.board.state is State.READY


def test_a_double_click_on_a_button_acts_on_one_screen_only(home):
    with Rig(home, (560, 420)) as rig:
        rig.click(rig.button(Command.MENU))
        rig.wait(0.15)
        rig.click(rig.button(Command.MENU))
        assert rig.scene_name == "MainMenu"


def test_no_place_that_is_clicked_twice_ends_the_program(home):
    with Rig(home, (560, 420), reduced_motion=True) as rig:
        for place in ((x, y) for x in range(10, 560, 30) for y in (20, 345, 370, 408)):
            for finish in (win, lambda _: None):
                rig.app.close_overlays()
                rig.lay(*BOARD)
                rig.player.open(40)
                finish(rig.player)
                for _ in range(2):
                    rig.wait(1, rate=1)
                    rig.click(place)
                assert rig.app.running, place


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


def test_a_stick_click_asks_before_it_makes_the_game_practice(rig):
    begin(rig.player)
    rig.pad("leftstick")
    assert (rig.scene_name, rig.player.session.is_practice) == ("Dialog", False)
    rig.pad("a")  # meant for the board
    assert (rig.scene_name, rig.player.session.is_practice) == ("GameScreen", False)
    rig.pad("leftstick", "leftstick")
    assert rig.player.session.is_practice


@pytest.mark.parametrize("comfort", [False, True])
def test_flagging_a_number_flags_its_obvious_mines(opened, comfort):
    opened.player.controller.configure(flag_by_number=comfort)
    opened.click(10, 3)
    assert (opened.player.board.view[0] == FLAG) == comfort


@pytest.mark.parametrize("comfort", [False, True])
def test_a_finished_number_is_dimmed(opened, comfort):
    def looks():
        opened.wait(1)
        return [
            opened.pixels(opened.app.game_screen.grid().rect(cell).inflate(-8, -8))
            for cell in (10, 60)
        ]

    opened.player.controller.configure(dim_finished=comfort)
    before = looks()
    opened.click(0, 3)
    assert [old != new for old, new in zip(before, looks(), strict=True)] == [comfort, False]


def test_the_zoom_outlasts_a_level_and_a_start(home):
    with Rig(home) as rig:
        rig.keys("-", "-", "-")
        rig.player.choose(difficulty=EXPERT)
        assert rig.app.game_screen.grid().tile == 28
    with Rig(home) as rig:
        assert rig.app.game_screen.grid().tile == 28


def test_the_line_of_keys_names_gestures_for_a_finger(opened):
    opened.tap(0, seconds=0.5)
    assert (words(opened)["open"], words(opened)["flag"]) == ("Tap", "Hold")


def test_a_late_flag_on_the_pad_does_not_cover_the_result(rig):
    lose(rig.player)
    rig.pad("x")
    assert rig.scene_name == "GameScreen"
    rig.wait(0.6)
    rig.pad("b")
    assert rig.scene_name == "GameScreen"
    rig.pad("x")
    assert rig.scene_name == "FiguresScreen"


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


def test_the_line_of_keys_under_the_board_takes_no_click(rig):
    rig.click(rig.tip("all actions"))
    assert rig.scene_name == "GameScreen"
