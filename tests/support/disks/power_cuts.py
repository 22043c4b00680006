"""Simulates a power cut after every sync. Run with the library of `slow_sync.c` preloaded.

A file keeps the content that it had when it was last synced, and a folder the names that it had.
"""

import ctypes
import os
import stat
import sys
import threading
from contextlib import closing
from pathlib import Path

from tests.support.history import filed_games, store_format_1
from tests.support.player import Player, begin, closed_safe, lose, pass_time, win


class SyncedDisk:
    def __init__(self, root):
        self._root = self._identify(root)
        self._synced, self._lock = {}, threading.Lock()
        for path in [root, *root.rglob("*")]:
            self.sync(path)

    @staticmethod
    def _identify(path):
        # The descriptor is never closed, so that the system gives the number to no other file.
        status = os.fstat(os.open(path, os.O_PATH))
        return status.st_ino, stat.S_ISDIR(status.st_mode)

    def sync(self, path):
        identity = self._identify(path)
        if identity[1]:
            content = {}
            for entry in path.iterdir():
                try:
                    content[entry.name] = self._identify(entry)
                except FileNotFoundError:
                    continue
        else:
            content = path.read_bytes()
        with self._lock:
            self._synced[identity] = content

    def after_a_cut(self, target, identity=None):
        identity = identity or self._root
        if not identity[1]:
            target.write_bytes(self._synced.get(identity, b""))
            return
        target.mkdir()
        for name, entry in self._synced.get(identity, {}).items():
            self.after_a_cut(target / name, entry)


def main(root, start):
    home, cuts, finished = root / "disk" / "home", [], 0
    home.parent.mkdir()
    if start == "format-1":
        store_format_1(home, fixture="1-crashed")
        finished = 4
    at_first, disk, one_at_a_time = finished, SyncedDisk(home.parent), threading.Lock()

    @ctypes.CFUNCTYPE(None, ctypes.c_int)
    def on_sync(descriptor):
        with one_at_a_time:
            disk.sync(Path(f"/proc/self/fd/{descriptor}"))
            disk.after_a_cut(root / f"cut-{len(cuts)}")
            cuts.append(finished)

    shim = ctypes.CDLL(None)
    hook = ctypes.c_void_p.in_dll(shim, "on_sync")
    ctypes.c_int.in_dll(shim, "sync_microseconds").value = 0
    hook.value = ctypes.cast(on_sync, ctypes.c_void_p).value
    with closing(Player(home)) as player:
        for play in (win, lose, win, lose, win, win):
            if not player.in_progress:
                begin(player)
            player.open(closed_safe(player.record, player.board)[0])
            pass_time(player, 0.1)
            player.store.wait()  # no game is over in less time than the disk needs
            play(player)
            finished += 1
            player.new_game()
        begin(player)
    hook.value = None
    assert len(cuts) > 30, "the library is not in effect"
    for number, over in enumerate(cuts):
        cut = root / f"cut-{number}" / "home"
        with closing(Player(cut)) as again:
            assert (again.store.error, again.store.take_repairs()) == (None, []), number
        assert not list(cut.glob("*damaged*")), number
        assert max(over - 1, at_first) <= len(filed_games(cut / "games.db")) <= over + 1, number
    assert (len(filed_games(cut / "games.db")), again.board) == (finished, player.board)
    print(len(cuts), "power cuts")


if __name__ == "__main__":
    main(Path(sys.argv[2]), sys.argv[1])
