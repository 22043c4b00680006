"""Finds and imports the copies of the history that Syncthing, rclone and their like set aside."""

import re
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from sweeper.store import database, entry_table, merging, misdated, names, rows
from sweeper.store.entry_table import Entry
from sweeper.store.history import History
from sweeper.store.history_file import HistoryFile
from sweeper.store.repair.recovery import recover
from sweeper.store.saved import ConflictedCopy
from sweeper.store.worker import Worker

# Each sync program marks its copies differently, before or after `.db`. So any such name may be
# one, except for the history, the originals that we keep, logs, and transfers under way.
_NO_COPY = re.compile(
    r"games\.db | games-(damaged|before-upgrade)-[0-9].* | .*\.db-(wal|journal|shm).*"
    r"| .*\.(tmp|part|partial|!sync)",
    re.VERBOSE | re.IGNORECASE,
)

_Stamp = tuple[Path, int, int]  # a copy's path, size and time of change


class Lookout:
    """Examines one copy at a time, because importing one changes what the next has to offer."""

    def __init__(self, file: HistoryFile, worker: Worker) -> None:
        self._file, self._worker = file, worker
        self._settled: set[_Stamp] = set()  # offered in this run, or with nothing to offer
        self._found: tuple[ConflictedCopy, _Stamp, object] | None = None

    def look(self) -> None:
        """Examines the next copy on the worker, unless an offer is waiting."""

        def examined(copy: ConflictedCopy | None) -> None:
            if copy:
                self._found = copy, stamp, history_stamp
            else:
                self._settled.add(stamp)

        if self._found or self._worker.busy or self._file.is_unchecked:
            return
        if unsettled := self._candidates() - self._settled:
            stamp, history_stamp = min(unsettled), self._file.stamp()
            task = partial(_examine, stamp[0], self._file)
            # A copy that cannot be read is passed over until it changes or the game restarts.
            self._worker.submit(task, examined, lambda _: examined(None))

    def take_offer(self) -> ConflictedCopy | None:
        """The copy to offer now. If either file has changed meanwhile, it is examined anew."""
        if not self._found or self._worker.busy:
            return None
        (copy, stamp, history_stamp), self._found = self._found, None
        if history_stamp != self._file.stamp() or stamp not in self._candidates():
            return None
        self._settled.add(stamp)
        return copy

    def _candidates(self) -> set[_Stamp]:
        found = set()
        with suppress(OSError):  # an unreadable folder has no copies to offer
            for path in self._file.path.parent.glob("games*.db*"):
                if not _NO_COPY.fullmatch(path.name) and path.is_file():
                    found.add((path, (status := path.stat()).st_size, status.st_mtime_ns))
        return found


def _examine(path: Path, file: HistoryFile) -> ConflictedCopy | None:
    """Reads a whole copy, and says what it would add to the history; None if nothing."""
    with closing(recover(path)) as copy, file.reading() as history:
        # Unlike a backup, a copy brings back no game that the history has deleted.
        stored = rows.select(copy.connection, "", ())
        lacking = (row for row in stored if not history.holds(row) and row.makes_sense())
        results = [(row.key, row.result) for row in lacking]
        known = {entry.key: entry for entry in history.entries()}
        entries = [
            entry
            for entry in History(copy.connection).entries()
            if entry.key not in known or entry.written_at > known[entry.key].written_at
        ]
        own_names = history.own_names()
    answers = [entry for entry in entries if entry.key.startswith(names.PREFIX)]
    changed = [e.key for e in entries if e.key not in known or e.value != known[e.key].value]
    not_of_learn = (
        entry_table.SCORE_PREFIX,
        entry_table.DUEL_PREFIX,
        names.PREFIX,
        misdated.PREFIX,
    )
    offer = ConflictedCopy(
        path,
        keys=[key for key, _ in results],
        entries=entries,
        games=sum(result != rows.DELETED for _, result in results),
        scores=sum(key.startswith(entry_table.SCORE_PREFIX) for key in changed),
        has_learn_progress=not all(key.startswith(not_of_learn) for key in changed),
        has_duels=any(key.startswith(entry_table.DUEL_PREFIX) for key in changed),
        has_names=_change_own_names(answers, own_names),
    )
    news = offer.games, offer.scores, offer.has_learn_progress, offer.has_duels, offer.has_names
    return offer if any(news) else None


def _change_own_names(answers: list[Entry], own_names: frozenset[str]) -> bool:
    answered = {entry.key.removeprefix(names.PREFIX) for entry in answers}
    return names.own_names(answers) != own_names & answered


def add(offer: ConflictedCopy, file: HistoryFile) -> None:
    """Adds what was offered and nothing else, in one transaction."""
    offer.path.stat()  # raises if the file is gone, which `recover` would read as having no games
    with (
        closing(recover(offer.path)) as copy,
        file.writing(database.PATIENCE_SECONDS) as connection,
    ):
        offered = set(offer.keys)
        stored = rows.select(copy.connection, "ORDER BY started_at, id", ())
        games = (row for row in stored if row.key in offered)
        merging.add_history(connection, copy.connection, games, offer.entries)
