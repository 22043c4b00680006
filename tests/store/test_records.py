"""Streaks and records follow from the games alone, whatever a clock or a merge has done."""

import json
import threading
from contextlib import closing
from datetime import date, timedelta
from itertools import permutations
from random import Random

import pytest

from sweeper.archive.importing import Import
from sweeper.control.daily import streak
from sweeper.control.result import result
from sweeper.control.status_line import status_line
from sweeper.game.record import Record
from sweeper.settings.commands import Command
from sweeper.solver.daily import daily_record
from sweeper.store import database, misdated, rows
from sweeper.store.history import History
from sweeper.store.history_file import HistoryFile
from tests.support.desktop import sweeper
from tests.support.history import execute, filed_games, past_games, scores_in, store_games
from tests.support.player import ManualClock, Player, begin, lose, pass_time, settle, win
from tests.support.rig import Rig

DAY = date(2026, 3, 10)
HOUR_MS = 3_600_000


def daily(player, play, day=DAY):
    player.controller.offer_daily(day)
    begin(player)
    play(player)


def pasted(player, play):
    board = daily_record(DAY)
    player.begin(Record(board.level, board.mines, start=board.start).again())
    begin(player)
    play(player)


def test_a_loss_under_a_clock_a_year_ahead_holds_nothing_back(rig, home):
    rig.player.now.ahead_ms = 365 * 86_400_000
    lose(rig.player)
    rig.player.now.ahead_ms = 0
    for _ in range(3):
        rig.keys("n")
        win(rig.player)
        rig.settle()
    assert ("Streak", "3") in result(rig.player.controller).facts
    last_win = rig.player.record
    rig.keys("n")
    rig.settle()
    rig.keys("v")
    assert rig.scene.playhead.replay.record.mines == last_win.mines
    assert json.loads(sweeper(home, "stats", "--json").stdout)["beginner"]["streak"] == 3
    assert json.loads(sweeper(home, "info", "last", "--json").stdout)["won"] is True


@pytest.mark.parametrize(
    ("attempts", "is_won"),
    [
        ([(daily, lose), (daily, win), (daily, win)], False),
        ([(daily, win), (daily, lose), (daily, win)], True),
        ([(pasted, win), (daily, win)], False),
        ([(daily, win), (pasted, win)], True),
    ],
)
def test_the_first_attempt_decides_in_every_order_of_arrival(tmp_path, attempts, is_won):
    files, histories = [], []
    for hour, (how, play) in enumerate(attempts, 9):
        with closing(Player(tmp_path / str(hour))) as player:
            player.now.set_today(DAY, hour)
            how(player, play)
        files.append(tmp_path / str(hour) / "games.db")
    for number, order in enumerate(permutations(files)):
        home = tmp_path / f"merged {number}"
        with closing(Player(home)) as player:
            for file in order * 2:
                player.store.bring_in(Import([file], pytest.fail).step, lambda _: None, pytest.fail)
                player.store.wait()
        bests, dailies, streaks, *_ = scores_in(home)
        assert dailies == {DAY.toordinal(): is_won}
        assert [best.won for best in bests.values()] == list(streaks.values()) == [1] * is_won
        histories.append(filed_games(home / "games.db"))
    assert len(histories[0]) == len(attempts)
    assert all(history == histories[0] for history in histories)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_daily_board_that_was_cleared_from_a_link_is_practice_from_the_start(home, restarts):
    player = Player(home)
    pasted(player, win)
    if restarts:
        player.new_game()
        player.close()
        player = Player(home)
    with closing(player):
        player.now.set_today(DAY)
        player.controller.run(Command.DAILY)
        assert player.session.is_practice
        begin(player)
        win(player)
        assert (streak(player.controller), player.best.best_ms) == (0, None)


def test_an_attempt_that_arrives_between_the_deal_and_the_first_click_counts(player, tmp_path):
    with closing(Player(tmp_path / "laptop")) as there:
        there.now.set_today(DAY, 9)
        daily(there, lose)
    player.now.set_today(DAY)
    player.controller.run(Command.DAILY)
    player.store.bring_in(
        Import([tmp_path / "laptop/games.db"], pytest.fail).step, lambda _: None, pytest.fail
    )
    settle(player)
    begin(player)
    assert player.session.is_practice


def test_a_result_on_show_stops_claiming_a_record_when_an_earlier_loss_arrives(player, tmp_path):
    with closing(Player(tmp_path / "laptop")) as there:
        there.now.set_today(DAY, 9)
        daily(there, lose)
    player.now.set_today(DAY)
    daily(player, win)
    player.store.bring_in(
        Import([tmp_path / "laptop/games.db"], pytest.fail).step, lambda _: None, pytest.fail
    )
    settle(player)
    player.controller.tick()
    assert result(player.controller)[:2] == ("Cleared", "This day is silver in the calendar")


