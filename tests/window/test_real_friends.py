"""A result goes from one real program to another by the desktop's clipboard."""

import json

from sweeper.arcade import codes
from tests.support.desktop import require, sweeper, wait_for


def status(home):
    return json.loads(sweeper(home, "status", "--json").stdout)["arcade"]


def test_a_copied_result_plays_the_same_run_in_another_home(desktop, tmp_path):
    def copied():
        game.keys("ctrl+c")
        return codes.MARK in desktop.run("xclip", "-o", "-selection", "clipboard")

    require("xclip")
    ada, bob = tmp_path / "ada", tmp_path / "bob"
    game = desktop.play(ada, "--arcade", "--seed", "7")
    game.wait_title("Arcade · Stage 1")
    game.keys(*["Up"] * 5, "f", *["Down"] * 5, "f")  # one of the two is closed
    wait_for(lambda: status(ada)["state"] == "playing")
    game.keys("n", "Return")
    wait_for(lambda: status(ada)["state"] == "over", seconds=10)
    wait_for(copied)
    friend = desktop.play(bob)
    friend.wait_board()
    friend.keys("ctrl+v")
    friend.wait_title("Arcade · Stage 1")
    sent, played = status(ada), wait_for(lambda: status(bob))
    assert played["code"] == sent["code"]
    assert played["rows"] == [row.replace("F", "#") for row in sent["rows"]]


def test_a_mistyped_code_is_refused_with_no_display(home):
    result = sweeper(home, "--code", "SWPR-4KX9GY-NM6J4P-97MT73-G7NXX", DISPLAY="")
    assert result.returncode == 2 and "mistyped" in result.stderr
