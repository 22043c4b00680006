"""Writes games. What the disk refuses is kept in memory and written once it can be."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from sweeper.errors import SweeperError
from sweeper.record import Kind, Record
from sweeper.store import schema
from sweeper.store.archive import Best, Saved, connect_read_only, open_archive
from sweeper.store.lock import AlreadyRunningError, lock_folder
from sweeper.store.rows import (
    Ending,
    PendingGame,
    Written,
    already_written,
    delete_game,
    write_game,
)
from sweeper.store.schema import DamagedStoreError, Desk, NewerStoreError
from sweeper.store.syncer import Syncer, restart_log


class Store:
    """Holds the folder's lock from its creation to `close`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / schema.FILE_NAME
        self.error: str | None = None  # why saving fails
        self.set_aside: Path | None = None  # where a damaged store went
        self.saved: Saved | None = None
        self.bests: dict[Kind, Best] = {}
        self.dailies: dict[int, bool] = {}
        self._lock: int | None = None
        self._connection: sqlite3.Connection | None = None
        self._syncer: Syncer | None = None
        self._games: list[
            PendingGame
        ] = []  # those with something to write; the last is on the table
        self._desk = Desk()
        self._desk_written: dict[str, object] = {}
        self._damaged = False
        try:
            with suppress(OSError):  # reported by the first save
                self._take_lock()
            self._load()
        except SweeperError:
            self.close()
            raise

    def save(self, record: Record, desk: Desk, ending: Ending | None = None) -> None:
        """Makes `record` the game on the table. One transaction writes all that is new."""
        if not self._games or self._games[-1].record is not record:
            self._games.append(PendingGame(record, Written()))
        game = self._games[-1]
        game.ending = ending or game.ending
        self._desk = desk
        if not self.error:  # a backlog is not tried on every move, or play would slow down
            self.flush(at_rest=not record.started_at or ending is not None)

    def abandon(self, ending: Ending) -> None:
        """Ends the game on the table, in the transaction that saves the next one."""
        self._games[-1].ending = ending

    def holds(self, game_id: int) -> bool:
        """Whether that is the game on the table."""
        return self._games[-1].written.game_id == game_id

    def delete(self, game_id: int) -> None:
        """Removes a past game, and with it whatever record it held."""
        self.flush()
        if self.error or not self._connection:
            raise SweeperError(self.error)
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                delete_game(connection, game_id)
        except sqlite3.Error as error:
            raise SweeperError(self._explain(error)) from error
        with open_archive(self.folder) as archive:
            self.bests, self.dailies = archive.bests(), archive.dailies()

    def flush(self, at_rest: bool = False) -> None:
        try:
            try:
                self._write_all()
            except (sqlite3.Error, DamagedStoreError) as error:
                if not self._is_damage(error):
                    raise
                self._damaged = True
                self._disconnect()
                self._write_all()
        except (OSError, sqlite3.Error, SweeperError) as error:
            self.error = self._explain(error)
            self._disconnect()
        else:
            self.error = None
            if self._syncer:
                self._syncer.committed(at_rest)

    def close(self) -> None:
        if self.error:
            self.flush()
        if self._syncer:
            self._syncer.stop()
        if self._connection:
            self._connection.close()
        if self._lock is not None:
            os.close(self._lock)
        self._syncer = self._connection = self._lock = None

    def _is_damage(self, error: Exception) -> bool:
        # One byte of the header can declare a file read-only that the system says is not.
        read_only = getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY"
        return schema.is_damage(error) or (read_only and self._header_forbids_writing())

    def _header_forbids_writing(self) -> bool:
        self._disconnect()  # closing any descriptor of the file would drop SQLite's locks
        with self.path.open("rb") as file:
            return file.read(19)[18:] > b"\2"

    def _take_lock(self) -> None:
        if self._lock is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = lock_folder(self.folder)

    def _load(self) -> None:
        try:
            with open_archive(self.folder) as archive:
                self.saved, self.bests = archive.saved(), archive.bests()
                self.dailies = archive.dailies()
        except DamagedStoreError:
            self._damaged = True
        if self.saved:
            written = already_written(self.saved.game_id, self.saved.record)
            self._games.append(PendingGame(self.saved.record, written))
            self._desk = self.saved.desk

    def _connect(self) -> sqlite3.Connection:
        self._take_lock()
        if self._damaged:
            self._set_aside()
        connection = self._connection = sqlite3.connect(self.path, timeout=1, isolation_level=None)
        schema.version_of(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        schema.migrate(connection)
        restart_log(connection)
        self._syncer = Syncer(self.path)
        return connection

    def _disconnect(self) -> None:
        if self._syncer:
            self._syncer.stop()
        if self._connection:
            # The last writer to close folds the log into the store. A reader held open prevents
            # that, which leaves a damaged store as it was found.
            with (
                suppress(OSError, sqlite3.Error, DamagedStoreError),
                closing(connect_read_only(self.path)) as reader,
            ):
                reader.execute("PRAGMA user_version")
                self._connection.close()
            self._connection.close()
        self._syncer = self._connection = None

    def _set_aside(self) -> None:
        names = (self.folder / f"games-damaged-{number}.db" for number in count(1))
        target = next(name for name in names if not name.exists())
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{target}{suffix}")
        self.set_aside, self._damaged = target, False
        self._forget_what_is_written()

    def _restore(self, connection: sqlite3.Connection) -> None:
        """The file was deleted under the game. The open connection still reads all of it."""
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None
        self._take_lock()
        draft = self.path.with_suffix(".new")
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
        self._disconnect()
        for suffix in ("-wal", "-shm"):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        draft.replace(self.path)

    def _forget_what_is_written(self) -> None:
        self._desk_written = {}
        for game in self._games:
            game.written = Written()

    def _write_all(self) -> None:
        if not self.path.exists():
            if self._connection:
                self._restore(self._connection)
            else:
                self._forget_what_is_written()
        connection = self._connection or self._connect()
        if not self._games:
            return
        *past, current = self._games
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for game in past:
                if game.record.started_at:
                    write_game(connection, game)
                else:
                    delete_game(connection, game.written.game_id)
            written = write_game(connection, current)
            desk = {"game": written.game_id, **self._desk._asdict()}
            if not self._desk_written:  # drops whatever damage may have left there
                connection.execute("DELETE FROM desk")
            connection.executemany(
                "REPLACE INTO desk (key, value) VALUES (?, ?)",
                [item for item in desk.items() if item not in self._desk_written.items()],
            )
        current.written, self._games, self._desk_written = written, [current], desk

    def _explain(self, error: Exception) -> str:
        if isinstance(error, AlreadyRunningError | NewerStoreError):
            return str(error)
        code = getattr(error, "sqlite_errorname", "") or errno.errorcode.get(
            getattr(error, "errno", None) or 0, ""
        )
        if code in ("ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
            return "the disk is full"
        if code in ("EROFS", "EACCES") or code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
            return f"the folder is read-only ({self.folder})"
        if code in ("EEXIST", "ENOTDIR"):
            return f"a file is in the folder's place ({self.folder})"
        return str(getattr(error, "strerror", None) or error)
