"""Scenarios that need a process of their own: a private mount, or a preloaded library."""

import ctypes
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from sweeper.control.duel.saver import read_duels
from sweeper.control.status_line import status_line
from sweeper.levels import EXPERT, Level
from sweeper.rules import CLOSED
from tests.support.desktop import saved
from tests.support.duel import find, match_of
from tests.support.history import filed_games, store_format_1
from tests.support.player import Player, begin, closed_safe, pass_time, settle, win


def build_slow_sync(folder):
    library = Path(folder) / "slow_sync.so"
    source = Path(__file__).with_name("slow_sync.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
    return str(library)


def mount(folder, options):
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", folder], check=True)


def fill(folder):
    with suppress(OSError), (folder / "filler").open("wb", buffering=0) as file:
        while True:
            file.write(bytes(1024))


def play_through_trouble(player, home, reason, mend, earlier_wins):
    for _ in range(3):
        win(player)
        player.new_game()
    begin(player)
    player.controller.configure(theme="dark")
    pass_time(player, 2)
    assert reason in status_line(player.controller).detail, status_line(player.controller)
    assert player.best.won == earlier_wins + 3
    mend()
    for _ in range(3):
        pass_time(player, 1.1)
        settle(player)
    assert not status_line(player.controller).warning, status_line(player.controller)
    assert saved(home).board == player.board
    assert "dark" in (home / "settings.toml").read_text()
    wins = [game for game in filed_games(home / "games.db") if game.result == "won"]
    assert len(wins) == player.best.won == earlier_wins + 3
    assert not list(home.glob("*damaged*"))


def full_in_play(home):
    mount(home, "size=2m")
    player = Player(home)
    win(player)
    player.new_game()
    fill(home)
    play_through_trouble(player, home, "the disk is full", (home / "filler").unlink, 1)


def full_in_a_duel(home):
    mount(home, "size=2m")
    player = Player(home)
    find(player, match := match_of(player), 2)
    settle(player)
    fill(home)
    find(player, match, 24)
    match.offer_next()
    pass_time(player, 2)
    assert "the disk is full" in status_line(player.controller).detail
    (home / "filler").unlink()
    for _ in range(3):
        pass_time(player, 1.1)
        settle(player)
    assert not status_line(player.controller).warning
    player.close()
    assert read_duels(Player(home).store) == (match.saved, match.results)
    assert list(match.results.values()) == ["hard won"]


def troubled_from_the_start(home, cause, reason, mend):
    mount(home, "size=2m")
    with closing(Player(home)) as first:
        win(first)
        first.new_game()
        begin(first)
    cause()
    Player(home).close()  # what a failed start leaves must not stop the next
    player = Player(home)
    assert player.board == first.board
    play_through_trouble(player, home, reason, mend, 1)


def full_at_start(home):
    troubled_from_the_start(home, lambda: fill(home), "the disk is full", (home / "filler").unlink)


def read_only(home):
    troubled_from_the_start(
        home, lambda: mount(home, "remount,ro"), "is read-only", lambda: mount(home, "remount,rw")
    )


def format_1_in_trouble(home, cause, reason, mend):
    mount(home, "size=2m")
    store_format_1(home, fixture="1-crashed")
    board = saved(home).board
    cause()
    player = Player(home)
    assert player.board == board
    play_through_trouble(player, home, reason, mend, 2)


def read_only_before_the_upgrade(home):
    format_1_in_trouble(
        home, lambda: mount(home, "remount,ro"), "is read-only", lambda: mount(home, "remount,rw")
    )


def full_before_the_upgrade(home):
    format_1_in_trouble(home, lambda: fill(home), "the disk is full", (home / "filler").unlink)


def a_long_game_on_a_small_disk(home):
    mount(home, "size=6m")
    with closing(Player(home, difficulty=Level(200, 200, 8000))) as player:
        begin(player)
        for cell in closed_safe(player.record, player.board):
            player.move_cursor(cell)
            player.controller.saver.save()
            if player.board.view[cell] == CLOSED:
                player.open(cell)
    assert (player.store.error, player.store.history_error) == (None, None)
    assert len(player.record.moves) > 15_000
    assert [game.result for game in filed_games(home / "games.db")] == ["won"]
    assert shutil.disk_usage(home).used < 2_000_000


def full_before_the_first_game(home):
    mount(home, "size=2m")
    fill(home)
    play_through_trouble(Player(home), home, "the disk is full", (home / "filler").unlink, 0)


def slow(home):
    shim = ctypes.CDLL(None)
    waited = ctypes.c_int.in_dll(shim, "main_thread_syncs")
    others = ctypes.c_int.in_dll(shim, "other_syncs")
    player = Player(home, difficulty=EXPERT)
    for _ in range(2):
        win(player)
        player.controller.configure(clock=not player.settings.clock)
        player.new_game()
        settle(player)
    assert len(filed_games(home / "games.db")) == 2
    assert (waited.value, others.value > 0) == (0, True)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
