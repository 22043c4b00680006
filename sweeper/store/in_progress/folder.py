"""The folder `autosave` as a running game holds it: which games and run it has, and their files."""

import math
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext
from sweeper.game.clock import Clock
from sweeper.game.record import Record
from sweeper.store.in_progress import autosave, journal
from sweeper.store.in_progress.autosave import Autosave
from sweeper.store.in_progress.journal import Journal, StoredJournal
from sweeper.store.in_progress.lines import DAMAGED_SUFFIX, Line
from sweeper.store.in_progress.resuming import Resumable
from sweeper.store.lock import FolderLock
from sweeper.store.saved import DamagedAutosave, Ending, Repair, ResumeState
from sweeper.store.worker import Worker


class AutosaveFolder:
    """Keeps the games and the run in memory, and `write` brings their files up to date.

    It knows nothing of the history. The filer takes ended games there, and removes the files of
    all that come before the current one in `games`.
    """

    def __init__(self, home: Path, clock: Clock, report: Callable[[Repair], object]) -> None:
        """`home` is the store's folder, in which `autosave` lies."""
        self.games: list[Autosave] = []  # oldest first; the last is the current game
        self.waiting: list[Autosave] = []  # games in progress besides the current one
        self._home, self._clock, self._report = home, clock, report
        self._lock = FolderLock(home)
        self._put_aside: set[Autosave] = set()  # waiting games whose files this process has made
        self._journals: dict[str, Journal] = {}  # by their suffixes

    def open(self) -> list[Autosave]:
        """Takes the lock and reads the games. It gives them back, to choose the one to `resume`."""
        with suppress(OSError):  # the first save reports a failure
            self._lock.take()
        with _reading_files():
            found = autosave.load(self._home)
        self.games += found.games
        with suppress(OSError):
            self._keep_damaged(found.damaged)
            for path in found.unusable:
                path.unlink(missing_ok=True)
        return found.games

    def close(self) -> None:
        self._lock.release()

    @property
    def in_progress(self) -> list[Autosave]:
        """The games that are begun and not over: the waiting ones, and perhaps the current one."""
        return [game for game in (*self.waiting, *self.games[-1:]) if game.in_progress]

    def has_seen(self, daily: Record) -> bool:
        """Whether another game here on that day's board came first or has ended."""
        begun_at = daily.started_at or math.inf
        for game in (*self.games, *self.waiting):
            other = game.record
            is_another = other.mines == daily.mines and other.started_at not in (0, begun_at)
            if is_another and (game.ending or other.started_at < begun_at):
                return True
        return False

    def resume(self, resumable: Resumable) -> None:
        """Makes the chosen game current in a new file, and lets the others in progress wait."""
        self.waiting = resumable.waiting
        self.games[:] = [game for game in self.games if game not in resumable.waiting]
        if game := resumable.current:
            self.games.remove(game)
            self._move_to_a_new_file(game)

    def make_current(self, record: Record, state: ResumeState, ending: Ending | None) -> bool:
        """Makes `record` the current game, and says whether that begins a new file."""
        if not self.games or self.games[-1].record is not record:
            self.games.append(Autosave(self._next_path(), record, state, ending))
            return True
        game = self.games[-1]
        if needs_a_new_file := game.is_outgrown and not ending:
            self._move_to_a_new_file(self.games.pop())
        game.resume_state, game.ending = state, ending or game.ending
        return needs_a_new_file

    def put_aside(self) -> None:
        self.waiting.append(game := self.games.pop())
        self._put_aside.add(game)
        game.is_put_aside = True

    def take_up(self, waiting: Autosave) -> None:
        self.waiting.remove(waiting)
        self._put_aside.discard(waiting)
        # The game will go on in a new file. This copy stands for the old one among the games before
        # the current one, whose files the filer removes once the new file is on the disk.
        old = Autosave(waiting.path, waiting.record.changed(), waiting.resume_state, None)
        self.games.insert(-1, old)

    def journals(self, suffix: str) -> list[StoredJournal]:
        """Those of one kind. The current one comes from memory, as saving may be failing."""
        with _reading_files():
            found = {each.path: each for each in journal.load(self._home, suffix)}
        written = self._journals.get(suffix)
        current = {written.path: written.stored()} if written else {}
        return [*(found | current).values()]

    def begin_journal(self, first: list[Line], spent: list[StoredJournal], suffix: str) -> None:
        paths = [each.path for each in spent]
        try:
            self._keep_damaged(each.path for each in spent if each.is_damaged)
        except OSError:  # a damaged file is never removed unless a copy is kept
            paths = []
        self._journals[suffix] = Journal(self._home, self._clock.unix_ms(), first, paths, suffix)

    def add_to_journal(self, line: Line, suffix: str) -> None:
        self._journals[suffix].append(line)

    def write(self, worker: Worker, remove_journals: Callable[[list[Path]], object]) -> None:
        """Writes what has changed, and leaves it to the worker to sync the files.

        Once a new journal is on the disk, the worker gives those that it replaces to
        `remove_journals`.
        """
        folder = self._home / autosave.FOLDER_NAME
        # If the store's folder was deleted during play, the lock on it is gone too.
        if not (self._lock.held and folder.is_dir()):
            self._lock.take()
            folder.mkdir(exist_ok=True)
            for parent in folder.parents[:2]:
                worker.sync(parent)
        going_on = {*self._put_aside, *self.games[-1:]}
        for game in (*self._put_aside, *self.games):
            is_new = not game.is_written
            wanted = game in going_on or (game.ending and not game.is_complete)
            if wanted and game.write():
                worker.sync(game.path)
                if is_new:
                    worker.sync(folder)
        for run in filter(Journal.write, self._journals.values()):
            worker.sync(run.path)
            if (spent := run.spent) is not None:
                worker.sync(folder)
                worker.submit(partial(remove_journals, spent), lambda _: None, lambda _: None)
                run.spent = None

    def _move_to_a_new_file(self, game: Autosave) -> None:
        """Makes the game current. A stand-in stays before it, so the filer removes the old file."""
        self.games += [Autosave(game.path, game.record, game.resume_state, None), game]
        game.move_to(self._next_path())
        game.is_put_aside = False

    def _next_path(self) -> Path:
        return autosave.next_path(self._home, [*self.games, *self.waiting], self._clock.unix_ms())

    def _keep_damaged(self, paths: Iterable[Path]) -> None:
        for path in paths:
            shutil.copy(path, kept := path.with_suffix(DAMAGED_SUFFIX))
            self._report(DamagedAutosave(kept))


@contextmanager
def _reading_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = gettext("cannot read {filename}: {reason}")
        raise SweeperError(fill(text, filename=error.filename, reason=error.strerror)) from error
