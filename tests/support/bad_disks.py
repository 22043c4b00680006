"""Scenarios that need a process of their own: a private mount, or a preloaded library."""

import ctypes
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from sweeper.levels import EXPERT, Level
from sweeper.play.status_line import status_line
from sweeper.rules import CLOSED
from tests.support.desktop import saved
from tests.support.history import filed_games, store_format_1
from tests.support.sessions import begin, closed_safe, new_session, pass_time, settle, win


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


def play_through_trouble(session, home, reason, mend, earlier_wins):
    for _ in range(3):
        win(session)
        session.new_game()
    begin(session)
    session.configure(theme="dark")
    pass_time(session, 2)
    assert reason in status_line(session).detail, status_line(session)
    assert session.best.won == earlier_wins + 3
    mend()
    for _ in range(3):
        pass_time(session, 1.1)
        settle(session)
    assert not status_line(session).warning, status_line(session)
    assert saved(home).board == session.board
    assert "dark" in (home / "settings.toml").read_text()
    wins = [game for game in filed_games(home / "games.db") if game.result == "won"]
    assert len(wins) == session.best.won == earlier_wins + 3
    assert not list(home.glob("*damaged*"))


def full_in_play(home):
    mount(home, "size=2m")
    session = new_session(home)
    win(session)
    session.new_game()
    fill(home)
    play_through_trouble(session, home, "the disk is full", (home / "filler").unlink, 1)


def troubled_from_the_start(home, cause, reason, mend):
    mount(home, "size=2m")
    with closing(new_session(home)) as first:
        win(first)
        first.new_game()
        begin(first)
    cause()
    new_session(home).close()  # what a failed start leaves must not stop the next
    session = new_session(home)
    assert session.board == first.board
    play_through_trouble(session, home, reason, mend, 1)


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
    session = new_session(home)
    assert session.board == board
    play_through_trouble(session, home, reason, mend, 2)


def read_only_before_the_upgrade(home):
    format_1_in_trouble(
        home, lambda: mount(home, "remount,ro"), "is read-only", lambda: mount(home, "remount,rw")
    )


def full_before_the_upgrade(home):
    format_1_in_trouble(home, lambda: fill(home), "the disk is full", (home / "filler").unlink)


def a_long_game_on_a_small_disk(home):
    mount(home, "size=6m")
    with closing(new_session(home, difficulty=Level(200, 200, 8000))) as session:
        begin(session)
        for cell in closed_safe(session.record, session.board):
            session.move_cursor(cell)
            session.remember()
            if session.board.view[cell] == CLOSED:
                session.open(cell)
    assert (session.store.error, session.store.history_error) == (None, None)
    assert len(session.record.moves) > 15_000
    assert [game.result for game in filed_games(home / "games.db")] == ["won"]
    assert shutil.disk_usage(home).used < 2_000_000


def full_before_the_first_game(home):
    mount(home, "size=2m")
    fill(home)
    play_through_trouble(new_session(home), home, "the disk is full", (home / "filler").unlink, 0)


def slow(home):
    shim = ctypes.CDLL(None)
    waited = ctypes.c_int.in_dll(shim, "main_thread_syncs")
    others = ctypes.c_int.in_dll(shim, "other_syncs")
    session = new_session(home, difficulty=EXPERT)
    for _ in range(2):
        win(session)
        session.configure(clock=not session.settings.clock)
        session.new_game()
        settle(session)
    assert len(filed_games(home / "games.db")) == 2
    assert (waited.value, others.value > 0) == (0, True)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
