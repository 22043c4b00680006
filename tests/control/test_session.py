import json
import subprocess
import sys
from contextlib import closing

import pytest

from sweeper.control.controller import Controller
from sweeper.control.events import MoveMade
from sweeper.control.lifecycle import open_saved_game
from sweeper.control.pauses import PauseCause
from sweeper.control.result import result
from sweeper.control.starting import StartOptions
from sweeper.control.status_line import status_line
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, EXPERT
from sweeper.rules import Action, State
from sweeper.settings.commands import Command
from tests.support.desktop import ROOT, saved, sweeper
from tests.support.history import past_games, past_records, scores_in
from tests.support.player import (
    TWO_MINES,
    Player,
    begin,
    closed_safe,
    lose,
    pass_time,
    record_of,
    settle,
    win,
)


def test_flags_before_the_first_open_start_no_clock_and_move_no_mine(tmp_path):
    with closing(Player(tmp_path / "a", seed=5)) as flagged:
        flagged.flag(0)
        flagged.open(0)
        pass_time(flagged, 2)
        assert (flagged.game.elapsed_ms, flagged.record.mines) == (0, None)
        flagged.open(40)
    with closing(Player(tmp_path / "b", seed=5)) as plain:
        plain.open(40)
    assert flagged.record.mines == plain.record.mines


def test_the_clock_runs_only_while_no_cause_holds_it(player):
    begin(player)
    pass_time(player, 1)
    player.controller.run(Command.PAUSE)
    player.session.set_pause(PauseCause.BLUR, True)
    pass_time(player, 1)
    player.session.set_pause(PauseCause.BLUR, False)
    pass_time(player, 1)
    assert (player.game.elapsed_ms, status_line(player.controller).line) == (1000, "Paused")
    player.controller.run(Command.PAUSE)
    pass_time(player, 0.5)
    assert player.game.elapsed_ms == 1500


@pytest.mark.parametrize("command", [Command.OPEN, Command.FLAG, Command.LEFT])
def test_the_key_that_uncovers_makes_no_move(player, command):
    begin(player)
    player.move_cursor(closed_safe(player.record, player.board)[0])
    before = player.board, player.cursor
    player.controller.run(Command.PAUSE)
    player.controller.run(command)
    assert (player.board, player.cursor, player.session.paused) == (*before, False)


def test_a_stall_counts_in_full(player):
    begin(player)
    player.now.seconds += 3600.001
    player.flag(min(player.record.mines))
    assert player.record.moves[-1].ms == 3_600_001


# The wall clock is replaced before the game is imported, whichever way the game takes hold of it.
SET_THE_WALL_CLOCK_ON = """
import time
hours, real = [0], time.time
time.time = lambda: real() + hours[0] * 3600
time.time_ns = lambda: int(time.time() * 1e9)

from sweeper.control.lifecycle import open_saved_game
from sweeper.control.starting import StartOptions
from sweeper.control.pauses import PauseCause
session = open_saved_game(StartOptions(seed=3), PauseCause.BLUR).session
session.uncover()
session.open(40)
hours[0] += 1
while not session.game.elapsed_ms:
    pass
print(session.game.elapsed_ms)
"""


def test_the_game_that_players_get_ignores_the_wall_clock():
    command = [sys.executable, "-c", SET_THE_WALL_CLOCK_ON]
    assert 0 < int(subprocess.check_output(command, cwd=ROOT, timeout=60)) < 60_000


def test_a_crash_keeps_the_last_moves_time_and_leaving_keeps_it_all(home, player):
    begin(player)
    pass_time(player, 1)
    player.flag(min(player.record.mines))
    player.move_cursor(1 if player.cursor != 1 else 2)
    pass_time(player, 0.3)
    assert saved(home).resume_state.cursor == min(player.record.mines)
    pass_time(player, 0.2)
    assert saved(home).resume_state[:2] == (player.cursor, 1000)
    assert saved(home).board == player.board
    player.controller.run(Command.PAUSE)
    player.close()
    with closing(Player(home)) as again:
        assert (again.board, again.cursor) == (player.board, player.cursor)
        assert (again.game.elapsed_ms, again.session.paused) == (1500, True)


def test_records_count_wins_per_level_and_leave_out_practice(home):
    with closing(Player(home)) as player:
        win(player)
        first = player.game.elapsed_ms
        assert status_line(player.controller).line.endswith("new best")
        player.new_game()
        begin(player)
        pass_time(player, 60)
        win(player)
        assert "new best" not in status_line(player.controller).line
    with closing(Player(home, seed=1)) as player:
        win(player, 0)
        assert status_line(player.controller).line == "Cleared in 0:00 · practice"
    assert scores_in(home).bests == {Kind(BEGINNER): (first, 2)}


