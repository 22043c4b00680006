"""Damage costs only the games that it touches, and a fault of our own costs none."""

import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from scripts.damage_test import zero_each_page
from sweeper.control.status_line import status_line
from sweeper.game.record import Kind, Point
from sweeper.levels import BEGINNER
from sweeper.rules import State
from sweeper.store import database, rows, schema
from sweeper.store.repair import format1, pages
from sweeper.store.store import Store
from tests.support.desktop import needs_unix_names, saved, sweeper
from tests.support.history import (
    PAGE,
    execute,
    filed_games,
    past_games,
    store_format_1,
    store_games,
    zero_page,
)
from tests.support.player import Player, begin, pass_time, settle, win
from tests.support.quick import extent
from tests.support.rig import Rig


@pytest.mark.sweep(1)
@pytest.mark.parametrize("version", [1, 2])
def test_a_zeroed_page_costs_only_the_games_on_it(tmp_path, version):
    counts = zero_each_page(tmp_path, 300, version)
    assert counts["pages that cost no game"] > 5
    assert counts["games lost in all"] >= 300


def test_pages_read_as_sqlite_reads_them_also_where_a_game_spills_over_several(home, player):
    for points in (0, 480, 500, 1000, 5000):
        begin(player)
        player.record.path += [Point(0, -n, n) for n in range(points)]
        win(player)
        player.new_game()
    player.close()
    loose = [cell for cell in pages.cells(home / "games.db") if cell.rowid]
    with closing(sqlite3.connect(home / "games.db")) as connection:
        stored = connection.execute("SELECT * FROM games").fetchall()
    assert sorted((cell.rowid, *cell.values[1:]) for cell in loose) == stored


def test_deleted_games_on_free_pages_stay_deleted_in_a_repair(home):
    path = store_format_1(home, 300)
    tables = {"games": "id", "layouts": "game", "moves": "game"}
    deletions = (f"DELETE FROM {table} WHERE {key} <= 290;" for table, key in tables.items())
    execute(path, f"PRAGMA secure_delete = OFF; {' '.join(deletions)}")
    zero_page(path, 3)
    Player(home).close()
    assert len(filed_games(path)) == 10


def replace_bytes(path, change):
    path.write_bytes(change(path.read_bytes()))


DAMAGE = {
    "noise": (lambda path: path.write_bytes(Random(1).randbytes(9000)), "No game could be read"),
    "text": (lambda path: path.write_text("hello"), "No game could be read"),
    "emptied": (lambda path: path.write_bytes(b""), "No game could be read"),
    "foreign": (
        lambda path: (path.unlink(), execute(path, "CREATE TABLE recipes (name)")),
        "No game could be read",
    ),
    "header": (lambda path: zero_page(path, 1), "Games rescued: 200. Games destroyed: 0."),
    "index": (lambda path: zero_page(path, 4), "Games rescued: 200. Games destroyed: 0."),
    "cut short": (lambda path: replace_bytes(path, lambda data: data[: 9 * PAGE]), "at least"),
    "mode": (
        lambda path: execute(path, "UPDATE games SET mode = 'x' WHERE id = 7"),
        "Games rescued: 199. Games destroyed: 1.",
    ),
    "time": (
        lambda path: execute(path, "UPDATE games SET time_ms = -1, result = 'won' WHERE id = 7"),
        "Games rescued: 199. Games destroyed: 1.",
    ),
}


@pytest.mark.parametrize(("damage", "told"), DAMAGE.values(), ids=DAMAGE)
def test_the_player_is_told_the_counts_and_where_the_untouched_original_is(home, damage, told):
    path = store_games(home, 200, played=4)
    with closing(Player(home)) as playing:
        begin(playing)
    damage(path)
    damaged = path.read_bytes()
    (home / "games-damaged-1.db").write_text("an earlier one")
    result = sweeper(home, "stats", "--json")
    assert (result.returncode, told in result.stderr, path.read_bytes()) == (0, True, damaged)
    assert "-1" not in result.stdout
    with Rig(home) as rig:
        rig.settle()
        assert told in rig.scene.text
        assert str(home / "games-damaged-2.db") in rig.scene.text
        assert rig.player.board == playing.board
        wins = [game.figures.time_ms for game in filed_games(path) if game.result == "won"]
        assert rig.player.best == (min(wins, default=None), len(wins))
    assert (home / "games-damaged-2.db").read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        ("UPDATE games SET mode = 'x' WHERE id = 1", 1),
        ("UPDATE games SET width = 1 << 40 WHERE id = 1", 1),
        ("UPDATE moves SET cell = 999 WHERE game = 1", 1),
        ("UPDATE moves SET ms = 'soon' WHERE game = 1", 1),
        ("DELETE FROM moves WHERE game = 1 AND number = 2", 1),
        ("DELETE FROM layouts WHERE game = 1", 1),
        ("UPDATE games SET openings = NULL WHERE id = 1", 0),
        ("UPDATE games SET time_ms = -1 WHERE id = 1", 0),
        ("UPDATE games SET result = NULL WHERE id = 1", 0),
        ("UPDATE desk SET value = 9999 WHERE key = 'cursor'", 0),
    ],
)
def test_a_senseless_value_in_format_1_costs_that_game_at_most(home, change, lost):
    path = store_format_1(home, 30)
    whole = past_games(home)
    execute(path, change)
    with closing(Player(home)) as player:
        assert (player.in_progress, player.best.best_ms) == (True, 1800)
    assert [damage[1:] for damage in player.store.take_repairs()] == [(29, 1, True)] * lost
    assert len(set(whole) - set(filed_games(path))) == lost


