"""Hints, odds and second chances, as the player meets them."""

from contextlib import closing

import pytest

from sweeper.control.marks import TOO_TANGLED, Mark
from sweeper.control.status_line import status_line
from sweeper.game.record import Move, Record
from sweeper.rules import MINE, Action, State, is_number
from sweeper.settings.commands import Command
from sweeper.words.hints import step_text
from tests.support.history import past_records
from tests.support.player import Player, begin, certainly_safe, lose, pass_time, settle, win
from tests.support.rig import words
from tests.support.solving import tangled


def test_a_hint_comes_in_two_steps_and_makes_lasting_practice(rig, home):
    player = rig.player
    rig.keys("i")
    assert not player.session.is_practice
    begin(player)
    rig.keys("i")
    settle(player)
    assert set(player.session.marks.values()) == {Mark.LOOK}
    assert "Look at" in status_line(player.controller).line
    rig.pad("leftstick")
    assert set(player.session.marks.values()) in ({Mark.SAFE}, {Mark.MINE})
    assert status_line(player.controller).line.endswith(
        step_text(player.session.coach.hint_steps.hint, 0) + " Flag it."
    )
    player.flag(min(player.record.mines))
    assert not player.session.marks
    player.close()
    with closing(Player(home)) as again:
        win(again)
        assert (status_line(again.controller).line.endswith("practice"), again.best.won) == (
            True,
            0,
        )


def test_the_odds_follow_the_board_and_stay_out_of_the_next_game(rig):
    player = rig.player
    begin(player)
    rig.keys("o")
    settle(player)
    safe = certainly_safe(player)
    rig.click(safe)
    settle(player)
    assert safe not in player.session.coach.odds.on_the_edge
    assert player.session.is_practice
    rig.keys("n", "return", "return")
    assert (player.session.coach.odds, player.session.is_practice) == (None, False)


def test_a_tangled_position_takes_many_short_slices_and_shows_no_odds(player):
    board = tangled()
    mines = frozenset(cell for cell, truth in enumerate(board.truth) if truth == MINE)
    moves = [Move(Action.OPEN, cell, 0) for cell, seen in enumerate(board.view) if is_number(seen)]
    player.begin(Record(board.level, mines, moves, started_at=1))
    player.controller.run(Command.ODDS)
    slices = 0
    while player.session.busy:
        player.controller.tick()
        slices += 1
    assert slices > 10
    assert (player.session.coach.odds, status_line(player.controller).line) == (None, TOO_TANGLED)


def test_a_loss_is_called_avoidable_or_forced(rig):
    player = rig.player
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    for cell in (24, 0):
        player.open(cell)
    settle(player)
    assert "avoidable: the marked cell was safe" in status_line(player.controller).line
    assert player.session.marks == {1: Mark.SAFE}
    rig.lay("*....", ".....", ".....", ".....", "....*")
    for cell in (6, 0):
        player.open(cell)
    settle(player)
    assert "a forced guess, 12% risk" in status_line(player.controller).line


@pytest.mark.parametrize("keys", [("u", "ctrl+r"), ("back", "leftstick")], ids=["keys", "pad"])
def test_take_back_and_retry_are_practice_and_the_loss_stays(rig, home, keys):
    player, press = rig.player, rig.keys if keys[0] == "u" else rig.pad
    begin(player)
    pass_time(player, 2)
    before, mines = player.board, player.record.mines
    lose(player)
    rig.wait(0.6)
    press(keys[0])
    assert (player.board, player.session.is_practice, player.game.clock_runs) == (
        before,
        True,
        True,
    )
    lose(player)
    assert {"take back", "try again"} <= set(words(rig))
    rig.wait(0.6)
    press(keys[1])
    assert (player.board.state, player.record.mines) == (State.READY, mines)
    assert player.session.marks == {40: Mark.SAFE}
    first = past_records(home)[0]
    assert (first.last_board().state, bool(first.practice)) == (State.LOST, False)


def test_a_hint_that_proves_a_mine_says_to_flag_it(rig):
    rig.lay("*....", ".....", ".....", "...**", "...*.")
    rig.player.open(2)
    rig.keys("i", "i")
    settle(rig.player)
    assert rig.player.session.coach.hint_steps.note.line.endswith(("Flag it.", "Flag them."))


def test_a_first_hint_says_what_it_costs(rig):
    begin(rig.player)
    rig.keys("i")
    assert "practice and sets no record" in rig.player.controller.passing_line
