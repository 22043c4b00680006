"""`sweeper import`: adds replays, or the games of a backup, to the history."""

import sqlite3
import sys
import time
from argparse import Namespace
from collections import Counter
from contextlib import AbstractContextManager, closing
from functools import cache
from pathlib import Path

from sweeper.archive.importing import PATIENCE_SECONDS, Import
from sweeper.base import paths
from sweeper.base.errors import FileError, SweeperError
from sweeper.base.text import columns
from sweeper.base.translation import N_, gettext
from sweeper.control.lifecycle import warn_of_repairs
from sweeper.control.starting import warn
from sweeper.game.clock import SYSTEM_CLOCK
from sweeper.store import database, entry_table, names, schema
from sweeper.store.history import History
from sweeper.store.history_file import is_ready
from sweeper.store.lock import AlreadyRunningError
from sweeper.store.reading import explaining, read_store
from sweeper.store.saved import Damage
from sweeper.store.store import Store
from sweeper.words.statistics import games_text, player_text, renamed_text
from sweeper.words.store import damaged_import_text, import_progress_text, imported_text

_FAILURE = N_("cannot import: {reason}")
_LOGGED_EVERY_SECONDS = 5


class _Progress:
    """Progress on standard error: one changing line in a terminal, else a line now and then."""

    def __init__(self) -> None:
        self._width, self._due = 0, time.monotonic() + _LOGGED_EVERY_SECONDS

    def show(self, text: str) -> None:
        if sys.stderr.isatty():
            print(text + " " * (self._width - columns(text)), end="\r", file=sys.stderr, flush=True)
            self._width = columns(text)
        elif text and time.monotonic() > self._due:
            print(text, file=sys.stderr, flush=True)
            self._due = time.monotonic() + _LOGGED_EVERY_SECONDS


def run(options: Namespace) -> int:
    def report(fault: FileError | Damage) -> None:
        progress.show("")
        warn(damaged_import_text(fault) if isinstance(fault, Damage) else str(fault))

    def transaction(timeout: float) -> AbstractContextManager[sqlite3.Connection]:
        return database.writing(_ready_history(folder), timeout)

    folder, progress = paths.data_folder(), _Progress()
    job = Import(list(map(Path, options.paths)), report)
    try:
        with closing(job), explaining(gettext(_FAILURE), folder):
            while not job.done:
                job.step(transaction)
                progress.show(import_progress_text(job))
    finally:
        progress.show("")
        if job.added or job.known or (job.done and not job.failed):
            print(imported_text(job))
    if job.claimed:
        _list_as_own(read_store(folder, lambda history: history.players(job.claimed)).answer)
    if job.players and options.as_me:
        _claim(folder, job.players)
    elif job.renamed:
        warn(renamed_text(job.renamed))
    elif job.players and sys.stderr.isatty() and not _has_an_own_name(job):
        warn(gettext("none of these games counts as yours; if they all are, add --as-me"))
    return 1 if job.failed else 0


def _claim(folder: Path, found: set[str]) -> None:
    """Lists the names that are not yet the player's, and takes them. A terminal is asked first."""

    def unclaimed(history: History) -> Counter[str]:
        return history.players(found - history.own_names())

    if not (players := read_store(folder, unclaimed).answer):
        return
    _list_as_own(players)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and not _is_confirmed():
        print(gettext("No name was taken. You can choose yours in Statistics."))
        return
    with (
        explaining(gettext(_FAILURE), folder),
        database.writing(_ready_history(folder), PATIENCE_SECONDS) as connection,
    ):
        earlier = History(connection).entries(names.PREFIX)
        entry_table.add(connection, names.answers(players, True, earlier, SYSTEM_CLOCK.unix_ms()))


def _list_as_own(players: Counter[str]) -> None:
    if players:
        print(gettext("These names become yours:"))
    for name, games in players.most_common():
        print(f"  {player_text(name)} ({games_text(games)})")


def _is_confirmed() -> bool:
    print(gettext("Are they all yours? Type y for yes:"), end=" ", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _has_an_own_name(job: Import) -> bool:
    return not read_store(paths.data_folder(), History.own_names).answer.isdisjoint(job.players)


@cache
def _ready_history(folder: Path) -> Path:
    trouble = _put_in_order(folder)
    if not is_ready(path := folder / schema.FILE_NAME):
        reason = trouble or gettext("the history is in use; try again")
        raise SweeperError(gettext(_FAILURE, reason=reason))
    return path


def _put_in_order(folder: Path) -> str | None:
    """Creates, upgrades or repairs the history as the game does at its start. Returns any error."""
    try:
        store = Store(folder)
    except AlreadyRunningError:  # the running copy has already done this
        return None
    store.close()
    warn_of_repairs(store)
    return store.error or store.history_error
