"""Waits for the disk, so that play never does.

A commit in SQLite's write-ahead log is with the operating system at once, which is all that a
killed process needs. Surviving a power cut takes a sync, and that happens here.
"""

import os
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from sweeper.store.schema import VERSION

FOLD_ABOVE_BYTES = 2_000_000


def restart_log(connection: sqlite3.Connection) -> None:
    """The first write to an empty log syncs its header. This makes that write, so no move does."""
    connection.execute(f"PRAGMA user_version = {VERSION}")


class Syncer:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = Path(f"{path}-wal")
        self._wake = threading.Event()
        self._at_rest = False
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="store sync", daemon=True)
        self._thread.start()

    def committed(self, at_rest: bool) -> None:
        """Folding the log into the store holds up writers for one sync, so it waits for a rest."""
        self._at_rest = at_rest
        self._wake.set()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join()

    def _run(self) -> None:
        while self._wake.wait() and not self._stopping:
            self._wake.clear()
            # The commits are safe in the log, and a failing disk is reported by the next one.
            with suppress(OSError, sqlite3.Error):
                with self._log.open("r+b") as log:
                    os.fsync(log.fileno())
                if self._at_rest and self._log.stat().st_size > FOLD_ABOVE_BYTES:
                    self._fold()

    def _fold(self) -> None:
        with closing(sqlite3.connect(self._path, isolation_level=None)) as connection:
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA journal_size_limit = 0")
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            restart_log(connection)
