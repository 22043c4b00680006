"""What players stored with a release opens whole."""

import json
import sqlite3
import threading
from contextlib import closing

import pytest

from sweeper.base.errors import SweeperError
from sweeper.duel.saving import wins_and_losses
from sweeper.rules import State
from sweeper.store import database, rows, schema
from sweeper.store.history import History
from sweeper.store.repair.recovery import FORMATS, recover
from sweeper.store.store import Store
from tests.support.desktop import saved, sweeper
from tests.support.duel import match_of
from tests.support.history import (
    STORES,
    execute,
    filed_games,
    past_records,
    store_format_1,
    store_games,
)
from tests.support.player import Player, win


def install(home, fixture):
    (home / "autosave").mkdir(parents=True)
    for path in STORES.glob(f"{fixture}.*"):
        name = ("games" if path.suffix.startswith(".db") else "autosave/1") + path.suffix
        if path.suffix != ".json":
            (home / name).write_bytes(path.read_bytes())
    return json.loads((STORES / f"{fixture}.json").read_text())


@pytest.mark.parametrize("fixture", [*map(str, FORMATS), "1-crashed"])
def test_a_store_of_each_format_opens_whole(home, fixture):
    def check():
        status = json.loads(sweeper(home, "status", "--json").stdout)
        if fixture == "5":  # its run gains these keys, and has no code
            expected["status"]["arcade"] |= {"perks": [], "code": None, "choices": []}
        assert status == {"arcade": None, "duel": None} | expected["status"]
        records = [*past_records(home), saved(home).record]
        assert [record.last_board().rows for record in records] == expected["boards"]

    expected = install(home, fixture)
    originals = {path.name: path.read_bytes() for path in home.glob("games*")}
    check()
    assert {path.name: path.read_bytes() for path in home.glob("games*")} == originals
    with closing(Player(home)) as player:
        assert player.board.rows == expected["boards"][-1]
    check()
    assert len(filed_games(home / "games.db")) == len(expected["boards"]) - 1
    kept = {path.name.replace("-before-upgrade-1", ""): path for path in home.glob("games-*")}
    is_current = fixture == str(schema.VERSION)
    assert {name: path.read_bytes() for name, path in kept.items()} == (
        {} if is_current else originals
    )


def test_the_duel_of_format_6_goes_on_and_its_result_counts(home):
    expected = install(home, "6")["status"]["duel"]
    with closing(Player(home)) as player:
        match = match_of(player)
    assert (match.duel.rows, match.duel.scores, match.duel.turn) == (expected["rows"], (3, 0), 1)
    assert (match.saved.rival, wins_and_losses(match.results, "hard")) == ("friend", (1, 0))


@pytest.mark.parametrize("version", FORMATS)
def test_the_tables_of_a_released_format_are_never_edited(version):
    with database.unlocked(STORES / f"{version}.db") as connection:
        assert database.is_intact(connection, FORMATS[version].tables)


def test_format_5_is_played_and_read_while_the_worker_upgrades_it(home, monkeypatch):
    def slow_check(_):
        return may_finish.wait(10)

    install(home, "5")
    may_finish = threading.Event()
    monkeypatch.setattr(History, "is_whole", slow_check)
    with closing(Player(home)) as player:
        try:
            with player.store.history() as history:
                assert (player.in_progress, player.best.won, history.count()) == (True, 1, 4)
            assert schema.read_header(home / "games.db").version == 5
        finally:
            may_finish.set()
    assert schema.read_header(home / "games.db").is_current


@pytest.mark.parametrize("fixture", ["4", "5"])
def test_the_game_and_the_run_are_kept_as_the_earlier_release_left_them(home, fixture):
    def files(folder):
        return {path.name: path.read_bytes() for path in (home / folder).iterdir()}

    install(home, fixture)
    left = files("autosave")
    with closing(Player(home)) as player:
        win(player)
    assert files("autosave-before-upgrade-1") == left


def test_an_upgrade_tells_how_far_it_has_got(home):
    recover(store_format_1(home, 99), advance=(shares := []).append).close()
    assert (shares == sorted(shares), shares[0], round(shares[-1], 1)) == (True, 0, 1)


