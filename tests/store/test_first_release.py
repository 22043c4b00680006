"""What a player of 1.0.0 has stored opens whole, in the window and by each command of then."""

import json
import shutil

import pytest

from tests.support.desktop import ROOT, sweeper

SETTINGS = """\
difficulty = "50x30/300"
no_guess = true
theme = "high-contrast"
reduced_motion = true
sound = true
volume = 33
clock = false
question_marks = true
click_chords = false
key_preset = "wasd"

[keys]
flag = ["Q", "Ctrl+F"]

[pad]
pause = ["LS"]
"""


@pytest.fixture
def old_home(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/stores/1.db", home / "games.db")
    (home / "settings.toml").write_text(SETTINGS)
    return home


def test_its_store_and_settings_open_in_the_window(old_home, make_desktop):
    before = json.loads(sweeper(old_home, "status", "--json").stdout)
    game = make_desktop().play(old_home)
    assert game.leave() == ""
    after = json.loads(sweeper(old_home, "status", "--json").stdout)
    assert (after["rows"], after["records"]) == (before["rows"], before["records"])
    assert any(record["won"] for record in after["records"].values())
    assert (old_home / "settings.toml").read_text() == SETTINGS


def test_each_command_runs(old_home):
    (position := old_home / "position.txt").write_text("1#\n##\n")
    for command in (
        "--version",
        "status",
        "deal --level expert --no-guess --seed 7 --count 2 --json",
        "deal --size 50x30 --mines 300 --classic",
        f"solve {position} --mines 1",
        f"solve {position} --mines 1 --json",
        "info last --json",
        *(f"convert last {old_home}/last.{kind} --force" for kind in ("evf", "rawvf", "mbf")),
        f"info {old_home}/last.evf",
        *("stats", "stats --json", "stats --csv"),
    ):
        result = sweeper(old_home, *command.split())
        assert (result.returncode, result.stderr) == (0, ""), command
