"""The store of a running game. A move costs one small write; all else happens on the worker."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from sweeper.clock import awake_seconds
from sweeper.errors import SweeperError
from sweeper.record import Record
from sweeper.store import autosave, database, rows, schema
from sweeper.store.autosave import Autosave
from sweeper.store.history import History
from sweeper.store.history_file import HistoryFile, is_ready
from sweeper.store.lock import FolderLock
from sweeper.store.rows import GameKey
from sweeper.store.saved import Damage, Desk, Ending, Imported, Records, Saved
from sweeper.store.schema import NewerStoreError
from sweeper.store.worker import Worker

T = TypeVar("T")
Failed = Callable[[str], object]  # is told why

CHORE_SECONDS = 0.9  # short enough to fall due on every tick of an idle front end


class Store:
    """Holds the folder's lock from its creation to `close`.

    A game is safe once its autosave is written. From there the worker files it in `games.db` when
    it is over, and only then removes the autosave. Filing a game twice changes nothing.
    """

    def __init__(self, folder: Path, now: Callable[[], float] = awake_seconds) -> None:
        self.folder = folder
        self.error: str | None = None  # why moves are not saved, and would be lost on leaving
        self.history_error: str | None = None  # why games wait in their autosaves
        self.revision = 0  # grows whenever the history may have changed
        self.damaged_autosaves: list[Path] = []  # copies of them, for the front end to report
        self._now, self._lock = now, FolderLock(folder)
        self._file = HistoryFile(folder / schema.FILE_NAME, now)
        self._filed_records = Records({}, {})
        self._filed: set[Autosave] = set()  # those that `_filed_records` counts
        self._filing_due, self._filing, self._failures = True, False, 0
        self._chores_due = self._retry_at = now() + CHORE_SECONDS
        try:
            self._games, self.saved = self._load()
        except SweeperError:
            self._file.close()
            self._lock.release()
            raise
        self._worker = Worker()

    @property
    def records(self) -> Records:
        records = self._filed_records
        for game in self._games:
            if game not in self._filed:
                records = records.including(game.record, game.ending)
        return records

    @property
    def repairs(self) -> list[Damage]:
        """For the front end to take and report."""
        return self._file.repairs

    @property
    def busy(self) -> bool:
        """Whether `tick` will soon have something to take in."""
        return self._worker.busy

    def save(self, record: Record, desk: Desk, ending: Ending | None = None) -> None:
        """Makes `record` the game on the table."""
        if not self._games or self._games[-1].record is not record:
            path = autosave.next_path(self.folder, self._games)
            self._games.append(Autosave(path, record, desk, None))
            self._filing_due = True
        self._games[-1].desk = desk
        if ending:
            self.end(ending)
        if not self.error:  # a backlog is not tried on every move, or play would slow down
            self.flush()

    def end(self, ending: Ending) -> None:
        """Ends the game on the table. The next save writes that."""
        self._games[-1].ending, self._filing_due = ending, True

    def flush(self) -> None:
        try:
            self._write_autosaves()
        except (OSError, SweeperError) as error:
            self.error = database.explain(error, self.folder)
            return
        self.error = None
        if self._filing_due and not self._filing:
            self._start_filing()

    def tick(self) -> None:
        """Takes in what the worker has done, notices changes from outside, and tries again."""
        self._worker.collect()
        if (now := self._now()) >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            if now >= self._retry_at and not self._filing:
                self._filing_due |= self._failures > 0 or self._file.is_unchecked
            self.flush()

    def wait(self) -> None:
        """Until the worker has done all that is under way."""
        self._worker.collect(wait=True)

    def close(self) -> None:
        if self._worker.running:
            self._filing_due |= self._failures > 0 or self._file.is_unchecked
            self._failures += 1  # there will be no second attempt, so the first one's error counts
            self.flush()
            self.wait()
            self._worker.stop()
            self._file.close()
            self._lock.release()

    @contextmanager
    def history(self) -> Iterator[History]:
        """Never waits, because it heeds no lock.

        So a write under way may look like damage here. Only the worker, which checks under a lock,
        decides about that, and `revision` grows when it is worth asking again.
        """
        try:
            path = self._file.path
            with database.unlocked(path) if os.path.exists(path) else _empty() as connection:
                if connection.execute("PRAGMA user_version").fetchone() != (schema.VERSION,):
                    raise SweeperError(self.history_error or "the history is being upgraded")
                yield History(connection)
        except (sqlite3.Error, schema.DamagedStoreError, UnicodeDecodeError) as error:
            if database.is_damage(error):
                self._file.distrust()
            raise SweeperError(
                self.history_error or database.explain(error, self.folder)
            ) from error

    def last_unfiled(self) -> Autosave | None:
        """The latest game that is over, if the history may not show it yet."""
        ended = [game for game in self._games if game.ending]
        return ended[-1] if ended and ended[-1] not in self._filed else None

    def delete(self, key: GameKey, failed: Failed) -> None:
        """Removes a past game, and with it whatever record it held."""

        def delete() -> None:
            with self._file.writing() as connection:
                rows.delete(connection, key)

        self._change_history(delete, lambda _: None, failed)

    def import_from(self, source: Path, done: Callable[[Imported], object], failed: Failed) -> None:
        from sweeper.store.transfer import merge, read_source  # slow to import, and seldom needed

        def merge_source() -> Imported:
            with closing(read_source(source)) as games:
                return merge(games, self._file.writing)

        self._change_history(merge_source, done, failed)

    def back_up(self, target: Path, done: Callable[[int], object], failed: Failed) -> None:
        """Works while nothing can be saved here, too. `done` is told the number of games."""
        from sweeper.store.transfer import back_up

        task = partial(back_up, self._file.path, autosave.ended_rows(self._games), target, False)
        self._worker.submit(task, lambda result: done(result[0]), self._explained(failed))

    def _load(self) -> tuple[list[Autosave], Saved | None]:
        with suppress(OSError):  # reported by the first save
            self._lock.take()
        try:
            found = autosave.load(self.folder)
        except OSError as error:
            raise SweeperError(f"cannot read {error.filename}: {error.strerror}") from error
        self._tidy(found)
        try:
            from_format_1 = self._read_history(found.games)
        except NewerStoreError:
            raise
        except Exception as error:  # whatever it is, the file stays as it is and play goes on
            self.history_error, from_format_1 = database.explain(error, self.folder), None
        if from_format_1 and found.gives_way_to(from_format_1):
            path = autosave.next_path(self.folder, found.games)
            record, _, desk, ending = from_format_1
            found.games.append(Autosave(path, record, desk, ending))
            self._filed.update(found.games[-1:] if ending else ())
            return found.games, from_format_1
        return found.games, found.saved

    def _tidy(self, found: autosave.Found) -> None:
        with suppress(OSError):
            for path in found.damaged:
                shutil.copy(path, kept := path.with_suffix(".damaged"))
                self.damaged_autosaves.append(kept)
            for path in found.unusable:
                path.unlink()

    def _read_history(self, games: list[Autosave]) -> Saved | None:
        """Reads the records without writing anything, and gives format 1's game on the table."""

        def take_records(history: History) -> None:
            self._filed_records = history.records()
            self._filed = {game for game in games if (row := game.row()) and history.holds(row.key)}

        if not any(self.folder.glob(f"{schema.FILE_NAME}*")):
            return None
        if is_ready(self._file.path):
            with suppress(SweeperError), self.history() as history:
                take_records(history)
                return None
        recovered = self._file.recover()
        take_records(History(recovered.connection))
        return recovered.table_game

    def _write_autosaves(self) -> None:
        folder = self.folder / autosave.FOLDER_NAME
        if not (self._lock.held and folder.is_dir()):  # the lock goes with a deleted folder
            self._lock.take()
            folder.mkdir(exist_ok=True)
            for parent in folder.parents[:2]:
                self._worker.sync(parent)
        for game in self._games:
            is_new = not game.is_written
            wanted = game is self._games[-1] or (game.ending and not game.is_complete)
            if wanted and game.write():
                self._worker.sync(game.path)
                if is_new:
                    self._worker.sync(folder)

    def _start_filing(self) -> None:
        self._filing_due, self._filing = False, True
        replaced, began = self._games[:-1], time.perf_counter()
        # The game on the table is filed each time, in case a backup has taken the history's place.
        ended = [g for g in self._games if g.ending and not (g in replaced and g in self._filed)]

        def file() -> Records:
            self._file.add(autosave.ended_rows(ended))
            with self._file.reading() as history:
                records = history.records()
            for game in replaced:
                with suppress(OSError):  # then it is filed again at the next start
                    game.path.unlink()
            return records

        def done(records: Records) -> None:
            self._games = self._games[len(replaced) :]
            self._filed_records, self._filed = records, set(ended).intersection(self._games)
            self._filing, self._failures, self.history_error = False, 0, None
            self.revision += 1
            if self._filing_due:
                self.flush()

        def failed(reason: str) -> None:
            self._filing, self._failures = False, self._failures + 1
            # An attempt may be a whole upgrade, which must not be run back to back.
            self._retry_at = self._now() + min(5 * (time.perf_counter() - began), 60)
            if self._failures > 1:  # once may be a command that was reading just then
                self.history_error = reason

        self._worker.submit(file, done, self._explained(failed))

    def _change_history(
        self, task: Callable[[], T], done: Callable[[T], object], failed: Failed
    ) -> None:
        def changed(result: T) -> None:
            self._filing_due = True  # which reads the records anew
            self.flush()
            done(result)

        self.flush()
        if self.error:
            failed(self.error)
        else:
            self._worker.submit(task, changed, self._explained(failed))

    def _explained(self, failed: Failed) -> Callable[[Exception], object]:
        return lambda error: failed(database.explain(error, self.folder))


def _empty() -> AbstractContextManager[sqlite3.Connection]:
    return closing(schema.create(database.temporary()))