def test_finished_and_abandoned_games_are_kept_and_unstarted_ones_are_not(home, player):
    played = []
    for play in (win, lose, begin):
        play(player)
        played.append(player.record)
        player.new_game()
        player.flag(3)
        player.new_game()
    assert [game.result for game in past_games(home)] == ["won", "lost", "abandoned"]
    assert list(map(vars, past_records(home))) == list(map(vars, played))


def test_a_difficulty_changed_in_the_file_waits_for_a_game_in_progress(home, player):
    begin(player)
    (home / "settings.toml").write_text('difficulty = "expert"\n')
    pass_time(player, 1.1)
    assert status_line(player.controller).line == "10 mines left · next game: Expert"
    win(player)
    pass_time(player, 1.1)
    assert player.board.state is State.WON
    player.controller.run(Command.OPEN)
    assert player.board.level == EXPERT


@pytest.mark.parametrize(("play", "level"), [(None, EXPERT), (win, EXPERT), (begin, BEGINNER)])
def test_a_difficulty_changed_while_closed_replaces_only_an_idle_board(home, player, play, level):
    if play:
        play(player)
    player.close()
    with closing(Player(home, difficulty=EXPERT)) as again:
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
    with closing(Player(home, difficulty=EXPERT, mode=Mode.NO_GUESS)) as player:
        player.open(0)
        settle(player)
        lose(player)
        lost = player.board
        (home / "settings.toml").write_text(text)
        pass_time(player, 1.1)
        assert (player.board, status_line(player.controller).warning) == (lost, True)
    assert json.loads(sweeper(home, "status", "--json").stdout)["rows"] == lost.rows
    with closing(open_saved_game(StartOptions(), PauseCause.BLUR)) as controller:
        assert controller.session.game.board == lost


def test_the_status_line_counts_and_explains_a_chord_gone_wrong(player):
    player.begin(record_of("*....", ".....", ".....", ".....", "....*"))
    player.open(6)
    lines = []
    for cell in (1, 20, 21):
        player.flag(cell)
        lines.append(status_line(player.controller).line.split(" · ")[0])
    assert lines == ["1 mine left", "0 mines left", "-1 mine left"]
    player.session.play(Action.CHORD, 6)
    assert status_line(player.controller).line.startswith(
        "Hit a mine after 0:00 · a flag was misplaced"
    )


def test_a_stopped_clock_lets_front_ends_sleep(player):
    begin(player)
    pass_time(player, 0.95)
    settle(player)
    assert player.controller.seconds_to_next_tick() == pytest.approx(0.05)
    player.session.set_pause(PauseCause.BLUR, True)
    assert player.controller.seconds_to_next_tick() == 1


def test_a_controller_with_no_store_plays_and_leaves_the_saved_game_alone(home, player):
    begin(player)
    settle(player)
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    other = Controller(player.controller.settings_file, None)
    other.session.begin(record_of(*TWO_MINES))
    other.run(Command.OPEN)
    other.tick()
    other.close()
    assert status_line(other).line.startswith("Cleared in")
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


def test_a_move_is_saved_before_any_listener_hears_of_it(home, player):
    def listener(event):
        if isinstance(event, MoveMade):
            heard.append(saved(home).board == event.change.after)

    heard = []
    player.controller.listen(listener)
    lose(player)
    assert heard == [True, True]


def test_a_faster_win_is_a_new_best(player):
    praised = []
    for seconds in (20, 10, 15):
        player.new_game()
        begin(player)
        pass_time(player, seconds)
        win(player, 0)
        praised.append(status_line(player.controller).line.endswith("new best"))
    assert praised == [True, True, False]


@pytest.mark.parametrize("restarts", [False, True])
def test_only_a_time_below_the_best_is_a_new_best(home, restarts):
    player, seen = Player(home), []
    for ms in (10_000, 10_000, 10_001, 9999, 9999):
        if restarts:
            player.close()
            player = Player(home)
        player.new_game()
        begin(player)
        player.now.seconds += ms / 1000
        win(player, 0)
        is_praised = status_line(player.controller).line.endswith("new best")
        seen.append((is_praised, result(player.controller).remark, player.best.best_ms))
    player.close()
    assert seen[1:] == [
        (False, "Your best time", 10_000),
        (False, "0.01 s off your best", 10_000),
        (True, "0.01 s faster than before", 9999),
        (False, "Your best time", 9999),
    ]


def test_a_pause_does_not_carry_over_to_the_next_game(player):
    begin(player)
    player.controller.run(Command.PAUSE)
    player.new_game()
    begin(player)
    assert player.game.clock_runs


def test_a_notice_goes_away_by_itself(player):
    player.controller.run(Command.HINT)
    assert status_line(player.controller).detail == "The first cell is always safe"
    pass_time(player, 5)
    assert status_line(player.controller).detail == ""
