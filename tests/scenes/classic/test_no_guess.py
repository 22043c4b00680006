"""Dealing no-guess boards, as the player meets it."""

from contextlib import closing

import pytest

from sweeper.control.status_line import status_line
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, Level
from sweeper.rules import Action, State
from tests.support.player import Player, settle, win
from tests.support.solving import cleared_by_logic, logic_needed


def test_the_switch_deals_no_guess_boards_with_their_own_records(rig):
    rig.keys("f10")
    rig.click(rig.control(Mode.NO_GUESS))
    rig.keys("escape")
    rig.click(0)
    settle(rig.player)
    assert cleared_by_logic(BEGINNER, 0, rig.player.record.mines)
    rig.keys("f10")
    rig.click(rig.control(Mode.CLASSIC))
    assert rig.scene.title == "Switch to Beginner?"
    rig.keys("escape", "escape")
    win(rig.player)
    assert list(rig.player.store.scores.bests) == [Kind(BEGINNER, Mode.NO_GUESS)]


def test_each_grade_has_its_own_boards_and_records_and_outlasts_a_start(rig, home):
    for mode in (Mode.NO_GUESS_EASY, Mode.NO_GUESS_HARD):
        rig.keys("f10")
        rig.click(rig.control(Mode.NO_GUESS))
        rig.click(rig.control(mode.traits.grade))
        rig.keys("escape", "return")
        settle(rig.player)
        needed = logic_needed(BEGINNER, rig.player.record.moves[0].cell, rig.player.record.mines)
        assert needed["longer"] if mode is Mode.NO_GUESS_HARD else not needed
        win(rig.player)
        rig.wait(1)
    rig.player.close()
    with closing(Player(home)) as again:
        names = {kind.name for kind in again.store.scores.bests}
        assert names == {"beginner no-guess-easy", "beginner no-guess-hard"}
        assert (again.settings.no_guess_grade, again.record.mode) == ("hard", Mode.NO_GUESS_HARD)


def test_the_clock_starts_when_a_slow_deal_ends_and_clicks_meanwhile_do_nothing(player):
    player.choose(difficulty=Level(150, 150, 4500), mode=Mode.NO_GUESS)
    player.open(77)
    assert status_line(player.controller).line.startswith("Dealing")
    while player.session.dealing:
        player.flag(5)
        player.open(9000)
        player.now.seconds += 0.1
        player.controller.tick()
    assert (player.record.moves, player.game.elapsed_ms) == ([(Action.OPEN, 77, 0)], 0)


@pytest.mark.parametrize(("key", "running"), [("escape", True), ("ctrl+q", False)])
def test_during_a_deal_escape_cancels_it_and_ctrl_q_leaves(rig, key, running):
    rig.player.choose(difficulty=Level(150, 150, 4500), mode=Mode.NO_GUESS)
    rig.keys("return")
    assert rig.player.session.dealing
    rig.keys(key)
    assert (rig.app.running, bool(rig.player.session.dealing)) == (running, not running)


def test_a_board_that_cannot_be_dealt_is_refused_and_never_swapped(player, monkeypatch):
    monkeypatch.setattr("sweeper.solver.no_guess.SECONDS_ALLOWED", 0.02)
    player.choose(difficulty=Level(200, 200, 20000), mode=Mode.NO_GUESS)
    player.open(0)
    settle(player)
    assert (player.board.state, player.record.mines) == (State.READY, None)
    assert "use fewer mines" in status_line(player.controller).detail
