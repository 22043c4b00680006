"""No-guess boards, hints, odds and second chances, as the player meets them."""

from contextlib import closing
from datetime import date

import pytest

from sweeper.draw.marks import odds_ground
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Move, Record
from sweeper.levels import BEGINNER, Level
from sweeper.play.marks import TOO_TANGLED, Mark
from sweeper.play.status_line import status_line, streak
from sweeper.rules import MINE, Action, State, is_number
from sweeper.settings.commands import Command
from sweeper.settings.themes import THEMES
from sweeper.solver.daily import daily_record
from sweeper.words.hints import step_text
from tests.support.colours import contrast
from tests.support.history import past_records
from tests.support.player import Player, begin, certainly_safe, lose, pass_time, settle, win
from tests.support.rig import words
from tests.support.solving import cleared_by_logic, logic_needed, tangled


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
        rig.click(rig.control(mode))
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


def test_only_a_days_first_attempt_counts_towards_the_streak(home):
    streaks = []
    for day, play in [(1, win), (2, win), (2, lose), (3, lose), (3, win), (4, win), (6, win)]:
        with closing(Player(home)) as player:
            player.now.set_today(date(2027, 3, day))
            player.controller.run(Command.DAILY)
            start = player.record.start
            player.open(min(player.record.mines))
            assert (player.board.state, player.session.marks) == (State.READY, {start: Mark.SAFE})
            player.open(start)
            play(player)
            streaks.append(streak(player.controller))
    assert streaks == [1, 2, 2, 0, 0, 1, 1]


def test_a_daily_board_is_not_forfeited_by_asking_again_nor_won_on_a_later_day(rig):
    rig.keys("ctrl+d", "return", "ctrl+d")
    assert (rig.scene_name, rig.player.in_progress, rig.player.session.is_practice) == (
        "GameScreen",
        True,
        False,
    )
    rig.player.begin(daily_record(date(2020, 1, 1)))
    begin(rig.player)
    win(rig.player)
    assert (rig.player.session.is_practice, any(rig.player.store.scores.dailies.values())) == (
        True,
        False,
    )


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


@pytest.mark.parametrize("theme", THEMES.values())
def test_the_odds_are_readable_in_every_theme(theme):
    assert min(contrast(theme.text, odds_ground(theme, each)) for each in range(101)) >= 4.5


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
    assert {"take back", "retry"} <= set(words(rig))
    rig.wait(0.6)
    press(keys[1])
    assert (player.board.state, player.record.mines) == (State.READY, mines)
    assert player.session.marks == {40: Mark.SAFE}
    first = past_records(home)[0]
    assert (first.last_board().state, bool(first.practice)) == (State.LOST, False)


def test_the_list_of_actions_gives_help_through_a_pause_and_names_the_pads_buttons(rig):
    begin(rig.player)
    rig.keys("p", "f1", *"odds", "return")
    assert (rig.player.session.paused, rig.player.session.coach.odds_wanted) == (False, True)
    lose(rig.player)
    rig.pad("start")
    rig.scene.focus = Command.ACTIONS
    rig.pad("a")
    buttons = {row.label: row.keys for row in rig.scene.rows()}
    assert (buttons[Command.UNDO.label], buttons[Command.PAUSE.label]) == (("Back",), ())
