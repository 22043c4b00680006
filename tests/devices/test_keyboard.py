"""The real program under the keyboard layouts that players have."""

import pytest

from sweeper.rules import Action
from sweeper.settings.file import SettingsFile
from tests.support.desktop import after_moves, require

# X key codes of the physical keys that a player would press on each layout.
US = {"h": 43, "j": 44, "k": 45, "l": 46, "f": 41, "r": 27, "t": 28, "p": 33, "n": 57, "d": 40}

LAYOUTS = {
    "us": US | {"/": 61, "q": 24},
    "de": US | {"/": "50+16", "q": 24},
    "fr": US | {"/": "50+60", "q": 38},
    "ru": US | {"/": "50+51", "q": 24},
}


@pytest.mark.parametrize("caps_lock", [False, True], ids=["", "caps lock"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_key_works_on_each_layout(make_desktop, home, layout, caps_lock):
    require("setxkbmap")
    desktop, key = make_desktop(), LAYOUTS[layout]
    desktop.run("setxkbmap", layout)
    game = desktop.play(home, "--seed", 3)
    game.keys(*["Caps_Lock"] * caps_lock, *(key[each] for each in "h/kflljj/khr"))
    moves = [move[:2] for move in after_moves(game, 4).record.moves]
    assert moves == [(Action.FLAG, 39), (Action.FLAG, 30), (Action.FLAG, 50), (Action.OPEN, 40)]
    for letter in "pnd":
        game.keys(key[letter])
        game.wait_title("Paused")
        game.keys(key["p"] if letter == "p" else "Escape")
        game.wait_title("mines left")
    game.keys(key["t"])
    game.open_a_list(f"37+{key['k']}")
    game.keys(key["t"], key["h"], 26, 58 if layout != "fr" else 47)
    game.keys("Return", f"37+{key['q']}")
    assert game.ended() == ""
    settings = SettingsFile(home / "settings.toml").values
    assert (settings.clock, settings.theme) == (False, "dark")


NAME_KEYS = """
from sweeper.devices.sdl import start_video
start_video()
from sweeper.settings.options import Settings
from sweeper.settings.commands import Command
from sweeper.devices.reader import InputReader
keys = InputReader(Settings(key_preset="wasd"), None, bool).bindings.keys
cluster = "".join(keys[Command[name]][0] for name in ("UP", "LEFT", "DOWN", "RIGHT"))
print(InputReader(Settings(), None, bool).bindings.keys[Command.FLAG][0], cluster)
"""


@pytest.mark.parametrize(
    ("layout", "name"), [("us", "/ WASD"), ("de", "F WASD"), ("fr", "F ZQSD"), ("ru", "F WASD")]
)
def test_the_line_of_keys_names_keys_that_exist(make_desktop, layout, name):
    require("setxkbmap")
    desktop = make_desktop()
    desktop.run("setxkbmap", layout)
    assert desktop.python(NAME_KEYS) == name


def test_the_keypad_moves_with_and_without_num_lock(make_desktop, home):
    game = make_desktop().play(home, "--seed", 3)
    game.keys(80, 83, "f", "Num_Lock", 88, 88, 85, 85, "f")  # its 8, 4, 2 and 6
    assert [move.cell for move in after_moves(game, 2).record.moves] == [30, 50]


def test_a_text_field_takes_cyrillic(make_desktop, home, tmp_path):
    require("setxkbmap")
    desktop = make_desktop()
    desktop.run("setxkbmap", "ru")
    (home / "exports").mkdir(parents=True)
    for name, side in (("l.mbf", 6), ("д.mbf", 7)):
        (home / "exports" / name).write_bytes(bytes([side, side, 0, 1, 0, 0]))
    game = desktop.play(home, HOME=str(tmp_path))
    game.open_a_list("37+32")  # Ctrl+O
    game.keys(US["l"], "Return")
    assert game.wait_saved(lambda saved: saved.board.level.width < 9).board.level.width == 7
