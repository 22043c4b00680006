"""What the card of a finished game tells, and how it is used."""

import pytest
from pygame import FRect

from sweeper.control.result import result
from sweeper.game.modes import Mode
from sweeper.levels import BEGINNER, EXPERT, Level
from sweeper.rules import State
from sweeper.scenes.classic.result_card import WAIT_SECONDS
from sweeper.settings.commands import Command
from tests.support.player import begin, lose, pass_time, settle, win
from tests.support.rig import Rig, words


def lost(rig):
    lose(rig.player)
    settle(rig.player)
    rig.pad("dpad_left")  # too early to count
    rig.wait(1.5)


def test_the_d_pad_chooses_on_the_result_card_and_a_takes_the_choice(rig):
    lost(rig)
    assert words(rig)["new game"] == "A"
    rig.pad("dpad_down", "dpad_down")
    assert words(rig)["review"] == "A"
    rig.pad("a")
    assert (rig.scene_name, rig.player.board.state) == ("ReviewScreen", State.LOST)


def test_a_steps_through_the_proof_of_a_loss_and_b_closes_it(rig):
    lost(rig)
    rig.pad("dpad_right")
    settle(rig.player)
    assert rig.player.session.coach.hint_steps
    rig.pad("b")
    assert (rig.player.session.coach.hint_steps, rig.scene_name) == (None, "GameScreen")
    rig.pad("dpad_right")
    while rig.player.session.coach.hint_steps:
        settle(rig.player)
        rig.pad("a")
    assert rig.player.board.state is State.LOST


def test_in_a_small_window_left_and_right_run_along_the_strip(rig):
    rig.resize((560, 420))
    lost(rig)
    rig.pad("dpad_left", "dpad_left", "dpad_right")
    assert words(rig)["take back"] == "A"


def test_only_a_result_in_competition_has_the_speed_figures_by_default(rig):
    for competition in (False, True):
        rig.player.choose(mode=Mode.COMPETITION if competition else Mode.CLASSIC)
        begin(rig.player)
        win(rig.player)
        assert ("3BV/s" in dict(result(rig.player.controller).facts)) is competition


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


def test_a_late_flag_on_the_pad_does_not_cover_the_result(rig):
    lose(rig.player)
    rig.pad("x")
    rig.wait(0.6)
    rig.pad("b")
    rig.settle()
    assert not rig.player.session.coach.hint_steps
    rig.pad("x")
    rig.settle()
    assert rig.player.session.coach.hint_steps


def test_a_pad_reaches_the_figures_through_review(rig):
    lose(rig.player)
    rig.wait(0.6)
    rig.pad("rightstick", "start")
    labels = [row.label for row in rig.scene.rows()]
    rig.pad(*["dpad_down"] * labels.index("Figures"), "a")
    assert rig.scene_name == "FiguresScreen"


SIZES = [(560, 420), (700, 1000), (1000, 720), (1366, 700), (1920, 1080)]


@pytest.mark.sweep(6)
@pytest.mark.parametrize("level", [Level(5, 5, 3), BEGINNER, EXPERT, Level(90, 60, 900)])
@pytest.mark.parametrize("size", SIZES)
def test_the_card_never_covers_the_board(home, size, level):
    with Rig(home, size, difficulty=level, always_figures=True) as rig:
        lose(rig.player)
        settle(rig.player)
        rig.wait(1, rate=5)
        card = rig.app.game_screen.card.pieces(rig.app.canvas, rig.places).parts["card"].rect
        assert rig.app.canvas.bounds.contains(card)
        assert not card.colliderect(FRect(rig.app.game_screen.grid().window))


def test_a_win_tells_its_margin_and_its_streak(player):
    cards = []
    for seconds in (12, 10.5, 11):
        player.begin()
        begin(player)
        pass_time(player, seconds)
        win(player, 0)
        cards.append(result(player.controller))
    assert [(card.headline, card.remark, card.facts[0][1]) for card in cards] == [
        ("New best", "Your first win on this level", "1"),
        ("New best", "1.50 s faster than before", "2"),
        ("Cleared", "0.50 s off your best", "3"),
    ]


def test_the_time_counts_up_and_the_card_can_be_used_meanwhile(rig):
    def shown():
        return rig.app.game_screen.card.pieces(rig.app.canvas, rig.places).parts["time"].look

    win(rig.player, 1)
    rig.wait(WAIT_SECONDS + 0.05)
    early = shown()
    rig.wait(1)
    assert 0 < early < shown() == rig.player.game.elapsed_ms
    rig.player.begin()
    win(rig.player)
    rig.wait(WAIT_SECONDS + 0.2)
    rig.click(rig.button(Command.REPLAY))
    assert rig.scene_name == "ReviewScreen"


def test_the_toolbar_takes_no_click_while_it_still_shows_the_game_before_its_card(rig):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    rig.player.open(24)
    rig.wait(1)
    flag_mode = rig.control_for(Command.FLAG_MODE).rect
    rig.player.open(1)
    rig.click((flag_mode.left + 8, flag_mode.centery))
    assert rig.scene_name == "GameScreen"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_tick_that_the_card_speaks_of_comes_into_view(home, reduced_motion):
    def sees(cell):
        grid = rig.scene.grid()
        return grid.window.contains(grid.rect(cell))

    mine, tick = 0, 30 * 16 - 1
    with Rig(home, (390, 664), reduced_motion=reduced_motion) as rig:
        rig.lay("*".ljust(30, "."), *["." * 30] * 13, "**".rjust(30, "."), "*.".rjust(30, "."))
        rig.player.open(5)
        rig.scene.view.follow(mine)
        rig.wait(1, rate=10)
        rig.tap(mine)
        settle(rig.player)
        rig.wait(0.2, rate=10)
        assert sees(mine) != reduced_motion, "the blast is seen to its end"
        rig.wait(3, rate=10)
        assert "ticked cell" in result(rig.player.controller).remark and sees(tick)
        rig.scene.view.follow(mine)
        rig.wait(0.2)
        assert sees(mine), "the player may scroll away again"
