"""Each mine that Lucky mode moves adds a layout to the autosave, which must not grow for ever."""

import sys
from contextlib import closing
from pathlib import Path

import pytest

from scripts.check_luck import cells_to_open
from sweeper.game.modes import Mode
from sweeper.levels import Level
from sweeper.store import disk
from sweeper.store.in_progress import autosave
from tests.support.disks.power_cuts import SyncedDisk
from tests.support.player import Player, settle

DENSE = Level(80, 80, 5800)


def begin(player):
    player.choose(difficulty=DENSE, mode=Mode.LUCKY)
    player.open(0)
    settle(player)


def open_a_forgiven_mine(player):
    mines = player.record.mines
    while player.record.mines == mines:
        player.open(cells_to_open(player.board, player.rng)[0])
        settle(player)
        assert player.in_progress


def test_it_stays_the_size_of_a_few_layouts(home):
    def size():
        return sum(path.stat().st_size for path in (home / autosave.FOLDER_NAME).iterdir())

    with closing(Player(home)) as player:
        begin(player)
        first = size()
        for _ in range(16):
            open_a_forgiven_mine(player)
            assert size() < 5 * first
    with closing(Player(home)) as later:
        assert (later.board, later.record.moves) == (player.board, player.record.moves)
        assert not later.store.waiting_games


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_an_outgrown_file_goes_only_once_its_successor_would_survive_a_power_cut(home, monkeypatch):
    def noting(path, **options):
        if path.suffix == ".game":
            synced.after_a_cut(cut := home.parent / f"cut-{len(cuts)}")
            (held,) = (game for game in autosave.load(home).games if game.path == path)
            others = [game for game in autosave.load(cut).games if game.path.name != path.name]
            cuts.append(any(len(game.record.moves) >= len(held.record.moves) for game in others))
        unlink(path, **options)

    with closing(Player(home)) as player:
        begin(player)
        synced, cuts, unlink = SyncedDisk(home), [], Path.unlink
        monkeypatch.setattr(disk, "sync", synced.sync)
        monkeypatch.setattr(Path, "unlink", noting)
        for _ in range(10):
            open_a_forgiven_mine(player)
        assert cuts and all(cuts)
