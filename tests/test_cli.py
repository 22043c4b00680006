import json

import pytest

from sweeper import __version__
from tests.desktop import sweeper
from tests.rig import pass_time, record_of


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_status_with_nothing_saved_shows_a_new_board_and_creates_nothing(home):
    none = {"best_ms": None, "won": 0}
    assert json.loads(sweeper(home, "status", "--json").stdout) == {
        "level": "beginner",
        "width": 9,
        "height": 9,
        "mines": 10,
        "state": "ready",
        "mines_left": 10,
        "elapsed_ms": 0,
        "cursor": [4, 4],
        "rows": ["#" * 9] * 9,
        "records": {"beginner": none, "intermediate": none, "expert": none},
    }
    assert not home.exists()


def test_status_reads_beside_a_running_game_and_changes_nothing(home, session):
    session.begin(record_of("*....", ".....", ".....", "...**", "...*."))
    session.open(20)
    pass_time(session, 1.5)
    for move, cell in [(session.flag, 0), (session.flag, 24), (session.open, 18)]:
        move(cell)
    report = json.loads(sweeper(home, "status", "--json").stdout)
    assert report["rows"] == ["F1000", "11000", "00122", "002!*", "002*x"]
    assert (report["state"], report["elapsed_ms"], report["cursor"]) == ("lost", 1500, [3, 3])
    session.close()
    before = files(home)
    assert "002!*" in sweeper(home, "status").stdout
    assert files(home) == before


def test_version(home):
    assert sweeper(home, "--version").stdout == f"sweeper {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--level hard", "'hard' is not beginner, intermediate, expert"),
        ("--seed x", "--seed"),
        ("--fullscreen --windowed", "not allowed with"),
        ("dance", "dance"),
        ("--level expert status", "put the command first"),
        ("status --yaml", "--yaml"),
    ],
)
def test_a_wrong_call_gets_one_line_and_exit_2(home, arguments, cause):
    result = sweeper(home, *arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_with_no_display_it_says_so_and_stores_nothing(home):
    result = sweeper(home, XDG_RUNTIME_DIR="")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "sweeper: no display to open a window on\n"
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 9x9 --mines 0", "takes 1 to 72 mines, not 0"),
        ("--size 9x9 --mines 73", "takes 1 to 72 mines, not 73"),
        ("--size 9x9 --mines 81", "takes 1 to 72 mines, not 81"),
        ("--size 4x9 --mines 3", "5 to 200 cells each way"),
        ("--size 201X9", "5 to 200 cells each way"),
        ("--size 999999999x999999999 --mines 5", "5 to 200 cells each way"),
        ("--size big --mines 5", "like 50x30"),
        ("--mines 5", "go together"),
    ],
)
def test_an_impossible_board_is_refused_with_the_range(home, arguments, cause):
    test_a_wrong_call_gets_one_line_and_exit_2(home, arguments, cause)
    assert not home.exists()