@pytest.mark.parametrize("make", [store_format_1, lambda home: store_games(home, 5)], ids="12")
def test_any_flipped_bytes_still_let_the_game_start_and_save(tmp_path, make):
    whole, rng = make(tmp_path / "whole").read_bytes(), Random(4)
    used = [place for place, byte in enumerate(whole) if byte]
    for attempt in range(extent(300, short=30)):
        data, home = bytearray(whole), tmp_path / str(attempt)
        for place in rng.sample(used, 3):
            data[place] = rng.randrange(256)
        home.mkdir()
        (home / "games.db").write_bytes(data)
        try:
            player = Player(home)
        except schema.UnknownFormatError:
            continue
        with closing(player):
            player.new_game()
            win(player)
        assert (player.store.error, player.store.history_error) == (None, None), attempt
        assert player.record.started_at in [g.started_at for g in filed_games(home / "games.db")]


def test_damage_met_in_play_is_repaired_and_the_open_list_follows(home):
    path = store_games(home, 200, played=4)
    with Rig(home) as rig:
        begin(rig.player)
        rig.settle()
        execute(path, "UPDATE games SET bbbv = 0 WHERE id = 3")
        rig.keys("g")
        statistics = rig.scene
        rig.settle(6)
        assert "Games destroyed: 1." in rig.scene.text
        assert (statistics.games.total, len(statistics.games.shown()) > 5) == (199, True)
        assert saved(home).board == rig.player.board


def test_damage_in_an_autosave_keeps_the_moves_before_it(home, player):
    begin(player)
    opened, mine = player.board, min(player.record.mines)
    for _ in range(3):
        player.flag(mine)
    player.close()
    (path,) = (home / "autosave").iterdir()
    replace_bytes(path, lambda data: data.replace(b"[[2,", b"[[3,", 1))
    damaged = path.read_bytes()
    with Rig(home) as rig:
        assert rig.player.board == opened
        assert str(path.with_suffix(".damaged")) in rig.scene.text
        rig.keys("return")
        rig.player.flag(mine)
        assert saved(home).board == rig.player.board
    assert path.with_suffix(".damaged").read_bytes() == damaged


def test_an_autosave_cut_anywhere_resumes_from_a_whole_move(home, player):
    win(player)
    player.close()
    (path,) = (home / "autosave").iterdir()
    data, moves = path.read_bytes(), player.record.moves
    (home / "games.db").unlink()  # which has the game whole
    for length in range(0, len(data), 7):
        path.write_bytes(data[:length])
        game = saved(home)
        assert game is None or game.record.moves == moves[: len(game.record.moves)]
    with closing(Player(home)) as again:
        assert (again.in_progress, again.store.take_repairs()) == (True, [])
        win(again)
        assert saved(home).board.state is State.WON


def fail(*_):
    raise TypeError("a slip of ours")


@pytest.mark.parametrize(
    ("make", "target", "name", "fault"),
    [
        (lambda home: store_games(home, 5), rows, "COLUMNS", f"zini, {rows.COLUMNS}"),
        (lambda home: store_games(home, 5), rows.GameRow, "of", fail),
        (store_format_1, format1, "_GAMES", "SELECT zini FROM games"),
        (store_format_1, rows.GameRow, "makes_sense", fail),
    ],
    ids=["wrong statement", "wrong code", "wrong migration", "crashing migration"],
)
def test_a_fault_of_our_own_sets_nothing_aside(home, monkeypatch, make, target, name, fault):
    path = make(home)
    before, games = path.read_bytes(), past_games(home)
    with monkeypatch.context() as patch:
        patch.setattr(target, name, fault)
        with closing(Player(home)) as player:
            win(player)
            for _ in range(5):
                pass_time(player, 1)
                settle(player)
            assert status_line(player.controller).detail.startswith("Cannot update the history")
    assert (list(home.glob("games*")), path.read_bytes()) == ([path], before)
    Player(home).close()
    assert filed_games(path)[:-1] == games


def test_a_history_that_will_not_open_is_left_alone_and_games_wait_for_it(home):
    (home / "games.db").mkdir(parents=True)
    with closing(Player(home)) as player:
        win(player)
        player.new_game()
    assert (player.store.error, bool(player.store.history_error)) == (None, True)
    (home / "games.db").rmdir()
    with closing(Store(home)) as store:
        assert store.scores.bests[Kind(BEGINNER)].won == 1


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\games.db"), "file:////server/share/games.db"),
        (PureWindowsPath(r"C:\100% #1\games.db"), "file:///C:/100%25 %231/games.db"),
        (PurePosixPath("/home/who?/games.db"), "file:///home/who%3F/games.db"),
    ],
)
def test_no_path_becomes_a_host_or_an_option(path, uri):
    assert database.uri(path) == uri


@needs_unix_names
@pytest.mark.skipif(sys.platform == "darwin", reason="APFS takes only names in UTF-8")
def test_a_folder_name_that_is_not_text_can_still_be_shown(tmp_path):
    home = tmp_path / "caf\udce9 家"
    store_games(home, 1).write_text("damage")
    with Rig(home) as rig:
        rig.settle()
        assert "games-damaged-1.db" in rig.scene.text
