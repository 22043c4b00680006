import json
from contextlib import closing

import pytest

from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, EXPERT
from sweeper.play.dispatch import dispatch
from sweeper.play.lifecycle import StartOptions, open_session
from sweeper.play.session import PauseCause
from sweeper.play.status_line import status_line
from sweeper.rules import Action, State
from sweeper.settings.commands import Command
from sweeper.words.numbers import clock_text
from tests.support.desktop import saved, sweeper
from tests.support.history import past_games, past_records, scores_in
from tests.support.sessions import (
    begin,
    closed_safe,
    lose,
    new_session,
    pass_time,
    record_of,
    settle,
    win,
)


def test_flags_before_the_first_open_start_no_clock_and_move_no_mine(tmp_path):
    with closing(new_session(tmp_path / "a", seed=5)) as flagged:
        flagged.flag(0)
        flagged.open(0)
        pass_time(flagged, 2)
        assert (flagged.clock.read_ms(), flagged.record.mines) == (0, None)
        flagged.open(40)
    with closing(new_session(tmp_path / "b", seed=5)) as plain:
        plain.open(40)
    assert flagged.record.mines == plain.record.mines


def test_the_clock_runs_only_while_no_cause_holds_it(session):
    begin(session)
    pass_time(session, 1)
    dispatch(session, Command.PAUSE)
    session.set_pause(PauseCause.BLUR, True)
    pass_time(session, 1)
    session.set_pause(PauseCause.BLUR, False)
    pass_time(session, 1)
    assert (session.clock.read_ms(), status_line(session).line) == (1000, "Paused")
    dispatch(session, Command.PAUSE)
    pass_time(session, 0.5)
    assert session.clock.read_ms() == 1500


@pytest.mark.parametrize("command", [Command.OPEN, Command.FLAG, Command.LEFT])
def test_the_key_that_uncovers_makes_no_move(session, command):
    begin(session)
    session.move_cursor(closed_safe(session.record, session.board)[0])
    before = session.board, session.cursor
    dispatch(session, Command.PAUSE)
    dispatch(session, command)
    assert (session.board, session.cursor, session.paused) == (*before, False)


def test_a_stall_counts_in_full(session):
    begin(session)
    session.now.seconds += 3600.001
    session.flag(min(session.record.mines))
    assert session.record.moves[-1].ms == 3_600_001


def test_a_crash_keeps_the_last_moves_time_and_leaving_keeps_it_all(home, session):
    begin(session)
    pass_time(session, 1)
    session.flag(min(session.record.mines))
    session.move_cursor(1 if session.cursor != 1 else 2)
    pass_time(session, 0.3)
    assert saved(home).resume_state.cursor == min(session.record.mines)
    pass_time(session, 0.2)
    assert saved(home).resume_state[:2] == (session.cursor, 1000)
    assert saved(home).board == session.board
    dispatch(session, Command.PAUSE)
    session.close()
    with closing(new_session(home)) as again:
        assert (again.board, again.cursor) == (session.board, session.cursor)
        assert (again.clock.read_ms(), again.paused) == (1500, True)


def test_records_count_wins_per_level_and_leave_out_practice(home):
    with closing(new_session(home)) as session:
        win(session)
        first = session.clock.read_ms()
        assert status_line(session).line.endswith("new best")
        session.new_game()
        begin(session)
        pass_time(session, 60)
        win(session)
        assert "new best" not in status_line(session).line
    with closing(new_session(home, seed=1)) as session:
        win(session, 0)
        assert status_line(session).line == "Cleared in 0:00 · practice"
    assert scores_in(home).bests == {Kind(BEGINNER): (first, 2)}


def test_finished_and_abandoned_games_are_kept_and_unstarted_ones_are_not(home, session):
    played = []
    for play in (win, lose, begin):
        play(session)
        played.append(session.record)
        session.new_game()
        session.flag(3)
        session.new_game()
    assert [game.result for game in past_games(home)] == ["won", "lost", "abandoned"]
    assert list(map(vars, past_records(home))) == list(map(vars, played))


def test_a_difficulty_changed_in_the_file_waits_for_a_game_in_progress(home, session):
    begin(session)
    (home / "settings.toml").write_text('difficulty = "expert"\n')
    pass_time(session, 1.1)
    assert status_line(session).line == "10 mines left · next game: Expert"
    win(session)
    pass_time(session, 1.1)
    assert session.board.state is State.WON
    dispatch(session, Command.OPEN)
    assert session.board.level == EXPERT


@pytest.mark.parametrize(("play", "level"), [(None, EXPERT), (win, EXPERT), (begin, BEGINNER)])
def test_a_difficulty_changed_while_closed_replaces_only_an_idle_board(home, session, play, level):
    if play:
        play(session)
    session.close()
    with closing(new_session(home, difficulty=EXPERT)) as again:
        assert again.board.level == level


@pytest.mark.parametrize(
    "text",
    [
        'difficulty = "exprt"\nno_guess = true',
        "difficulty = expert\nno_guess = true",
        'dificulty = "expert"\nno_guess = true',
        'difficulty = "expert"\nno_guess = ture',
        "\0",
    ],
)
def test_a_typo_in_the_settings_leaves_the_board_on_the_table(home, text):
    with closing(new_session(home, difficulty=EXPERT, no_guess=True)) as session:
        session.open(0)
        settle(session)
        lose(session)
        lost = session.board
        (home / "settings.toml").write_text(text)
        pass_time(session, 1.1)
        assert (session.board, status_line(session).warning) == (lost, True)
    assert json.loads(sweeper(home, "status", "--json").stdout)["rows"] == lost.rows
    with closing(open_session(StartOptions(), PauseCause.BLUR)) as session:
        assert session.board == lost


def test_the_status_line_counts_and_explains_a_chord_gone_wrong(session):
    session.begin(record_of("*....", ".....", ".....", ".....", "....*"))
    session.open(6)
    lines = []
    for cell in (1, 20, 21):
        session.flag(cell)
        lines.append(status_line(session).line.split(" · ")[0])
    assert lines == ["1 mine left", "0 mines left", "-1 mine left"]
    session.play(Action.CHORD, 6)
    assert status_line(session).line.startswith("Hit a mine after 0:00 · a flag was misplaced")


def test_times_read_as_on_a_clock():
    assert [clock_text(ms) for ms in (999, 71_999, 3_723_000)] == ["0:00", "1:11", "1:02:03"]


def test_a_stopped_clock_lets_front_ends_sleep(session):
    begin(session)
    pass_time(session, 0.95)
    settle(session)
    assert session.seconds_to_next_tick() == pytest.approx(0.05)
    session.set_pause(PauseCause.BLUR, True)
    assert session.seconds_to_next_tick() == 1
