"""Players' names in other programs' files: a stranger's never passes for the player's own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sweeper.formats import WRITERS, decode
from sweeper.store import database, entry_table, names, rows
from sweeper.store.history import History
from sweeper.store.reading import read_store
from tests.store.test_conflicts import accept_every_offer
from tests.support.builders import FILES, NAME
from tests.support.desktop import sweeper
from tests.support.history import filed_games
from tests.support.rig import Rig

MINE, THEIRS, MARKS = "Ёжик".encode("cp1251"), "Заяц".encode("cp1251"), "\ufffd" * 4


def signed(file, name):
    """That file under another name, filled up to the same length."""
    old = NAME.encode() if NAME.encode() in FILES[file] else NAME.encode("gbk")
    return FILES[file].replace(old, name.rjust(len(old), b"x"))


def write(path, name, seconds):
    text = FILES["text.rawvf"].replace(NAME.encode(), name)
    path.write_bytes(text.replace(b"1.90 lr", b"%d lr" % seconds).replace(b"Time: 1.9\n", b""))
    return path


def best_ms(home):
    summaries = json.loads(sweeper(home, "stats", "--json").stdout)
    return next(each["best_ms"] for name, each in summaries.items() if "imported" in name)


def own_names(home):
    return read_store(home, History.own_names).answer


@pytest.mark.parametrize("file", FILES)
def test_different_bytes_stay_different_names_also_when_stored_and_exported(file):
    # GB18030 has no letter for some of these, and reads others as letters for private use.
    spellings = [word.encode("cp1251") for word in ("Ёжик", "Заяц", "юра", "эра", "яя", "яЯ")]
    replays = [decode(signed(file, each), Path(file).suffix) for each in spellings]
    stored = [rows.GameRow.imported(replay).player for replay in replays]
    assert len(set(stored)) == len(spellings)
    for extension in (".evf", ".rawvf"):
        again = [decode(WRITERS[extension](each), extension) for each in replays]
        assert [replay.origin.player for replay in again] == stored


def test_a_strangers_time_is_not_my_best_and_as_me_lists_what_it_takes(home, tmp_path):
    mine = write(tmp_path / "mine.rawvf", MINE, 9)
    printed = sweeper(home, "import", "--as-me", mine, mine).stdout
    assert printed.endswith("These names become yours:\n  \\xa8\\xe6\\xe8\\xea (1 game)\n")
    sweeper(home, "import", write(tmp_path / "theirs.rawvf", THEIRS, 2))
    assert best_ms(home) == 9000
    assert "yours" not in sweeper(home, "import", "--as-me", mine).stdout


def test_a_claim_of_no_name_takes_in_no_later_import(home, tmp_path):
    sweeper(home, "import", "--as-me", mine := write(tmp_path / "mine.rawvf", b"", 9))
    sweeper(home, "import", mine, write(tmp_path / "theirs.rawvf", b"", 2))
    assert best_ms(home) == 9000
    printed = sweeper(home, "import", "--as-me", tmp_path / "theirs.rawvf").stdout
    assert printed.endswith("These names become yours:\n  No name #2 (1 game)\n")
    sweeper(home, "import", write(tmp_path / "third.rawvf", b"", 3))
    assert best_ms(home) == 2000
    assert len(read_store(home, History.players).answer.keys() - own_names(home)) == 1
    assert {game.origin.player for game in filed_games(home / "games.db")} == {""}


@pytest.mark.parametrize("claims_here", [True, False])
@pytest.mark.parametrize("as_a_conflicted_copy", [True, False])
def test_a_claim_of_no_name_takes_in_no_games_of_another_history(
    home, tmp_path, claims_here, as_a_conflicted_copy
):
    other = tmp_path / "other"
    claiming, not_claiming = (home, other) if claims_here else (other, home)
    shared, mine, theirs = (write(tmp_path / f"{s}.rawvf", b"", s) for s in (8, 9, 2))
    sweeper(claiming, "import", "--as-me", shared, mine)
    sweeper(not_claiming, "import", shared, theirs)
    for _ in range(2):
        if as_a_conflicted_copy:
            shutil.copy(other / "games.db", home / "games 2.db")
            accept_every_offer(home)
        else:
            sweeper(home, "import", other / "games.db")
        games = read_store(home, History.players).answer
        assert (games, own_names(home)) == ({"": 2, f"{rows.UNNAMED}2": 1}, {""})
        assert best_ms(home) == 8000


def disown_the_nameless(home):
    with database.writing(home / "games.db", 5) as connection:
        entry_table.add(connection, [names.answer("", False, 2**50)])


@pytest.mark.parametrize("step", [1, -1], ids=["here first", "there first"])
def test_disowning_other_nameless_games_takes_no_claim_away(home, tmp_path, step):
    sweeper(home, "import", "--as-me", write(tmp_path / "mine.rawvf", b"", 9))
    sweeper(other := tmp_path / "other", "import", write(tmp_path / "theirs.rawvf", b"", 2))
    disown_the_nameless(other)
    for target, source in [(home, other), (other, home)][::step]:
        sweeper(target, "import", source / "games.db")
        assert sorted(read_store(target, History.players).answer.values()) == [1, 1]
        assert best_ms(target) == 9000


@pytest.mark.parametrize("step", [1, -1], ids=["here first", "there first"])
def test_disowning_the_same_nameless_games_reaches_both_histories(home, tmp_path, step):
    sweeper(home, "import", "--as-me", write(tmp_path / "mine.rawvf", b"", 9))
    sweeper(other := tmp_path / "other", "import", home / "games.db")
    disown_the_nameless(other)
    for target, source in [(home, other), (other, home)][::step]:
        sweeper(target, "import", source / "games.db")
        assert not own_names(target)


@pytest.mark.parametrize("has_claimed", [False, True])
@pytest.mark.parametrize("in_a_backup", [False, True])
def test_as_me_takes_no_nameless_games_of_earlier_imports(home, tmp_path, has_claimed, in_a_backup):
    if has_claimed:
        sweeper(home, "import", "--as-me", write(tmp_path / "first.rawvf", b"", 9))
    sweeper(home, "import", write(tmp_path / "theirs.rawvf", b"", 3))
    sweeper(other := tmp_path / "other", "import", mine := write(tmp_path / "mine.rawvf", b"", 7))
    sweeper(home, "import", "--as-me", other / "games.db" if in_a_backup else mine)
    assert best_ms(home) == 7000
    sweeper(other, "import", home / "games.db")
    assert best_ms(other) == 7000, "the claim travels back"


def test_as_me_claims_a_backups_nameless_games_under_the_name_that_they_get(home, tmp_path):
    sweeper(home, "import", "--as-me", write(tmp_path / "mine.rawvf", b"", 9))
    sweeper(other := tmp_path / "other", "import", write(tmp_path / "more.rawvf", b"", 2))
    sweeper(home, "import", "--as-me", other / "games.db")
    assert best_ms(home) == 2000


def test_a_backup_lists_the_names_that_it_makes_mine(home, tmp_path):
    other = tmp_path / "other"
    sweeper(other, "import", "--as-me", write(tmp_path / "bo.rawvf", b"Bo", 2))
    sweeper(home, "import", write(tmp_path / "again.rawvf", b"Bo", 3))
    printed = sweeper(home, "import", other / "games.db").stdout
    assert printed.endswith("These names become yours:\n  Bo (2 games)\n")
    assert "yours" not in sweeper(home, "import", other / "games.db").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "taken"), [("y\n", {"Bo"}), ("\n", set()), ("\x04", set())])
def test_in_a_terminal_as_me_shows_the_names_before_they_count(home, tmp_path, answer, taken):
    import pty

    ours, theirs = pty.openpty()
    words = ["-m", "sweeper", "import", "--as-me", write(tmp_path / "a.rawvf", b"Bo", 9)]
    with (
        subprocess.Popen([sys.executable, *words], stdin=theirs, stdout=theirs) as process,
        os.fdopen(ours, "r+b", buffering=0) as terminal,
    ):
        os.close(theirs)  # so that a read ends when the command does
        shown = b""
        while b"Type y" not in shown:
            shown += terminal.read(1000)
        assert (b"Bo (1 game)" in shown, own_names(home)) == (True, set())
        terminal.write(answer.encode())
        assert process.wait() == 0
    assert own_names(home) == taken


@pytest.fixture
def mixed_up(home, tmp_path):
    """Two players' files, and a home that has both under the same claimed replacement marks."""
    (folder := tmp_path / "replays").mkdir()
    write(folder / "mine.rawvf", MINE, 9)
    write(folder / "theirs.rawvf", THEIRS, 2)
    sweeper(home, "import", folder)
    with database.writing(home / "games.db", 5) as connection:
        for row in list(rows.select(connection, "", ())):
            rows.rewrite(connection, row.key, row._replace(player=MARKS))
        entry_table.add(connection, [names.answer(MARKS, True, 1)])
    return folder


