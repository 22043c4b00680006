"""Whatever changes the meaning of the next input comes back with the game."""

import json
import shutil
import zlib
from contextlib import closing

import pytest

from sweeper.rules import FLAG
from sweeper.settings.commands import Command
from sweeper.store.saved import DamagedAutosave
from tests.support.player import TWO_MINES, Player, begin, record_of, win


@pytest.mark.parametrize("is_begun", [False, True])
def test_flag_mode_outlasts_a_crash(player, home, tmp_path, is_begun):
    player.begin(record_of(*TWO_MINES))
    if is_begun:
        player.open(6)
    player.controller.run(Command.FLAG_MODE)
    player.store.wait()
    shutil.copytree(home, tmp_path / "as the crash left it")
    with closing(Player(tmp_path / "as the crash left it")) as resumed:
        resumed.session.primary(0)
        assert resumed.board.view[0] == FLAG
        resumed.new_game()
        assert not resumed.session.flag_mode


def test_the_longest_state_fits_its_line(home):
    state = {"window_width": 99_999, "window_height": 99_999, "custom": "200x200/39991"}
    state["zooms"] = {f"200x200/3998{n}": 128 for n in range(10)}
    state["monitor"] = "-32768,-32768"
    with closing(Player(home)) as player:
        begin(player)
        saver = player.controller.saver
        longest = saver.state._replace(
            cursor=39_999, elapsed_ms=10**11, kind="200x200/39991 no-guess-easy", **state
        )
        player.store.save(player.record, longest)
        player.store.wait()
        assert next(home.glob("autosave/*.game")).read_bytes().index(b"\n") == 511


@pytest.mark.parametrize(
    "facts",
    [
        {"mode": "unheard of"},
        {"level": [9, 9]},
        {"level": [10**6, 10**6, 10]},
        {"moves": [[0, 5000, 1]]},
        {"moves": [[99, 1, 1]]},
        {"mines": "all"},
        {"result": "won"},
    ],
    ids=str,
)
def test_an_autosave_that_makes_no_sense_is_kept_and_reported(home, facts):
    with closing(Player(home)) as player:
        win(player)
        player.new_game()
        begin(player)
    (path,), text = home.glob("autosave/*.game"), json.dumps(facts).encode()
    path.write_bytes(spoilt := path.read_bytes() + b"%08x %b\n" % (zlib.crc32(text), text))
    with closing(Player(home)) as player:
        assert player.store.take_repairs() == [DamagedAutosave(path.with_suffix(".damaged"))]
        assert (player.best.won, path.with_suffix(".damaged").read_bytes()) == (1, spoilt)