@pytest.mark.parametrize(("days_late", "counts"), [(-1, True), (0, True), (1, True), (2, False)])
def test_a_board_counts_when_it_is_begun_on_its_day_or_the_next(player, days_late, counts):
    player.now.set_today(DAY, 23.99)
    player.controller.run(Command.DAILY)
    player.now.set_today(DAY + timedelta(days_late), 0.01)
    begin(player)
    win(player)
    assert (player.best.won, streak(player.controller)) == (counts, counts)


def test_a_date_that_a_flight_has_skipped_can_be_made_up(player):
    for day in (DAY, DAY + timedelta(1)):
        player.now.set_today(day)
        daily(player, win, day)
    player.now.set_today(today := DAY + timedelta(3))
    assert streak(player.controller) == 2
    player.controller.run(Command.DAILY)
    assert "yesterday's board" in status_line(player.controller).detail
    for day in (today, today - timedelta(1)):
        daily(player, win, day)
    assert streak(player.controller) == 4


def test_an_import_beside_the_game_is_checked_only_at_each_end(home, tmp_path, monkeypatch):
    def counted(history):
        checks.append(history)
        return is_whole(history)

    games = list(rows_of(store_games(tmp_path / "other", 30, played=3)))
    checks, is_whole = [], History.is_whole
    with closing(Player(home)) as player:
        settle(player)
        monkeypatch.setattr(History, "is_whole", counted)
        for game in games:
            with database.writing(home / "games.db", 5) as connection:
                rows.add(connection, [game])
            pass_time(player, 0.5)
            settle(player)
        for _ in range(5):
            pass_time(player, 1)
            settle(player)
        assert (len(checks), player.best.won) == (2, sum(game.result == "won" for game in games))


def rows_of(path):
    with database.reading(path, 5) as connection:
        yield from rows.select(connection, "", ())


def test_an_export_of_ones_own_is_shown_on_the_page_that_has_the_game(home):
    with Rig(home) as rig:
        win(rig.player)
        settle(rig.player)
        rig.keys("v", "ctrl+s", "return")
        rig.app.screens.files.open(next((home / "exports").iterdir()))
        rig.keys("ctrl+i")
        while rig.scene.is_running:
            rig.settle()
        rig.keys("return")
        assert (rig.scene.kind, rig.scene.games.count) == (rig.player.record.kind, 1)
    assert len(past_games(home)) == 1


def test_a_cut_off_backup_is_not_told_as_harm_to_the_history(home, tmp_path):
    path = store_games(tmp_path / "other", 300, played=3)
    path.write_bytes(path.read_bytes()[: 4096 * 30])
    told = sweeper(home, "import", path).stderr
    assert ("Unreadable in it" in told, "has lost nothing" in told) == (True, True)
    assert "destroyed" not in told


def streaks(home, ahead_ms):
    """Beginner's streak in the game and in its statistics, on a clock that is so far ahead."""
    (now := ManualClock()).ahead_ms = ahead_ms
    with closing(Player(home, now=now)) as player:
        player.store.flush()
        settle(player)
        kind = player.record.kind
        summary = player.store.overview(kind).standing.statistics.summary
        return player.store.scores.streaks[kind], summary.streak


def play_games(home, plays, ahead_ms=0):
    (now := ManualClock()).ahead_ms = ahead_ms
    with closing(Player(home, now=now)) as player:
        for play in plays:
            player.new_game()
            play(player)
            settle(player)


@pytest.mark.parametrize("hours", [2, 365 * 24])
def test_a_misdated_loss_stays_old_when_its_date_comes_also_in_a_backup(home, tmp_path, hours):
    play_games(home, [lose], hours * HOUR_MS)
    play_games(home, [win] * 3)
    assert "progress" not in sweeper(home, "backup", tmp_path / "backup.db").stdout
    assert "Progress" not in sweeper(tmp_path / "b", "import", tmp_path / "backup.db").stdout
    for each in (home, tmp_path / "b"):
        assert streaks(each, (hours + 1) * HOUR_MS) == (3, 3)


def test_a_loss_from_a_home_whose_clock_is_ahead_counts_before_the_next_game(home, tmp_path):
    play_games(tmp_path / "b", [lose], 48 * HOUR_MS)
    sweeper(home, "import", tmp_path / "b" / "games.db")
    play_games(home, [win] * 3)
    assert streaks(home, 0) == streaks(home, 49 * HOUR_MS) == (3, 3)


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_misdated_loss_of_an_earlier_release_stays_before_the_games_that_followed(
    home, tmp_path, is_imported
):
    old = tmp_path / "old" if is_imported else home
    play_games(old, [lose], 48 * HOUR_MS)
    play_games(old, [win], 24 * HOUR_MS)
    play_games(old, [win] * 2)
    execute(old / "games.db", "DELETE FROM learning")
    execute(old / "games.db", "PRAGMA user_version = 5")
    if is_imported:
        sweeper(home, "import", old / "games.db")
    streaks(home, 0)
    play_games(home, [win], HOUR_MS)
    assert streaks(home, 49 * HOUR_MS) == (4, 4)