def test_the_upgrade_keeps_every_value_and_even_twins(home):
    path = store_format_1(home, 50)
    execute(path, "UPDATE games SET started_at = 5, day = 7, start = 3 WHERE id IN (4, 7)")
    execute(path, "UPDATE moves SET path = x'0000000100020003' WHERE game IN (4, 7)")
    described = "width, height, mine_count, mode, practice, start, day, started_at, result, time_ms"
    with closing(sqlite3.connect(path)) as old:
        figures = 'bbbv, bbbv_solved, openings, "left", "right", double'
        before = old.execute(f"SELECT {described}, {figures} FROM games WHERE id <= 50").fetchall()
        moves = old.execute("SELECT action, cell, ms FROM moves WHERE game = 4").fetchall()
    Player(home).close()
    with closing(sqlite3.connect(path)) as new:
        figures = "bbbv, bbbv_solved, openings, left_clicks, right_clicks, double_clicks"
        assert new.execute(f"SELECT {described}, {figures} FROM games").fetchall() == before
    first = past_records(home)[0]
    assert (first.moves, first.path) == (moves, [(1, 2, 3)] * len(moves))


def test_a_finished_game_on_the_table_of_format_1_stays_there_and_counts_once(home):
    execute(store_format_1(home), "DELETE FROM games WHERE id > 1; UPDATE desk SET value = 1")
    for _ in range(2):
        with closing(Player(home)) as player:
            assert (player.board.state, player.best.won) == (State.WON, 1)
        assert len(filed_games(home / "games.db")) == 1


def test_an_unopened_board_of_format_1_keeps_its_flags(home):
    script = """
        UPDATE games SET started_at = 0 WHERE id = 4;
        DELETE FROM layouts WHERE game = 4;
        DELETE FROM moves WHERE game = 4 AND number = 1;
        UPDATE moves SET action = 2, cell = 0 WHERE game = 4;
    """
    execute(store_format_1(home), script)
    with closing(Player(home)) as player:
        assert (player.board.rows[0], player.board.mines_left) == ("F########", 9)
        win(player)
    assert player.store.take_repairs() == []


def test_a_game_deleted_just_before_a_crash_of_format_1_stays_deleted(home, tmp_path):
    path = store_format_1(tmp_path / "running")
    with closing(sqlite3.connect(path)) as running:
        running.executescript("DELETE FROM games WHERE id = 2; DELETE FROM moves WHERE game = 2")
        home.mkdir()
        for name in ("games.db", "games.db-wal"):
            (home / name).write_bytes(path.with_name(name).read_bytes())
    Player(home).close()
    assert [game.result for game in filed_games(home / "games.db")] == ["won", "abandoned"]


def test_an_emptied_store_of_format_1_gives_what_its_log_holds(home):
    store_format_1(home, fixture="1-crashed").write_bytes(b"")
    with closing(Player(home)) as player:
        assert (player.in_progress, player.best.won) == (True, 2)
    kept = (home / "games-damaged-1.db-wal").read_bytes()
    assert kept == (STORES / "1-crashed.db-wal").read_bytes()


def test_a_store_from_a_newer_version_is_never_changed(home):
    path = store_games(home, 1)
    execute(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {each: each.read_bytes() for each in home.rglob("*.*")}
    with pytest.raises(SweeperError, match="newer Sweeper"):
        Store(home)
    assert "newer Sweeper" in sweeper(home, "status").stderr
    assert {each: each.read_bytes() for each in home.rglob("*.*")} == before


@pytest.mark.parametrize("version", [2, 3])
def test_a_format_that_was_never_released_is_left_alone(home, version):
    execute(path := store_games(home, 1), f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    with pytest.raises(SweeperError, match=f"format {version}, which this version cannot read"):
        Store(home)
    assert (path.read_bytes(), list(home.glob("games*"))) == (before, [path])


def test_a_game_of_format_1_is_known_again_and_claims_nothing_about_pauses(home):
    install(home, "1")
    Player(home).close()
    assert {record.paused_ms for record in past_records(home)} == {None}
    assert "Games added: 0." in sweeper(home, "import", STORES / "1.db").stdout


@pytest.mark.parametrize("fixture", ["4", "5"])
def test_an_upgrade_keeps_the_keys_of_games_and_every_entry(home, fixture):
    def content(path):
        with database.unlocked(path) as store:
            keys = store.execute("SELECT started_at, checksum FROM games").fetchall()
            return sorted(keys), store.execute("SELECT * FROM learning").fetchall()

    install(home, fixture)
    Player(home).close()
    assert schema.read_header(home / "games.db").is_current
    assert content(home / "games.db") == content(STORES / f"{fixture}.db")


@pytest.mark.parametrize(("evf_mode", "is_practice"), [(0, False), (7, True), (8, True)])
def test_an_imported_game_that_forgave_guesses_stops_counting(home, evf_mode, is_practice):
    install(home, "4")
    with database.writing(home / "games.db", 0) as connection:
        (row,) = rows.select(connection, "WHERE program NOT NULL", ())
        rows.rewrite(connection, row.key, row._replace(evf_mode=evf_mode, practice=0))
    Player(home).close()
    assert [g.practice for g in filed_games(home / "games.db") if g.origin] == [is_practice]
