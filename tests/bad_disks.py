"""Scenarios that need a process of their own: a private mount, or a preloaded library."""

import ctypes
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from sweeper.levels import BEGINNER, EXPERT
from sweeper.record import Kind
from sweeper.status import status
from sweeper.store.archive import open_archive
from sweeper.store.syncer import FOLD_ABOVE_BYTES
from tests.desktop import saved, wait_for
from tests.rig import begin, new_session, pass_time, win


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
    assert reason in status(session).detail, status(session)
    assert session.best.won == earlier_wins + 3
    mend()
    pass_time(session, 1.1)
    assert not status(session).warning, status(session)
    assert saved(home).board == session.board
    assert "dark" in (home / "settings.toml").read_text()
    with open_archive(home) as archive:
        assert archive.bests()[Kind(BEGINNER)] == session.best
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


def read_only_after_a_crash(home):
    mount(home, "size=2m")
    with closing(new_session(home.parent / "original")) as first:
        begin(first)
        for name in ("games.db", "games.db-wal"):
            shutil.copy(first.store.folder / name, home)
    mount(home, "remount,ro")
    session = new_session(home)
    assert session.board == first.board
    play_through_trouble(session, home, "is read-only", lambda: mount(home, "remount,rw"), 0)


def full_before_the_first_game(home):
    mount(home, "size=2m")
    fill(home)
    play_through_trouble(new_session(home), home, "the disk is full", (home / "filler").unlink, 0)


def slow(home):
    shim = ctypes.CDLL(None)
    waited = ctypes.c_int.in_dll(shim, "main_thread_syncs")
    others = ctypes.c_int.in_dll(shim, "other_syncs")
    session = new_session(home, difficulty=EXPERT)
    at_start, log = waited.value, home / "games.db-wal"
    assert at_start, "the library is not in effect"
    for _ in range(2):
        begin(session)
        while log.stat().st_size <= FOLD_ABOVE_BYTES:
            session.flag(min(session.record.mines))
        session.configure(clock=not session.settings.clock)
        win(session)
        wait_for(lambda: log.stat().st_size < 100_000, "the log to be folded in")
        session.new_game()
    assert (waited.value, others.value > 0) == (at_start, True)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
