"""The window that shows while the start waits for an upgrade."""

import sys

from tests.support.desktop import Game, saved, wait_for
from tests.support.history import HALTED_UPGRADE, filed_games, store_format_1


def halted_halfway(desktop, home):
    process = desktop.launch(home, command=[sys.executable, "-c", HALTED_UPGRADE])
    game = Game(desktop, process, home)
    game.wait_title("Preparing your history: 50%")
    return game


def test_it_can_be_closed_and_nothing_has_changed(make_desktop, home):
    before = store_format_1(home).read_bytes()
    assert halted_halfway(make_desktop(), home).leave() == ""
    assert {path.name: path.read_bytes() for path in home.glob("games*")} == {"games.db": before}


def test_the_game_takes_its_place_and_no_key_pressed_meanwhile_is_a_move(make_desktop, home):
    store_format_1(home)
    desktop, before = make_desktop(), saved(home)
    game = halted_halfway(desktop, home)
    game.keys("Left", "f", "n")
    (home / "go on").touch()
    wait_for(lambda: "— Sweeper" in Game(desktop, game.process, home).title(), "the game")
    assert len(desktop.windows_of(game.process)) == 1
    game.process.terminate()
    assert game.ended() == ""
    assert (saved(home).board, len(filed_games(home / "games.db"))) == (before.board, 3)
