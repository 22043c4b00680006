import json
import subprocess
import sys
from pathlib import Path

import pytest

from sweeper import __version__
from sweeper.levels import BEGINNER, EXPERT, Level
from tests.support.desktop import ROOT, SWEEPER, environment, sweeper
from tests.support.player import pass_time, record_of
from tests.support.solving import chances_of_winning, cleared_by_logic, logic_needed


def files(folder):
    return {path: path.is_dir() or path.read_bytes() for path in folder.rglob("*")}


def test_status_with_nothing_saved_shows_a_new_board_and_creates_nothing(home):
    none = {"best_ms": None, "won": 0}
    assert json.loads(sweeper(home, "status", "--json").stdout) == {
        "level": "beginner",
        "width": 9,
        "height": 9,
        "mines": 10,
        "mode": "classic",
        "practice": False,
        "state": "ready",
        "mines_left": 10,
        "elapsed_ms": 0,
        "cursor": [4, 4],
        "rows": ["#" * 9] * 9,
        "records": {"beginner": none, "intermediate": none, "expert": none},
        "arcade": None,
        "duel": None,
    }
    assert not home.exists()


def test_status_reads_beside_a_running_game_and_changes_nothing(home, player):
    player.begin(record_of("*....", ".....", ".....", "...**", "...*."))
    player.open(20)
    pass_time(player, 1.5)
    for move, cell in [(player.flag, 0), (player.flag, 24), (player.open, 18)]:
        move(cell)
    report = json.loads(sweeper(home, "status", "--json").stdout)
    assert report["rows"] == ["F1000", "11000", "00122", "002!*", "002*x"]
    assert (report["state"], report["elapsed_ms"], report["cursor"]) == ("lost", 1500, [3, 3])
    player.close()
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
        ("--level expert status", "--level"),
        ("status --yaml", "--yaml"),
    ],
)
def test_a_wrong_call_gets_one_line_and_exit_2(home, arguments, cause):
    result = sweeper(home, *arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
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


def test_deal_prints_repeatable_boards_that_logic_clears(home):
    command = ["deal", "--level", "expert", "--no-guess", "--seed", "5", "--count", "3", "--json"]
    output = sweeper(home, *command).stdout
    assert output == sweeper(home, *command).stdout
    boards = [json.loads(line) for line in output.splitlines()]
    assert [list(board) for board in boards] == [["width", "height", "start", "mines"]] * 3
    for board in boards:
        mines = {EXPERT.cell(*mine) for mine in board["mines"]}
        assert len(mines) == 99
        assert cleared_by_logic(EXPERT, EXPERT.cell(*board["start"]), mines)
    assert sweeper(home, "deal").stdout.count("*") == 10


def test_deal_takes_a_grade_but_not_for_a_classic_board(home):
    board = json.loads(sweeper(home, "deal", "--grade", "Hard", "--seed", 1, "--json").stdout)
    mines = {BEGINNER.cell(*place) for place in board["mines"]}
    assert logic_needed(BEGINNER, BEGINNER.cell(*board["start"]), mines)["longer"]
    refused = sweeper(home, "deal", "--classic", "--grade", "easy")
    assert (refused.returncode, "--classic" in refused.stderr) == (2, True)


def solve(home, data, *arguments):
    path = home.parent / "position.txt"
    path.write_bytes(data)
    return sweeper(home, "solve", path, *arguments)


@pytest.mark.parametrize(
    "data", [b"121\n#F#\n###\n", b"\xef\xbb\xbf\r\n1 2 1 \r\n# f #\r\n\r\n# # ?", b"121\n*x!\n###"]
)
def test_solve_gives_the_odds_however_the_file_was_saved(home, data):
    assert json.loads(solve(home, data, "--mines", 3, "--json").stdout) == {
        "odds": [[None] * 3, [1, 0, 1], [1 / 3] * 3],
        "safe": [[1, 1]],
        "mines": [[0, 1], [2, 1]],
        "guess": None,
        "win_chance": None,
    }


def test_solve_gives_the_cell_to_guess_and_the_chance_of_winning(home):
    answer = json.loads(solve(home, b"1##\n###\n", "--mines", 2, "--json").stdout)
    chances = chances_of_winning(Level(3, 2, 2), b"1#####")
    x, y = answer["guess"]
    assert answer["win_chance"] == pytest.approx(chances[3 * y + x]) == max(chances.values())


def test_solve_prints_the_next_deduction(home):
    assert solve(home, b"01F\n011", "--mines", 1).stdout == "Nothing is left to open.\n"
    assert solve(home, b"F2F\n121\n0##", "--mines", 2).stdout.splitlines() == [
        "[1, 2] is safe.",
        "Marked: the 1 at [0, 1].",
        "The 1 already touches its mine. So its other cell is safe.",
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"###\n\n##\n", "line 3 has 2 cells, but a row has 3"),
        (b"###\n#9#\n", "line 2, column 2: '9'"),
        (b"4#\n##\n", "the 4 at [0, 0] is left with too few mines"),
        (b"1#2\n###\n1#0", "at ["),
        (b"###\n#3#\n###", "a total of 2"),
        (b"", "no position"),
        (b"#" * 201, "1 to 200"),
        (b"#" * 300_000, "limit of 200,000 bytes"),
    ],
    ids=range(8),
)
def test_solve_names_the_place_of_a_fault(home, data, cause):
    result = solve(home, data, "--mines", 2)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


def test_a_reader_that_has_had_enough_ends_it_quietly(home):
    command, pipe = [*SWEEPER, "deal", "--count", "99999"], subprocess.PIPE
    with subprocess.Popen(
        command, env=environment(home), cwd=ROOT, stdout=pipe, stderr=pipe
    ) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("command", ["stats", "deal --count 500"])
def test_a_full_disk_under_the_answer_is_one_line_and_no_crash(home, command):
    with Path("/dev/full").open("w") as full:
        streams = {"stdout": full, "stderr": subprocess.PIPE, "text": True}
        result = subprocess.run([*SWEEPER, *command.split()], cwd=ROOT, **streams)
    assert (result.returncode, home.exists()) == (1, False)
    assert result.stderr == "sweeper: cannot write the answer: the disk is full\n"


POSITION = "4x3x2\n01HH\n01HH\n01OH\nmade by hand\n"


@pytest.mark.parametrize("text", [POSITION, "\ufeff\r\n" + POSITION.lower().replace("\n", " \r\n")])
def test_solve_reads_a_mine_file_with_no_count_given(home, tmp_path, text):
    (path := tmp_path / "p.mine").write_bytes(text.encode())
    answer = json.loads(sweeper(home, "solve", path, "--json").stdout)
    assert (answer["safe"], answer["mines"]) == ([[2, 0], [2, 2]], [[2, 1]])


@pytest.mark.parametrize(("command", "name"), [("solve", "p.mine"), ("info", "r.rawvf")])
def test_text_in_another_encoding_is_named_as_such(home, tmp_path, command, name):
    (tmp_path / name).write_text(POSITION, "utf-16")
    assert "not UTF-8" in sweeper(home, command, tmp_path / name).stderr
