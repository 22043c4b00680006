import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.kill_test import kill_often
from sweeper.control.status_line import status_line
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER
from sweeper.rules import Action
from sweeper.store import database, disk, entry_table
from sweeper.store.history import History
from sweeper.store.history_file import HistoryFile
from sweeper.store.in_progress import autosave
from sweeper.store.in_progress.resuming import Resumable
from sweeper.store.lock import AlreadyRunningError
from sweeper.store.store import Store
from sweeper.store.worker import Worker
from tests.support.desktop import ROOT, environment, require, saved, wait_for
from tests.support.disks.bad_disks import build_slow_sync
from tests.support.disks.power_cuts import SyncedDisk
from tests.support.history import filed_games, past_games
from tests.support.player import Player, begin, pass_time, settle, win
from tests.support.quick import extent
from tests.support.rig import Rig

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from([*Action, "new", "restart"]), st.integers(0, 80))))
def test_whatever_is_played_the_store_holds_it(steps):
    with tempfile.TemporaryDirectory() as home:
        player = Player(home)
        for step, cell in steps:
            pass_time(player, cell / 100)
            before = player.board
            if step == "new":
                player.new_game()
            elif step == "restart":
                player.close()
                player = Player(home)
                assert player.board == before
            else:
                player.session.play(step, cell)
            assert saved(home).board == player.board
            assert saved(home).record.moves == player.record.moves
        player.close()


@pytest.mark.parametrize("kept", [1, 40, -1], ids=["a byte", "a part", "all but the line end"])
def test_a_line_that_a_full_disk_tore_is_cut_off_before_the_next_is_written(home, player, kept):
    begin(player)
    settle(player)
    (path,) = home.glob("autosave/*.game")
    whole = path.read_bytes()
    longest = max(whole.splitlines(keepends=True)[1:], key=len)  # longer than a flag's line
    path.write_bytes(whole + longest[:kept])
    player.flag(min(player.record.mines))
    added = path.read_bytes()[len(whole) :]
    assert (added.count(b"\n"), added[-1:]) == (1, b"\n")
    assert (saved(home).board, autosave.load(home).damaged) == (player.board, [])


def test_a_few_dozen_kills_lose_nothing(home):
    # Under Wine each start takes seconds.
    kills = 20 if sys.platform == "win32" else extent(40, short=20)
    counts = kill_often(home, kills)
    assert counts["kills"] == kills
    assert counts["classic wins stored"] + counts["lucky wins stored"] > 0
    assert counts["arcade scores stored"] > 0
    assert counts["duel results stored"] > 0


def scenario(name, home, *prefix, module="tests.support.disks.bad_disks", **extra):
    home.mkdir()
    command = [*prefix, sys.executable, "-m", module, name, home]
    env = environment(home, **extra)
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stderr


@pytest.mark.system
@linux_only
@pytest.mark.parametrize(
    "trouble",
    [
        "full_in_play",
        "full_in_a_duel",
        "full_at_start",
        "full_before_the_first_game",
        "read_only",
        "read_only_before_the_upgrade",
        "full_before_the_upgrade",
        "a_long_game_on_a_small_disk",
    ],
)
def test_the_game_goes_on_says_why_and_saves_everything_later(home, trouble):
    require("unshare", "mount")
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this system allows no private mounts")
    assert scenario(trouble, home, "unshare", "-rm") == (0, "")


@pytest.mark.system
@linux_only
def test_play_never_waits_for_the_disk_to_sync(home, tmp_path):
    require("cc")
    assert scenario("slow", home, LD_PRELOAD=build_slow_sync(tmp_path)) == (0, "")


@pytest.mark.system
@linux_only
@pytest.mark.parametrize("start", ["nothing", "format-1"])
def test_a_power_cut_costs_the_last_game_at_most(home, tmp_path, start):
    require("cc")
    library = build_slow_sync(tmp_path)
    assert scenario(start, home, module="tests.support.disks.power_cuts", LD_PRELOAD=library) == (
        0,
        "",
    )


@linux_only
def test_moves_reach_the_disk_while_the_worker_is_busy(home, player, tmp_path, monkeypatch):
    def board_after_a_cut():
        synced.after_a_cut(cut := tmp_path / f"cut-{next(cuts)}")
        return Resumable.among(autosave.load(cut).games).saved().board

    settle(player)
    synced, cuts, is_over = SyncedDisk(home), count(), threading.Event()
    monkeypatch.setattr(disk, "sync", synced.sync)
    player.store.bring_in(lambda _: is_over.wait(), lambda _: None, pytest.fail)
    try:
        player.open(player.cursor)
        player.flag(min(player.record.mines))
        wait_for(lambda: board_after_a_cut() == player.board, "the moves on the disk", seconds=10)
    finally:
        is_over.set()


