"""No-guess boards, hints, odds and second chances, as the player meets them."""

from contextlib import closing
from datetime import date

import pytest

from sweeper.draw import bar
from sweeper.draw.marks import odds_ground
from sweeper.game.record import Kind, Mode, Move, Record
from sweeper.levels import BEGINNER, Level
from sweeper.play.coach import Mark
from sweeper.play.dispatch import dispatch
from sweeper.play.status_line import TOO_TANGLED, status_line, streak
from sweeper.rules import MINE, Action, State, is_number
from sweeper.settings.commands import Command
from sweeper.settings.themes import THEMES
from sweeper.solver.daily import daily_record
from sweeper.words.hints import explanation
from tests.support.colours import contrast
from tests.support.history import past_records
from tests.support.rig import words
from tests.support.sessions import begin, lose, new_session, pass_time, settle, win
from tests.support.solving import cleared_by_logic, tangled


def test_the_switch_deals_no_guess_boards_with_their_own_records(rig):
    rig.click(bar.no_guess_switch().center)
    rig.click(0)
    settle(rig.session)
    assert cleared_by_logic(BEGINNER, 0, rig.session.record.mines)
    rig.click(bar.no_guess_switch().center)
    assert rig.scene.title == "Switch to Beginner?"
    rig.keys("escape")
    win(rig.session)
    assert list(rig.session.store.scores.bests) == [Kind(BEGINNER, Mode.NO_GUESS)]


def test_the_clock_starts_when_a_slow_deal_ends_and_clicks_meanwhile_do_nothing(session):
    session.choose(difficulty=Level(150, 150, 4500), no_guess=True)
    session.open(77)
    assert status_line(session).line.startswith("Dealing")
    while session.dealing:
        session.flag(5)
        session.open(9000)
        session.now.seconds += 0.1
        session.tick()
    assert (session.record.moves, session.clock.read_ms()) == ([(Action.OPEN, 77, 0)], 0)


def test_a_board_that_cannot_be_dealt_is_refused_and_never_swapped(session, monkeypatch):
    monkeypatch.setattr("sweeper.solver.no_guess.SECONDS_ALLOWED", 0.02)
    session.choose(difficulty=Level(200, 200, 20000), no_guess=True)
    session.open(0)
    settle(session)
    assert (session.board.state, session.record.mines) == (State.READY, None)
    assert "use fewer mines" in status_line(session).detail


def test_only_a_days_first_attempt_counts_towards_the_streak(home, monkeypatch):
    class Today(date):
        @classmethod
        def today(cls):
            return date(2027, 3, day)

    for module in ("play.session", "play.status_line"):
        monkeypatch.setattr(f"sweeper.{module}.date", Today)
    streaks = []
    for day, play in [(1, win), (2, win), (2, lose), (3, lose), (3, win), (4, win), (6, win)]:  # noqa: B007
        with closing(new_session(home)) as session:
            session.begin_daily()
            start = session.record.start
            session.open(min(session.record.mines))
            assert (session.board.state, session.marks) == (State.READY, {start: Mark.SAFE})
            session.open(start)
            play(session)
            streaks.append(streak(session))
    assert streaks == [1, 2, 2, 0, 0, 1, 1]


def test_a_daily_board_is_not_forfeited_by_asking_again_nor_won_on_a_later_day(rig):
    rig.keys("ctrl+d", "return", "ctrl+d")
    assert (rig.scene_name, rig.session.in_progress, rig.session.practice) == ("Play", True, False)
    rig.session.begin(daily_record(date(2020, 1, 1), {}))
    begin(rig.session)
    win(rig.session)
    assert (rig.session.practice, any(rig.session.store.scores.dailies.values())) == (True, False)


def test_a_hint_comes_in_two_steps_and_makes_lasting_practice(rig, home):
    session = rig.session
    rig.keys("i")
    assert not session.practice
    begin(session)
    rig.keys("i")
    settle(session)
    assert set(session.marks.values()) == {Mark.LOOK}
    assert status_line(session).line.startswith("Look at")
    rig.pad("leftstick")
    assert len(set(session.marks.values())) == 2
    assert status_line(session).line == explanation(session.coach.hint)
    session.flag(min(session.record.mines))
    assert not session.marks
    session.close()
    with closing(new_session(home)) as again:
        win(again)
        assert (status_line(again).line.endswith("practice"), again.best.won) == (True, 0)


def test_the_odds_follow_the_board_and_stay_out_of_the_next_game(rig):
    session = rig.session
    begin(session)
    rig.keys("o")
    settle(session)
    safe = session.coach.odds.where(0)[0]
    rig.click(safe)
    settle(session)
    assert (session.coach.odds.chances[safe], session.practice) == (None, True)
    rig.keys("n", "return", "return")
    assert (session.coach.odds, session.practice) == (None, False)


@pytest.mark.parametrize("theme", THEMES.values())
def test_the_odds_are_readable_in_every_theme(theme):
    assert min(contrast(theme.text, odds_ground(theme, each)) for each in range(101)) >= 4.5


def test_a_tangled_position_takes_many_short_slices_and_shows_no_odds(session):
    board = tangled()
    mines = frozenset(cell for cell, truth in enumerate(board.truth) if truth == MINE)
    moves = [Move(Action.OPEN, cell, 0) for cell, seen in enumerate(board.view) if is_number(seen)]
    session.begin(Record(board.level, mines, moves, started_at=1))
    dispatch(session, Command.ODDS)
    slices = 0
    while session.busy:
        session.tick()
        slices += 1
    assert slices > 10
    assert (session.coach.odds, status_line(session).line) == (None, TOO_TANGLED)


def test_a_loss_is_called_avoidable_or_forced(rig):
    session = rig.session
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    for cell in (24, 0):
        session.open(cell)
    settle(session)
    assert "avoidable: the marked cell was safe" in status_line(session).line
    assert session.marks == {1: Mark.SAFE}
    rig.lay("*....", ".....", ".....", ".....", "....*")
    for cell in (6, 0):
        session.open(cell)
    settle(session)
    assert "a forced guess, 12% risk" in status_line(session).line


@pytest.mark.parametrize("keys", [("u", "ctrl+r"), ("back", "leftstick")], ids=["keys", "pad"])
def test_take_back_and_retry_are_practice_and_the_loss_stays(rig, home, keys):
    session, press = rig.session, rig.keys if keys[0] == "u" else rig.pad
    begin(session)
    pass_time(session, 2)
    before, mines = session.board, session.record.mines
    lose(session)
    press(keys[0])
    assert (session.board, session.practice, session.clock.running) == (before, True, True)
    lose(session)
    assert {"take back", "retry"} <= set(words(rig))
    press(keys[1])
    assert (session.board.state, session.record.mines) == (State.READY, mines)
    assert session.marks == {40: Mark.SAFE}
    first = past_records(home)[0]
    assert (first.last_board().state, bool(first.practice)) == (State.LOST, False)


def test_the_list_of_actions_gives_help_through_a_pause_and_names_the_pads_buttons(rig):
    begin(rig.session)
    rig.keys("p", "f1", *"odds", "return")
    assert (rig.session.paused, rig.session.coach.odds_wanted) == (False, True)
    lose(rig.session)
    rig.pad("start")
    buttons = {row.label: row.keys for row in rig.scene.rows()}
    assert (buttons[Command.UNDO.label], buttons[Command.PAUSE.label]) == (("Back",), ())
