"""What a running game saves through. A move costs one small write; all else is on the worker."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.game.figures import figures
from sweeper.game.record import Kind, Record
from sweeper.store import conflicts, database, rows, schema
from sweeper.store.entry_table import Entry
from sweeper.store.filing import Filer
from sweeper.store.history import History
from sweeper.store.history_file import HistoryFile, is_readable
from sweeper.store.in_progress import autosave
from sweeper.store.in_progress.autosave import Autosave
from sweeper.store.in_progress.folder import AutosaveFolder
from sweeper.store.in_progress.journal import RUN_SUFFIX, StoredJournal
from sweeper.store.in_progress.lines import Line
from sweeper.store.in_progress.resuming import Resumable
from sweeper.store.past_games import Overview
from sweeper.store.rows import GameKey, GameRow
from sweeper.store.saved import (
    BackedUp,
    ConflictedCopy,
    Ending,
    Repair,
    ResumeState,
    Saved,
    Scores,
)
from sweeper.store.schema import DamagedStoreError, UnknownFormatError
from sweeper.store.transfer import Transaction, back_up
from sweeper.store.worker import Worker

if TYPE_CHECKING:
    from sweeper.store.upgrade import Watch

T = TypeVar("T")
Failed = Callable[[str], object]  # a callback that is given the reason for a failure

# How often `tick` looks for outside changes and retries what has failed. It is a little shorter
# than the time between the ticks of an idle front end, so that none of those ticks skips the work.
CHORE_SECONDS = 0.9


class Store:
    """Saves the current game and keeps the history. It holds the folder's lock until `close`.

    A game is safe once the `AutosaveFolder` has written it. When it is over, the `Filer` takes it
    from there into the `HistoryFile`. This class joins the three, and runs their slow work on the
    `Worker`, whose answers `tick` hands to the callbacks.
    """

    def __init__(
        self, folder: Path, clock: Clock = SYSTEM_CLOCK, watch: "Watch | None" = None
    ) -> None:
        """`watch` shows an upgrade or a repair that the start has to wait for."""
        self.folder = folder
        self.error: str | None = None  # why moves are not saved, and would be lost on leaving
        self._repairs: list[Repair] = []
        self._clock, self._chores_due = clock, clock.now() + CHORE_SECONDS
        self._autosaves = AutosaveFolder(folder, clock, self._repairs.append)
        self._file = HistoryFile(folder / schema.FILE_NAME, clock, self._repairs.append)
        self._filer = Filer(self._file, self._autosaves, clock.now)
        try:
            self.saved = self._load(watch)
        except BaseException:
            self._autosaves.close()
            raise
        self._worker = Worker()
        self._lookout = conflicts.Lookout(self._file, self._worker)

    @property
    def scores(self) -> Scores:
        return self._filer.scores

    @property
    def history_error(self) -> str | None:
        """Why ended games cannot be filed.

        A first failure is not shown, because a command such as `sweeper stats` may have locked the
        file for a moment. After `close` no retry will follow, so then it is.
        """
        filer = self._filer
        return filer.error if filer.failures > 1 or not self._worker.running else None

    @property
    def revision(self) -> int:
        """A counter that grows whenever the history may have changed."""
        return self._filer.passes

    @property
    def busy(self) -> bool:
        """Whether the worker owes an answer, so that `tick` should be called again soon."""
        return self._worker.busy

    @property
    def has_ended_elsewhere(self) -> bool:
        """Whether a sync has shown that the current game was ended on another machine."""
        current = self._autosaves.games[-1:]
        return any(game.in_progress and game in self._filer.ended_elsewhere for game in current)

    @property
    def waiting_games(self) -> list[Autosave]:
        """The games in progress besides the current one, the oldest first."""
        return [game for game in self._autosaves.waiting if game not in self._filer.ended_elsewhere]

    def put_aside(self) -> None:
        """Makes the current game wait, in the file that it has. The caller saves another next."""
        self._autosaves.put_aside()

    def take_up(self, waiting: Autosave) -> None:
        """Takes a game off the waiting list. The caller saves it next, making it current."""
        self._autosaves.take_up(waiting)

    def has_seen(self, daily: Record) -> bool:
        """Whether another game on that day's board came first or has ended, in whatever mode."""
        if self._autosaves.has_seen(daily):
            return True
        board = GameRow.of(daily, Ending("abandoned", figures(daily, daily.first_board(), 0)))
        with suppress(SweeperError), self.history() as history:  # if it fails, merging.py marks it
            return history.has_another_attempt(board)
        return False

    def place_earlier_games(self, begun_at: int) -> None:
        """Notes that a game has begun, and so comes after all others, whatever their dates."""
        ended = [game.record.started_at for game in self._autosaves.games if game.ending]
        with suppress(SweeperError), self.history() as history:  # if it fails, the next game does
            if notes := history.misdated_before(begun_at, ended):
                self.keep_entries(notes)

    def take_repairs(self) -> list[Repair]:
        """Takes the repairs that the player has yet to be told of. The worker may add more."""
        return [self._repairs.pop(0) for _ in range(len(self._repairs))]

    def save(self, record: Record, resume_state: ResumeState, ending: Ending | None = None) -> None:
        """Makes `record` the current game."""
        if self._autosaves.make_current(record, resume_state, ending) or ending:
            self._filer.due = True
        if not self.error:  # while saving fails, only `tick` tries again, so play stays quick
            self.flush()

    def end(self, ending: Ending) -> None:
        """Ends the current game. The next save writes that."""
        self._autosaves.games[-1].ending, self._filer.due = ending, True

    def flush(self) -> None:
        """Writes the autosaves, and starts filing if that is due. A failure sets `error`."""
        try:
            self._autosaves.write(self._worker, self._remove_journals)
        except (OSError, SweeperError) as error:
            self.error = database.explain(error, self._file.path)
        else:
            self.error = None
            self._filer.start_if_due(self._worker, after=self.flush)

    def tick(self) -> None:
        """Hands out the worker's answers, notices outside changes, and retries what has failed."""
        self._worker.collect()
        if (now := self._clock.now()) >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self._filer.look_for_work()
            self.flush()
            if not self._filer.failures:
                self._lookout.look()

    def wait(self) -> None:
        """Blocks until the worker has done all that is under way."""
        self._worker.collect(wait=True)

    def close(self) -> None:
        if self._worker.running:
            self.wait()
            self._filer.look_for_work(patient=False)
            self.flush()
            self.wait()
            self._worker.stop()
            self._file.close()
            self._autosaves.close()

    @contextmanager
    def history(self) -> Iterator[History]:
        """Opens the history for reading. It never waits, because it heeds no lock.

        So a write under way may look like damage here. Only the worker, which checks under a lock,
        decides about that, and `revision` grows when it is worth asking again.
        """
        path = self._file.path
        try:
            with (
                database.unlocked(path) if os.path.exists(path) else database.empty() as connection
            ):
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version not in schema.WITH_THESE_TABLES:
                    raise SweeperError(
                        self._filer.error or gettext("the history is being upgraded")
                    )
                yield History(connection, self._clock.unix_ms())
        except (sqlite3.Error, DamagedStoreError, UnicodeDecodeError) as error:
            if database.is_damage(error):
                self._file.distrust()
            raise SweeperError(self._filer.error or database.explain(error, path)) from error

    def overview(self, kind: Kind) -> Overview:
        """What the statistics open with. The filer has it ready for the current game's kind."""
        if kind not in self._filer.overviews:
            with self.history() as history:
                self._filer.overviews[kind] = history.overview(kind)
        return self._filer.overviews[kind]

    def ask_later(
        self, question: Callable[[History], T], done: Callable[[T], object], failed: Failed
    ) -> None:
        """Reads the history on the worker, for a question that takes longer than a frame."""

        def task() -> T:
            with self._file.reading() as history:
                return question(history)

        self._worker.submit(task, done, self._explained(failed))

    def ask(self, question: Callable[[History], T]) -> T:
        """Reads the history, waiting for the worker if a write or an upgrade is in the way."""
        with suppress(SweeperError), self.history() as history:
            return question(history)
        self.flush()
        self.wait()
        with self.history() as history:
            return question(history)

    def entries(self, prefix: str = "") -> list[Entry]:
        """The entries whose keys begin with `prefix`, with the unwritten ones last."""
        stored = self.ask(lambda history: history.entries(prefix))
        return stored + [e for e in self._filer.unwritten.values() if e.key.startswith(prefix)]

    def keep_entries(self, entries: Iterable[Entry]) -> None:
        """Has the filer store them. Until then they are only in memory, where `entries` looks."""
        self._filer.unwritten |= {entry.key: entry for entry in entries}
        self._filer.due = True
        self.flush()

    @property
    def has_unwritten_entries(self) -> bool:
        return bool(self._filer.unwritten)

    def journals(self, suffix: str = RUN_SUFFIX) -> list[StoredJournal]:
        return self._autosaves.journals(suffix)

    def begin_journal(
        self, first: list[Line], spent: list[StoredJournal], suffix: str = RUN_SUFFIX
    ) -> None:
        """Begins a journal, which replaces the `spent` ones once it is on the disk."""
        self._autosaves.begin_journal(first, spent, suffix)
        self.flush()

    def add_to_journal(self, line: Line, suffix: str = RUN_SUFFIX) -> None:
        self._autosaves.add_to_journal(line, suffix)
        if not self.error:
            self.flush()

    def last_unfiled(self) -> Autosave | None:
        """The latest game that is over, if the history may not show it yet."""
        ended = [game for game in self._autosaves.games if game.ending]
        return ended[-1] if ended and not self._filer.has_filed(ended[-1]) else None

    def delete(self, key: GameKey, failed: Failed) -> None:
        """Removes a past game, and with it whatever record it held."""
        self.delete_all([key], failed)

    def delete_all(self, games: list[GameKey], failed: Failed) -> None:
        """Removes what `History.selected` gave, in one transaction."""

        def task() -> None:
            with self._file.writing() as connection:
                rows.delete_all(connection, games)

        self._change_history(task, lambda _: None, failed)

    def bring_in(
        self, step: Callable[[Transaction], T], done: Callable[[T], object], failed: Failed
    ) -> None:
        """Runs one step of an import on the worker."""
        self._change_history(partial(step, self._file.writing), done, failed)

    def take_conflicted_copy(self) -> ConflictedCopy | None:
        """A copy that a sync has left, to offer at once. Each is given once in a run."""
        return self._lookout.take_offer()

    def add_conflicted_copy(
        self, copy: ConflictedCopy, done: Callable[[], object], failed: Failed
    ) -> None:
        self._change_history(partial(conflicts.add, copy, self._file), lambda _: done(), failed)

    def back_up(self, target: Path, done: Callable[[BackedUp], object], failed: Failed) -> None:
        """Writes a backup on the worker. It works even while saving in this folder fails."""
        games, entries = (
            autosave.ended_rows(self._autosaves.games),
            list(self._filer.unwritten.values()),
        )
        task = partial(back_up, self._file.path, games, target, False, entries)
        self._worker.submit(task, done, self._explained(failed))

    def _load(self, watch: "Watch | None") -> Saved | None:
        games = self._autosaves.open()
        try:
            return self._read_history(games, watch)
        except UnknownFormatError:
            raise
        except Exception:  # the filer will meet the same error and report it; play goes on
            return self._resume(Resumable.among(games))

    def _read_history(self, games: list[Autosave], watch: "Watch | None") -> Saved | None:
        """Reads the scores and chooses the game to resume. It writes nothing."""
        if is_readable(self._file.path):
            with suppress(SweeperError), self.history() as history:
                resumable = Resumable.among(games, history.holds)
                self._filer.read_scores(history)
                return self._resume(resumable)
        if not any(self.folder.glob(f"{schema.FILE_NAME}*")):
            return self._resume(Resumable.among(games))
        from sweeper.store.upgrade import recover_watched  # late, to keep a usual start quick

        recovered = recover_watched(self._file, watch) if watch else self._file.recover()
        history, old = History(recovered.connection, self._clock.unix_ms()), recovered.current_game
        resumable = Resumable.among(games, history.holds)
        if old and resumable.gives_way_to(games, old):
            self._autosaves.make_current(old.record, old.resume_state, old.ending)
            self._filer.read_scores(history)
            return old
        self._filer.read_scores(history)
        return self._resume(resumable)

    def _resume(self, resumable: Resumable) -> Saved | None:
        self._autosaves.resume(resumable)
        return resumable.saved()

    def _remove_journals(self, spent: list[Path]) -> None:
        if schema.read_header(self._file.path).version in schema.RELEASED:
            # The history is still of an earlier release. Upgrade it first, because the upgrade
            # keeps a copy of that release's journals, for a player who goes back to it.
            self._file.prepare()
        for path in spent:
            path.unlink(missing_ok=True)

    def _change_history(
        self, task: Callable[[], T], done: Callable[[T], object], failed: Failed
    ) -> None:
        def changed(result: T) -> None:
            self._filer.due = True  # so that the filer reads the scores anew
            self.flush()
            done(result)

        self.flush()
        if self.error:
            failed(self.error)
        else:
            self._worker.submit(task, changed, self._explained(failed))

    def _explained(self, failed: Failed) -> Callable[[Exception], object]:
        return lambda error: failed(database.explain(error, self._file.path))
