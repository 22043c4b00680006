"""A board beside the game never costs that game."""

import shutil
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from sweeper.control.events import Asked
from sweeper.control.result import result
from sweeper.control.status_line import status_line
from sweeper.game.modes import Mode
from sweeper.game.record import Move, Record
from sweeper.game.replay import Replay
from sweeper.levels import EXPERT
from sweeper.rules import Action
from sweeper.settings.commands import Command
from tests.support.desktop import saved
from tests.support.history import past_games
from tests.support.player import (
    BOARD,
    Player,
    begin,
    closed_safe,
    lose,
    pass_time,
    record_of,
    settle,
    win,
)


def daily(player):
    player.controller.run(Command.DAILY)


def board_file(player):
    player.controller.offer_board(record_of(*BOARD).again(), lambda: None)


def play_on(player):
    played = record_of(*BOARD)
    played.moves.append(Move(Action.OPEN, 40, 0))
    player.controller.offer_board(Replay.of(played, 0).to_practise(1), lambda: None)


side_boards = pytest.mark.parametrize("side_board", [daily, board_file, play_on])


def as_it_stands(player):
    return player.board, player.cursor, player.game.elapsed_ms, player.session.flag_mode


def mid_game(player):
    """After two wins in a row, with a cursor that is yet to be saved."""
    player.choose(difficulty=EXPERT)
    for _ in range(2):
        win(player, 0)
        player.new_game()
    begin(player)
    pass_time(player, 7)
    player.session.toggle_flag_mode()
    player.move_cursor(3)
    return as_it_stands(player)


def finish(player):
    if not player.in_progress:
        player.open(player.record.start if player.record.day else 40)
    lose(player)
    pass_time(player, 1)


def questions(events):
    return [each.prompt for each in events if isinstance(each, Asked)]


@side_boards
def test_the_game_waits_in_sight_and_comes_back_paused_with_its_streak(player, side_board):
    before, events = mid_game(player), player.events()
    side_board(player)
    assert player.board != before[0] and "waiting: Expert" in status_line(player.controller).line
    finish(player)
    assert dict(result(player.controller).actions)[Command.NEW] == "Back to your game"
    player.controller.run(Command.OPEN)
    assert (as_it_stands(player), player.session.paused, questions(events)) == (before, True, [])
    player.session.uncover()
    win(player, 0)
    settle(player)
    assert player.controller.saver.scores.streaks[player.record.kind] == 3
    assert player.controller.waiting_kind is None


@side_boards
@pytest.mark.parametrize("plays", [lambda _: None, finish], ids=["untouched", "finished"])
@pytest.mark.parametrize("is_killed", [False, True])
def test_the_game_comes_back_after_a_restart(home, tmp_path, side_board, plays, is_killed):
    with closing(Player(home)) as player:
        before = mid_game(player)
        side_board(player)
        plays(player)
        on_the_side = player.board
        settle(player)
        home = shutil.copytree(home, tmp_path / "killed") if is_killed else home
    with closing(Player(home)) as player:
        assert (player.board, saved(home).board) == (on_the_side, on_the_side)
        assert "waiting: Expert" in status_line(player.controller).line
        if player.in_progress:
            finish(player)
        player.controller.run(Command.NEW)
        assert (as_it_stands(player), player.session.paused) == (before, True)


def test_the_level_and_the_daily_board_are_switched_between_with_no_loss(player, home):
    before, events = mid_game(player), player.events()
    daily(player)
    player.open(player.record.start)
    on_the_daily = as_it_stands(player)
    for _ in range(2):
        player.controller.switch_to(difficulty=EXPERT)
        assert as_it_stands(player) == before
        daily(player)
        assert as_it_stands(player) == on_the_daily and player.game.counts_for_the_streak
    settle(player)
    assert (questions(events), len(list(home.glob("autosave/*.game")))) == ([], 2)


def test_a_waiting_daily_board_stands_in_no_new_games_way(player):
    daily(player)
    player.open(player.record.start)
    attempt = player.board
    board_file(player)
    player.controller.switch_to(difficulty=EXPERT)
    lose(player)
    player.controller.run(Command.NEW)
    assert (player.record.level, player.controller.waiting_kind.mode) == (EXPERT, Mode.DAILY)
    daily(player)
    assert player.board == attempt


def test_playing_on_several_times_from_one_replay_piles_up_no_boards(player):
    mid_game(player)
    for _ in range(3):
        play_on(player)
    assert [game.record.level for game in player.store.waiting_games] == [EXPERT]


def test_leaving_a_side_board_in_progress_asks_and_gives_up_only_that(player):
    before, events = mid_game(player), player.events()
    play_on(player)
    player.controller.run(Command.NEW)
    (question,) = questions(events)
    assert (question.yes, question.no) == ("Give up", "Keep playing")
    question.grant()
    assert as_it_stands(player) == before and player.controller.waiting_kind is None


@side_boards
def test_a_race_asks_first_because_the_pause_costs_its_record(player, side_board):
    player.choose(difficulty=EXPERT, mode=Mode.COMPETITION)
    player.begin(Record(EXPERT, frozenset(range(99)), mode=Mode.COMPETITION))
    player.open(99)
    race, events = player.game, player.events()
    side_board(player)
    assert player.game is race and player.controller.stakes.is_a_race
    questions(events)[0].grant()
    finish(player)
    player.controller.run(Command.NEW)
    assert player.board == race.board and player.game.is_practice


def test_a_game_that_is_put_aside_while_saving_fails_is_saved_once_it_works(home, monkeypatch):
    with closing(Player(home, difficulty=EXPERT)) as player:
        with monkeypatch.context() as patch:
            patch.setattr(
                "sweeper.store.in_progress.autosave.Autosave.write", lambda _: home.read_bytes()
            )
            begin(player)
            before = player.board
            board_file(player)
            assert player.store.error
        pass_time(player, 2)
    with closing(Player(home)) as player:
        player.controller.run(Command.NEW)
        assert player.board == before


@pytest.mark.parametrize("seed", range(5))
def test_every_game_that_was_begun_is_in_progress_or_in_the_history(home, seed):
    def move(player):
        player.session.uncover()
        if not player.board.finished:
            is_new = player.record.mines is None or not player.in_progress
            player.open(player.cursor if is_new else closed_safe(player.record, player.board)[0])

    def past_daily(player):
        player.controller.offer_daily(player.controller.clock.today() - timedelta(rng.randrange(3)))

    def restart(player):
        player.close()
        return Player(home, now=player.now)

    def new_game(player):
        events = player.events()
        player.controller.run(Command.NEW)
        for question in questions(events):
            question.grant()

    rng, player, begun = Random(seed), Player(home, difficulty=EXPERT), set()
    for _ in range(60):
        steps = [move, move, move, past_daily, board_file, play_on, new_game, restart, settle]
        player = rng.choice(steps)(player) or player
        begun |= {player.record.started_at} - {0}
    while player.in_progress or player.controller.waiting_kind:
        board_file(player)  # from a side board, the way back leads to daily boards too
        new_game(player)
        player.session.begin()
    player.close()
    assert sorted(game.started_at for game in past_games(home)) == sorted(begun)
    assert len(list(home.glob("autosave/*.game"))) == 1
