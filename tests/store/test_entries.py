"""The entries of progress, scores and names are kept, backed up and repaired with the games."""

import sqlite3
from contextlib import closing

import pytest

from sweeper.base.errors import SweeperError
from sweeper.control.lifecycle import check_saved
from sweeper.store.entry_table import Entry
from sweeper.store.schema import PAGE_BYTES
from tests.support.desktop import sweeper
from tests.support.history import execute
from tests.support.player import Player, win


def keep(home, *entries):
    with closing(Player(home)) as player:
        player.store.keep_entries(entries)


def entries_in(home):
    with closing(Player(home)) as player:
        player.store.flush()
        player.store.wait()
        return player.store.entries()


def test_a_backup_carries_it_and_an_import_keeps_the_later_of_two(home, tmp_path):
    other, backup = tmp_path / "other", tmp_path / "backup.db"
    keep(other, Entry("a", 5, "theirs"), Entry("b", 1, "theirs"), Entry("c", 1, "théirs"))
    keep(home, Entry("a", 2, "ours"), Entry("b", 3, "ours"))
    assert sweeper(other, "backup", backup).returncode == 0
    for _ in range(2):
        assert sweeper(home, "import", backup).returncode == 0
        assert [entry.value for entry in entries_in(home)] == ["theirs", "ours", "théirs"]


def test_it_waits_out_another_programs_lock_and_says_so_if_it_never_ends(home):
    keep(home)
    for is_released in (True, False):
        entry = Entry(f"released: {is_released}", 1, "")
        with closing(sqlite3.connect(home / "games.db")) as other:
            player = Player(home)
            player.store.wait()
            other.execute("BEGIN IMMEDIATE")
            player.store.keep_entries([entry])
            player.store.wait()
            assert entry in player.store.entries()
            if is_released:
                other.rollback()
            player.close()
        assert (entry in entries_in(home)) == is_released
    with pytest.raises(
        SweeperError, match="Learn, Arcade or Duel could not be saved: another program"
    ):
        check_saved(player.controller)


def test_damage_costs_only_the_entries_that_it_touches(home):
    with closing(Player(home)) as player:
        win(player)
    keep(home, *(Entry(f"drill {n:03}", 1, "x" * 100) for n in range(200)))
    execute(home / "games.db", "UPDATE learning SET value = 'y' WHERE key = 'drill 007'")
    assert len(entries_in(home)) == 199
    data = bytearray((home / "games.db").read_bytes())
    start = data.rindex(b"drill 150") // PAGE_BYTES * PAGE_BYTES
    data[start : start + PAGE_BYTES] = bytes(PAGE_BYTES)
    (home / "games.db").write_bytes(data)
    with closing(Player(home)) as player:
        player.store.flush()
        player.store.wait()
        (damage,) = player.store.take_repairs()
        assert (damage.saved, damage.lost) == (1, 0)
        assert 160 < len(player.store.entries()) < 199
