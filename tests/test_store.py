import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.kill_test import kill_often
from sweeper.errors import SweeperError
from sweeper.levels import BEGINNER
from sweeper.record import Kind
from sweeper.rules import Action, State
from sweeper.store import schema
from sweeper.store.archive import open_archive
from sweeper.store.lock import AlreadyRunningError
from sweeper.store.store import Store
from tests.bad_disks import build_slow_sync
from tests.conftest import require
from tests.desktop import ROOT, environment, saved, sweeper
from tests.rig import Rig, begin, new_session, pass_time, win

STORES = Path(__file__).parent / "stores"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def played_store(home):
    with closing(new_session(home)) as session:
        win(session)
        session.new_game()
        begin(session)
    return home / "games.db"


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from([*Action, "new", "restart"]), st.integers(0, 80))))
def test_whatever_is_played_the_store_holds_it(steps):
    with tempfile.TemporaryDirectory() as home:
        session = new_session(home)
        for step, cell in steps:
            pass_time(session, cell / 100)
            before = session.board
            if step == "new":
                session.new_game()
            elif step == "restart":
                session.close()
                session = new_session(home)
                assert session.board == before
            else:
                session.play(step, cell)
            assert saved(home).board == session.board
            assert saved(home).record.moves == session.record.moves
        session.close()


def test_a_few_dozen_kills_lose_nothing(home):
    counts = kill_often(home, 36)
    assert counts["kills"] == 36
    assert counts["wins stored"] > 0


def scenario(name, home, *prefix, **extra):
    home.mkdir()
    command = [*prefix, sys.executable, "-m", "tests.bad_disks", name, home]
    env = environment(home, **extra)
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stderr


@linux_only
@pytest.mark.parametrize(
    "trouble",
    [
        "full_in_play",
        "full_at_start",
        "full_before_the_first_game",
        "read_only",
        "read_only_after_a_crash",
    ],
)
def test_the_game_goes_on_says_why_and_saves_everything_later(home, trouble):
    require("unshare", "mount")
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this system allows no private mounts")
    assert scenario(trouble, home, "unshare", "-rm") == (0, "")


@linux_only
def test_play_never_waits_for_the_disk_to_sync(home, tmp_path):
    require("cc")
    assert scenario("slow", home, LD_PRELOAD=build_slow_sync(tmp_path)) == (0, "")


def test_a_home_that_is_a_file_is_named_and_mended(home):
    home.write_text("")
    with closing(new_session(home)) as session:
        begin(session)
        assert session.store.error == f"a file is in the folder's place ({home})"
        home.unlink()
        pass_time(session, 1.1)
        assert saved(home).board == session.board


DAMAGE = {
    "noise": lambda path: path.write_bytes(Random(1).randbytes(9000)),
    "text": lambda path: path.write_text("hello"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "zeroed": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(24576, b"\0")),
    "foreign": lambda path: (path.unlink(), execute(path, "CREATE TABLE recipes (name)")),
    "lost table": lambda path: execute(path, "DROP TABLE moves"),
    "lost layout": lambda path: execute(path, "DELETE FROM layouts"),
    "bad move": lambda path: execute(path, "UPDATE moves SET cell = 999"),
    "bad size": lambda path: execute(path, "UPDATE games SET width = 1 << 40"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_set_aside_untouched_and_the_player_told_where(home, damage):
    path = played_store(home)
    damage(path)
    damaged = path.read_bytes()
    (home / "games-damaged-1.db").write_text("an earlier one")
    result = sweeper(home, "status")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "is damaged" in result.stderr
    with Rig(home) as rig:
        assert str(home / "games-damaged-2.db") in rig.scene.text
        rig.keys("return", "return")
        assert saved(home).board.state is State.PLAYING
    assert (home / "games-damaged-2.db").read_bytes() == damaged


def test_any_flipped_bytes_still_let_the_game_start_and_save(tmp_path, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 1_800_000_000 * 10**9)  # the same file each run
    whole, rng = played_store(tmp_path / "whole").read_bytes(), Random(4)
    used = [place for place, byte in enumerate(whole) if byte]
    for attempt in range(300):
        data, home = bytearray(whole), tmp_path / str(attempt)
        for place in rng.sample(used, 3):
            data[place] = rng.randrange(256)
        home.mkdir()
        (home / "games.db").write_bytes(data)
        try:
            session = new_session(home)
        except schema.NewerStoreError:
            continue
        with closing(session):
            session.new_game()
            win(session)
            assert session.store.error is None, attempt
            assert saved(home).board == session.board, attempt


def crashed_copy(home, folder):
    """The files as a kill would leave them."""
    with closing(new_session(home)) as session:
        begin(session)
        return Path(shutil.copytree(home, folder))


def test_an_emptied_store_is_damage_and_its_log_is_kept(home, tmp_path):
    copy = crashed_copy(home, tmp_path / "copy")
    (copy / "games.db").write_bytes(b"")
    log = (copy / "games.db-wal").read_bytes()
    assert "is damaged" in sweeper(copy, "status").stderr
    new_session(copy).close()
    assert (copy / "games-damaged-1.db-wal").read_bytes() == log


def test_a_nonsense_cursor_costs_no_history(home):
    execute(played_store(home), "UPDATE desk SET value = 9999 WHERE key = 'cursor'")
    with closing(new_session(home)) as session:
        assert (session.cursor, session.best.won, session.in_progress) == (40, 1, True)


@pytest.mark.parametrize("delete", [shutil.rmtree, lambda home: (home / "games.db").unlink()])
def test_a_store_deleted_during_play_is_written_again_whole(home, session, delete):
    win(session)
    session.new_game()
    delete(home)
    begin(session)
    assert saved(home).board == session.board
    with open_archive(home) as archive:
        assert archive.bests()[Kind(BEGINNER)].won == 1


def test_leaving_asks_first_while_the_game_cannot_be_saved(home):
    home.write_text("")
    with Rig(home) as rig:
        rig.keys("return", "escape")
        assert (rig.app.running, rig.scene.title) == (True, "Leave without saving?")
        rig.keys("return")
        assert not rig.app.running


def test_a_folder_name_that_is_not_text_can_still_be_shown(tmp_path):
    home = tmp_path / "caf\udce9 家"
    played_store(home).write_text("damage")
    with Rig(home) as rig:
        assert "games-damaged-1.db" in rig.scene.text


def test_damage_met_in_play_keeps_the_game_in_progress(home, session):
    begin(session)
    execute(home / "games.db", "DROP TABLE moves")
    session.flag(min(session.record.mines))
    assert session.store.set_aside.exists()
    assert saved(home).board == session.board


def test_a_store_from_a_newer_version_is_never_changed(home):
    path = played_store(home)
    execute(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(SweeperError, match="newer Sweeper"):
        Store(home)
    assert "newer Sweeper" in sweeper(home, "status").stderr
    assert (list(home.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_store_of_each_format_opens_whole(home, version):
    home.mkdir()
    shutil.copy(STORES / f"{version}.db", home / "games.db")
    expected = json.loads((STORES / f"{version}.json").read_text())
    with closing(new_session(home)):
        assert json.loads(sweeper(home, "status", "--json").stdout) == expected["status"]
    with open_archive(home) as archive:
        games = range(1, len(expected["boards"]) + 1)
        assert [archive.record(each).last_board().rows for each in games] == expected["boards"]


def test_only_one_copy_plays(home, session):
    with pytest.raises(AlreadyRunningError):
        Store(home)
    win(session)
    session.close()
    with closing(Store(home)) as store:
        assert store.bests[Kind(BEGINNER)].won == 1