def test_a_task_waits_for_the_syncs_before_it(tmp_path, monkeypatch):
    """Tasks remove the files that the synced ones replace."""
    worker, has_run, order = Worker(), threading.Event(), []
    monkeypatch.setattr(disk, "sync", lambda _: order.append(has_run.wait(0.2)))
    worker.sync(tmp_path)
    worker.submit(has_run.set, lambda _: None, pytest.fail)
    worker.stop()
    assert (order, has_run.is_set()) == ([False], True)


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_another_programs_lock_holds_up_no_frame_and_loses_no_game(home, monkeypatch, lock):
    with closing(Player(home)) as earlier:
        win(earlier)
        earlier.new_game()
    # Whoever waits for the lock now waits for longer than this test may take.
    monkeypatch.setattr("sweeper.store.history_file.LOCK_SECONDS", 60)
    with closing(sqlite3.connect(home / "games.db")) as other:
        other.execute(f"BEGIN {lock}")
        began = time.monotonic()
        with Rig(home) as rig:
            win(rig.player)
            rig.keys("n", "return", "g")
            rig.wait(3)
            assert (rig.player.best.won, len(rig.scene.games.shown())) == (2, 1)
            assert Resumable.among(autosave.load(home).games).saved().board == rig.player.board
            assert time.monotonic() - began < 30
            other.rollback()
            wait_for(lambda: rig.settle(1) or len(rig.scene.games.shown()) == 2, "the second game")
            assert rig.player.best.won == 2


def test_games_wait_out_a_lock_in_their_autosaves_even_across_a_restart(home, player):
    settle(player)
    with closing(sqlite3.connect(home / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(2):
            win(player)
            player.new_game()
            settle(player)
        assert "another program has locked" in status_line(player.controller).detail
        player.close()
        assert (len(past_games(home)), filed_games(home / "games.db")) == (2, [])
    with closing(Player(home)) as again:
        assert again.best.won == 2
    assert (len(filed_games(home / "games.db")), len(list(home.glob("autosave/*")))) == (2, 1)


@pytest.mark.parametrize("writes_at_once", [False, True])
def test_a_long_import_gets_two_checks_however_slow_they_are_and_whatever_is_played(
    home, player, monkeypatch, writes_at_once
):
    def write():
        with database.writing(home / "games.db", 5) as connection:
            entry_table.add(connection, [entry_table.Entry("imported", next(writes), "")])

    def slow_check(history):
        checks.append(history)
        player.now.seconds += 5
        return is_whole(history)

    def add_after_the_import_has_gone_on(*arguments):
        if writes_at_once and is_importing:  # it was waiting for the check's lock
            write()
        add(*arguments)

    settle(player)
    checks, writes, is_whole, add = [], count(), History.is_whole, HistoryFile.add
    monkeypatch.setattr(History, "is_whole", slow_check)
    monkeypatch.setattr(HistoryFile, "add", add_after_the_import_has_gone_on)
    for second in range(15):
        is_importing = second < 10
        if is_importing:
            write()
            win(player, 0)
            player.new_game()
        settle(player)
        pass_time(player, 1)
        settle(player)
    assert (len(checks), player.store.history_error) == (2, None)
    assert len(filed_games(home / "games.db")) == 10


def test_a_home_that_is_a_file_is_named_and_mended(home):
    home.write_text("")
    with closing(Player(home)) as player:
        begin(player)
        assert player.store.error == f"a file is in the folder's place ({home})"
        home.unlink()
        pass_time(player, 1.1)
        assert saved(home).board == player.board


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file that outlives its name")
@pytest.mark.parametrize("delete", [shutil.rmtree, lambda home: (home / "games.db").unlink()])
def test_a_store_deleted_during_play_is_written_again_whole(home, player, delete):
    win(player)
    player.new_game()
    settle(player)
    delete(home)
    begin(player)
    pass_time(player, 1)
    settle(player)
    assert saved(home).board == player.board
    assert [game.result for game in filed_games(home / "games.db")] == ["won"]
    with pytest.raises(AlreadyRunningError):
        Store(home)


def test_leaving_asks_first_while_the_game_cannot_be_saved(home):
    home.write_text("")
    with Rig(home) as rig:
        rig.keys("return", "escape")
        assert (rig.app.running, rig.scene.title) == (True, "Leave without saving?")
        rig.keys("return")
        assert not rig.app.running


def test_only_one_copy_plays(home, player):
    with pytest.raises(AlreadyRunningError):
        Store(home)
    win(player)
    player.close()
    with closing(Store(home)) as store:
        assert store.scores.bests[Kind(BEGINNER)].won == 1


def test_a_command_looks_again_at_an_autosave_that_windows_is_deleting(home, player, monkeypatch):
    def refuse_once(_):
        monkeypatch.setattr(type(home), "read_bytes", read_bytes)
        raise PermissionError(13, "Permission denied")

    win(player)
    settle(player)
    read_bytes = type(home).read_bytes
    monkeypatch.setattr(type(home), "read_bytes", refuse_once)
    assert Resumable.among(autosave.load(home).games).saved().board == player.board
