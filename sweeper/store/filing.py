"""Moves games that are over from their autosaves into the history, on the worker."""

import time
from collections.abc import Callable
from contextlib import nullcontext, suppress

from sweeper.game.record import Kind
from sweeper.store import database, entry_table
from sweeper.store.entry_table import Entry
from sweeper.store.history import History
from sweeper.store.history_file import ChangedAgainError, HistoryFile
from sweeper.store.in_progress import autosave
from sweeper.store.in_progress.autosave import Autosave
from sweeper.store.in_progress.folder import AutosaveFolder
from sweeper.store.past_games import Overview
from sweeper.store.saved import Scores
from sweeper.store.worker import Worker

_LONGEST_WAIT_SECONDS = 60
REST_SECONDS = 2.5  # how long a changing history must be unchanged before it is checked
_Answer = tuple[Scores, dict[Kind, Overview], list[Autosave]]


class Filer:
    """Files ended games in passes. A pass also rereads the scores and removes old autosaves.

    A pass is one task on the worker, and one runs at a time. Setting `due` asks for another.
    Filing a game twice changes nothing, so a pass that fails or is cut short is simply run again.
    """

    def __init__(
        self, file: HistoryFile, autosaves: AutosaveFolder, now: Callable[[], float]
    ) -> None:
        self.ended_elsewhere: set[Autosave] = set()  # in progress here, over in the history
        self.due = True
        self.error: str | None = None  # why the last pass failed
        self.failures = 0  # how many passes in a row have failed
        self.passes = 0
        self.unwritten: dict[str, Entry] = {}  # the entries that no pass has stored yet
        self.overviews: dict[Kind, Overview] = {}  # cached until the next pass
        self._file, self._autosaves, self._now = file, autosaves, now
        self._scores = Scores.none()
        self._filed: set[Autosave] = set()  # the games that `_scores` counts
        self._running = False
        self._retry_at = 0.0
        # While another program keeps changing the history: its last stamp, and when that was seen.
        self._unrest: tuple[object, float] | None = None

    @property
    def scores(self) -> Scores:
        """The history's scores, including the games that are not filed yet."""
        scores = self._scores
        for game in self._autosaves.games:
            if game.ending and not self.has_filed(game):
                scores = scores.including(game.record, game.ending)
        for game in self._autosaves.in_progress:
            scores = scores.including(game.record, None)
        return scores

    def has_filed(self, game: Autosave) -> bool:
        return game in self._filed

    def read_scores(self, history: History) -> None:
        """Reads the scores at once for the first frame, which cannot wait for a pass."""
        self._scores = history.scores()
        self._filed = {g for g in self._autosaves.games if g.ending and history.holds(g.row())}

    def look_for_work(self, patient: bool = True) -> None:
        """Makes a pass due after a failure, or when something else has changed the history.

        Unless `patient`, as when the game closes, it waits neither for a changing history to come
        to rest nor for the pause after a failure.
        """
        if self._running:
            return
        if self._unrest:
            stamp, since = self._unrest
            if patient and stamp != self._file.stamp():
                self._await_rest()
            elif not patient or self._now() >= since + REST_SECONDS:
                self._unrest = None
        if not (patient and self._now() < self._retry_at):
            self.due |= self.failures > 0 or self._file.is_unchecked

    def _await_rest(self) -> None:
        """Puts off the next check, which reads every game, until the history has lain still.

        Otherwise an import in another process would bring on a check after each of its steps. The
        wait is counted from the end of the last check. During a check the other program is locked
        out, so the file would only seem to be at rest.
        """
        self._unrest = self._file.stamp(), self._now()

    def start_if_due(self, worker: Worker, after: Callable[[], object]) -> None:
        if not self.due or self._running:
            return
        was_changed = self.passes > 0 and self._file.is_unchecked
        # While another program keeps changing the history, the pass is put off, as games are safe
        # in their autosaves. Unwritten entries are only in memory, so they do not wait.
        if self._unrest and self._file.is_unchecked and not self.unwritten:
            return
        self.due, self._running = False, True
        games = self._autosaves.games
        replaced, began = games[:-1], time.perf_counter()
        # The current game is filed on every pass, in case a backup has replaced the history.
        ended = [g for g in games if g.ending and not (g in replaced and self.has_filed(g))]

        moves_made = {game: len(game.record.moves) for game in self._autosaves.in_progress}
        entries = list(self.unwritten.values())
        kinds = [game.record.kind for game in games[-1:]]

        def done(answer: _Answer) -> None:
            scores, self.overviews, over = answer
            # The history says that these games ended on another machine. But one in which the
            # player has moved since the pass began may now be further on, so it is not counted.
            self.ended_elsewhere = {g for g in over if len(g.record.moves) == moves_made[g]}
            self.unwritten = dict(self.unwritten.items() - {(each.key, each) for each in entries})
            del games[: len(replaced)]
            self._scores, self._filed = scores, set(ended).intersection(games)
            self._running, self.failures, self.error = False, 0, None
            self.passes += 1
            if was_changed:
                self._await_rest()
            after()

        def failed(error: Exception) -> None:
            self._running = False
            if isinstance(error, ChangedAgainError):
                self.due, self.failures, self.error = True, 0, None
                self._await_rest()
                return
            self.error = database.explain(error, self._file.path)
            self.failures += 1
            # A pass may include a whole upgrade. Pausing five times as long as it took keeps one
            # that always fails from occupying the processor and the disk without a break.
            wait = min(5 * (time.perf_counter() - began), _LONGEST_WAIT_SECONDS)
            self._retry_at = self._now() + wait

        def task() -> _Answer:
            with nullcontext() if entries else self._file.checked_once():
                return self._pass(ended, replaced, [*moves_made], entries, kinds)

        worker.submit(task, done, failed)

    def _pass(
        self,
        ended: list[Autosave],
        replaced: list[Autosave],
        in_play: list[Autosave],
        entries: list[Entry],
        kinds: list[Kind],
    ) -> _Answer:
        self._file.add(autosave.ended_rows(ended))
        if entries:
            with self._file.writing() as connection:
                entry_table.add(connection, entries)
        with self._file.reading() as history:
            # An overview reads every game of its kind. It is made ahead, for the statistics.
            overviews = {kind: history.overview(kind) for kind in kinds}
            over = [game for game in in_play if history.holds(game.row())]
            answer = history.scores(), overviews, over
        for game in replaced:
            with suppress(OSError):  # a file that stays is filed again at the next start
                game.path.unlink()
        return answer
