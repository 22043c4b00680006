"""Backing up, putting a backup in place, and merging."""

import csv
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from sweeper.control.status_line import status_line
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER
from sweeper.store import rows
from sweeper.store.saved import StaleLog
from tests.support.desktop import needs_unix_names, saved, sweeper, wait_for
from tests.support.history import (
    STORES,
    execute,
    filed_games,
    past_games,
    store_format_1,
    store_games,
)
from tests.support.player import Player, begin, lose, pass_time, settle, win
from tests.support.rig import Rig

COPY = "import shutil, sys; shutil.copyfile(*sys.argv[1:])"
CRASH_IN_A_TRANSACTION = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE games SET bbbv = 0;")
os._exit(0)
"""


def crash_in_a_transaction(path):
    subprocess.run([sys.executable, "-c", CRASH_IN_A_TRANSACTION, path], check=True)
    assert path.with_name("games.db-journal").stat().st_size


@pytest.fixture(params=["format 1", "today's format"])
def backup(request, tmp_path):
    make = store_format_1 if request.param == "format 1" else store_games
    path = make(tmp_path / "backup", 2000)
    return path, past_games(path.parent)


def wait_until_noticed(player):
    for _ in range(6):
        pass_time(player, 1)
        settle(player)


def test_a_crash_in_a_transaction_loses_nothing(home):
    path = store_games(home, 500, played=4)
    games = filed_games(path)
    crash_in_a_transaction(path)
    assert past_games(home) == games
    Player(home).close()
    assert (filed_games(path), list(home.glob("games*"))) == (games, [path])


def test_a_backup_put_in_place_after_a_crash_ignores_the_stale_journal(home, backup):
    path = store_games(home, 500, played=4)
    with closing(Player(home)) as playing:
        begin(playing)
    crash_in_a_transaction(path)
    shutil.copy(backup[0], path)
    assert past_games(home) == backup[1]
    with closing(Player(home)) as player:
        assert player.board == playing.board
    assert (filed_games(path), player.store.take_repairs()) == (backup[1], [])


def test_a_backup_put_in_place_after_a_crash_of_format_1_ignores_the_stale_log(home, backup):
    path = store_format_1(home, fixture="1-crashed")
    before = past_games(home), saved(home).board
    shutil.copy(backup[0], path)
    with closing(Player(home)) as player:
        assert player.board == before[1]
    assert set(backup[1]) <= set(filed_games(path)) <= {*backup[1], *before[0]}
    assert player.store.take_repairs() == [StaleLog(len(filed_games(path)) - len(backup[1]), True)]
    assert (home / "games-before-upgrade-1.db").read_bytes() == backup[0].read_bytes()


def copy_slowly(source, target, player):
    data = source.read_bytes()
    with target.open("wb", buffering=0) as file:
        for start in range(0, len(data), len(data) // 7):
            wait_until_noticed(player)
            file.write(data[start : start + len(data) // 7])


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    "put",
    [
        lambda source, target, _: shutil.copy2(source, target),
        lambda source, target, _: source.replace(target),
        copy_slowly,
    ],
    ids=["copied", "moved", "copied slowly"],
)
def test_a_backup_put_in_place_during_play_is_taken_up(home, player, backup, put):
    lose(player)
    player.new_game()
    begin(player)
    settle(player)
    put(backup[0], home / "games.db", player)
    win(player)
    wait_until_noticed(player)
    *earlier, last = filed_games(home / "games.db")
    assert (earlier, last.started_at) == (backup[1], player.record.started_at)
    assert player.best.won == 1 + sum(game.result == "won" for game in earlier)
    assert (status_line(player.controller).warning, player.store.take_repairs()) == (False, [])


def test_a_copy_in_the_very_moment_of_filing_is_noticed(home, player, tmp_path, monkeypatch):
    def add_as_a_copy_arrives(*arguments):
        monkeypatch.setattr(rows, "add", add)
        add(*arguments)
        subprocess.run([sys.executable, "-c", COPY, backup, home / "games.db"], check=True)

    backup, add = store_games(tmp_path / "backup", 300), rows.add
    settle(player)
    monkeypatch.setattr(rows, "add", add_as_a_copy_arrives)
    win(player)
    (told,) = wait_for(
        lambda: wait_until_noticed(player) or player.store.take_repairs(), seconds=60
    )
    wait_until_noticed(player)
    assert (told.saved > 250, told.path.exists()) == (True, True)
    assert filed_games(home / "games.db")[-1].started_at == player.record.started_at


@needs_unix_names
def test_a_history_that_is_a_link_stays_one_and_keeps_its_log_and_privacy(home, tmp_path):
    target = store_format_1(tmp_path / "synced", fixture="1-crashed")
    target.chmod(0o600)
    mode = target.stat().st_mode
    home.mkdir()
    (home / "games.db").symlink_to(target)
    with closing(Player(home)) as player:
        assert (player.in_progress, player.best.won) == (True, 2)
        win(player)
    assert ((home / "games.db").is_symlink(), len(filed_games(target))) == (True, 5)
    assert target.stat().st_mode == (home / "games-before-upgrade-1.db").stat().st_mode == mode


def test_an_empty_history_never_replaces_a_backup(home, tmp_path):
    (tmp_path / "b.db").write_text("a good backup")
    assert "no game to back up" in sweeper(home, "backup", tmp_path / "b.db", "--force").stderr
    assert (tmp_path / "b.db").read_text() == "a good backup"


def test_a_whole_folder_put_back_during_play_keeps_the_game_in_progress(home, player, tmp_path):
    win(player)
    player.new_game()
    begin(player)
    settle(player)
    shutil.copytree(home, tmp_path / "copy")
    player.flag(min(player.record.mines))
    shutil.copytree(tmp_path / "copy", home, dirs_exist_ok=True)
    pass_time(player, 1)
    assert saved(home).board == player.board


def test_a_backup_beside_a_running_game_has_the_games_not_yet_filed(home, player, tmp_path):
    win(player)
    settle(player)
    with closing(sqlite3.connect(home / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.new_game()
        lose(player)
        player.new_game()
        begin(player)
        result = sweeper(home, "backup", tmp_path / "b.db")
    assert (result.stdout, result.stderr) == (f"Wrote 2 games to {tmp_path / 'b.db'}\n", "")
    assert [game.result for game in filed_games(tmp_path / "b.db")] == ["won", "lost"]
    assert list(tmp_path.glob("*b.db*")) == [tmp_path / "b.db"]
    assert "exists already" in sweeper(home, "backup", tmp_path / "b.db").stderr
    assert sweeper(home, "backup", tmp_path / "b.db", "--force").returncode == 0
    assert "history itself" in sweeper(home, "backup", home / "games.db", "--force").stderr


@pytest.mark.sweep(1)
@pytest.mark.parametrize("running", [False, True])
def test_import_merges_without_duplicates_and_in_the_order_of_play(home, player, backup, running):
    lose(player)
    player.new_game()
    settle(player)
    if not running:
        player.close()
    before = backup[0].read_bytes()
    outputs = [sweeper(home, "import", backup[0]).stdout for _ in range(2)]
    assert outputs == [
        "Games added: 2,000. Already in the history: 0.\n",
        "Games added: 0. Already in the history: 2,000.\n",
    ]
    assert (backup[0].read_bytes(), list(backup[0].parent.glob("games*"))) == (before, [backup[0]])
    assert filed_games(home / "games.db")[:-1] == backup[1]
    assert json.loads(sweeper(home, "info", "last", "--json").stdout)["won"] is False
    assert json.loads(sweeper(home, "stats", "--json").stdout)["beginner"]["streak"] == 0
    rows = list(csv.DictReader(sweeper(home, "stats", "--csv").stdout.splitlines()))
    assert [row["started"] for row in rows] == sorted(row["started"] for row in rows)
    if running:
        wait_until_noticed(player)
        assert player.best.won == sum(game.result == "won" for game in backup[1])


def test_a_history_and_its_own_older_format_share_their_games(home):
    store_format_1(home)
    with closing(Player(home)) as player:
        lose(player)
    for fixture, added in (("1.db", 0), ("1-crashed.db", 1)):
        assert f"Games added: {added}." in sweeper(home, "import", STORES / fixture).stdout


def test_import_takes_what_a_damaged_file_still_holds(home, tmp_path):
    path = store_format_1(tmp_path / "other", 300)
    with path.open("r+b") as file:
        file.write(b"noise" * 100)
    result = sweeper(home, "import", path)
    assert "Games added: 300." in result.stdout
    assert "is damaged. Games read from this file: 300. Unreadable in it: 0." in result.stderr


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file|not found"),
        *[(lambda path: os.mkfifo(path), "not a regular file")] * hasattr(os, "mkfifo"),
        (lambda path: path.write_text("hello"), "not a backup"),
        (lambda path: path.touch(), "not a backup"),
        (lambda path: execute(path, "CREATE TABLE games (name)"), "not a backup"),
        (
            lambda path: (
                shutil.copy(STORES / "4.db", path),
                execute(path, "PRAGMA user_version=9"),
            ),
            "newer Sweeper",
        ),
    ],
)
def test_a_wrong_file_is_refused_in_one_line_and_nothing_is_created(home, tmp_path, make, cause):
    make(tmp_path / "x.db")
    result = sweeper(home, "import", tmp_path / "x.db")
    assert (result.returncode, result.stderr.count("\n"), home.exists()) == (1, 1, False)
    assert re.search(cause, result.stderr)


def choose(rig, device, label):
    """Picks a row of the list on show, by that device alone."""
    if device == "mouse":
        rig.click(rig.row(label).center)
        return
    while not rig.scene.rows()[rig.scene.selected].label.startswith(label):
        rig.keys("down") if device == "keys" else rig.pad("dpad_down")
    rig.keys("return") if device == "keys" else rig.pad("a")


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_the_window_backs_up_and_brings_a_deleted_game_back(rig, home, device):
    def run(label):
        rig.wait(0.3)
        rig.keys("f1")
        rig.wait(0.3)
        choose(rig, device, label)
        rig.settle()

    win(rig.player)
    run("Back up")
    (path,) = (home / "exports").iterdir()
    assert (rig.scene.title, rig.scene.text) == ("Backed up", f"Wrote 1 game to {path}")
    rig.keys("return", "g", "delete", "return", "escape")
    rig.settle()
    assert rig.player.best.won == 0
    run("Import")
    choose(rig, device, path.name)
    rig.settle()
    assert rig.scene.rows()[0].label == "Games added: 1. Already in the history: 0."
    assert rig.player.store.scores.bests[Kind(BEGINNER)].won == 1


def test_a_dropped_backup_asks_first_and_its_outcome_never_interrupts_play(home):
    with Rig(home) as rig:
        begin(rig.player)
        rig.post(pygame.DROPFILE, file=str(STORES / "1.db"))
        rig.wait(0)
        rig.keys("return")
        rig.keys("escape")
        rig.settle()
        assert (rig.scene_name, rig.player.best.won) == ("GameScreen", 1)
        assert status_line(rig.player.controller).detail.startswith("Imported: Games added: 3.")