def test_a_claim_of_replacement_marks_takes_in_no_further_game(home, tmp_path, mixed_up):
    (tmp_path / "new").mkdir()
    for seconds, name in enumerate((THEIRS, MARKS.encode()), 3):
        write(tmp_path / "new" / f"{seconds}.rawvf", name, seconds)
    sweeper(home, "import", tmp_path / "new")
    assert read_store(home, History.players).answer[MARKS] == 2


def test_importing_again_parts_the_names_that_were_stored_as_replacement_marks(home, mixed_up):
    sweeper(home, "backup", backup := mixed_up.with_name("before.db"))
    assert best_ms(home) == 2000
    assert "restored: 2. Check your names" in sweeper(home, "import", mixed_up).stderr
    sweeper(home, "import", "--as-me", mixed_up / "mine.rawvf")
    sweeper(home, "import", backup)
    assert (best_ms(home), len(filed_games(home / "games.db"))) == (9000, 2)


def test_the_window_asks_for_the_restored_names(home, mixed_up):
    with Rig(home) as rig:
        rig.app.screens.files.take_drop([mixed_up])
        rig.keys("return")
        while rig.scene.is_running:
            rig.settle()
        assert "restored: 2" in rig.scene.rows()[0].note
        rig.keys("return")
        assert [(row.note, row.on) for row in rig.scene.rows()[-2:]] == [("1 game", False)] * 2