def test_a_game_that_begins_during_the_upgrade_moves_no_misdated_loss(home, monkeypatch):
    play_games(home, [lose], 48 * HOUR_MS)
    play_games(home, [win] * 3)
    execute(home / "games.db", "DELETE FROM learning")
    execute(home / "games.db", "PRAGMA user_version = 5")
    has_played, prepare = threading.Event(), HistoryFile.prepare
    monkeypatch.setattr(HistoryFile, "prepare", lambda file: has_played.wait(20) and prepare(file))
    (now := ManualClock()).ahead_ms = HOUR_MS
    with closing(Player(home, now=now)) as player:
        player.new_game()
        win(player)
        has_played.set()
    assert streaks(home, 49 * HOUR_MS) == (4, 4)


@pytest.mark.parametrize("seed", range(12))
def test_streaks_follow_the_order_of_play_however_the_clock_is_set_back(home, seed):
    rng, outcomes = Random(seed), ""
    for hours in sorted(rng.sample(range(1, 9000), 4), reverse=True):
        plays = rng.choices([win, lose], [2, 1], k=rng.randint(1, 2))
        play_games(home, plays, hours * HOUR_MS)
        outcomes += "".join("w" if play is win else " " for play in plays)
    play_games(home, [win])
    in_a_row = len(outcomes.rpartition(" ")[2]) + 1
    assert streaks(home, 0) == streaks(home, 9999 * HOUR_MS) == (in_a_row, in_a_row)


def test_the_earliest_of_very_many_setbacks_leave_their_games_at_their_dates(home, monkeypatch):
    monkeypatch.setattr(misdated, "_MOST_GROUPS", 1)
    play_games(home, [win] * 2, -300 * HOUR_MS)
    for hours, play in ((-200, lose), (-100, win)):
        play_games(home, [play], hours * HOUR_MS)
        play_games(home, [play], (hours - 1) * HOUR_MS)
    play_games(home, [lose, win], 0)
    with database.reading(home / "games.db", 5) as connection:
        parts = misdated.conditions(connection, 2**50)
        query = "SELECT result FROM games WHERE {} ORDER BY started_at"
        results = [row[0] for part in parts for row in connection.execute(query.format(part))]
    assert results == ["won"] * 2 + ["lost"] * 2 + ["won"] * 2 + ["lost", "won"]


@pytest.mark.parametrize("slow_hours", [(48, 0), (0, 48)], ids=["the import", "a later start"])
@pytest.mark.parametrize(
    ("ours", "theirs", "in_a_row"), [([win] * 3, [lose], 3), ([lose], [win] * 2, 0)]
)
def test_an_import_and_a_slow_clock_change_no_order(
    home, tmp_path, slow_hours, ours, theirs, in_a_row
):
    play_games(home, [win], -200 * HOUR_MS)
    play_games(tmp_path / "b", theirs, -100 * HOUR_MS)
    play_games(home, ours)
    (now := ManualClock()).ahead_ms = -slow_hours[0] * HOUR_MS
    with closing(Player(home, now=now)) as player:
        job = Import([tmp_path / "b" / "games.db"], pytest.fail)
        player.store.bring_in(job.step, lambda _: None, pytest.fail)
        settle(player)
    streaks(home, -slow_hours[1] * HOUR_MS)
    assert streaks(home, HOUR_MS) == (in_a_row, in_a_row)


@pytest.mark.parametrize("hours", [2, 48])
@pytest.mark.parametrize(
    ("before", "after", "in_a_row"),
    [([lose], [win] * 3, 3), ([lose], [win], 1), ([win], [lose, win], 1), ([win], [lose], 0)],
)
def test_a_start_under_a_slow_clock_leaves_no_mark(home, hours, before, after, in_a_row):
    play_games(home, before, -100 * HOUR_MS)
    play_games(home, after)
    streaks(home, -hours * HOUR_MS)
    assert streaks(home, 0) == (in_a_row, in_a_row)


@pytest.mark.parametrize(
    ("early", "late", "slow", "best"),
    [([lose], [win] * 3, [win], 4), ([win] * 2, [lose], [win], 2)],
)
def test_a_game_under_a_slow_clock_leaves_the_order_of_play(home, early, late, slow, best):
    play_games(home, early, -100 * HOUR_MS)
    play_games(home, late)
    play_games(home, slow, -48 * HOUR_MS)
    in_a_row = best if late[-1] is win else 1
    assert streaks(home, HOUR_MS) == (in_a_row, in_a_row)
    assert json.loads(sweeper(home, "stats", "--json").stdout)["beginner"]["best_streak"] == best
