"""The store as commands see it: with no lock on the folder, so beside a running game too."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.store import autosave, database, rows, schema
from sweeper.store.history import History
from sweeper.store.history_file import is_ready
from sweeper.store.recovery import recover
from sweeper.store.saved import Damage, Saved

T = TypeVar("T")


class Reading(NamedTuple, Generic[T]):
    answer: T
    saved: Saved | None
    damage: Damage | None = None


def read_store(
    folder: Path, question: Callable[[History], T], clock: Clock = SYSTEM_CLOCK
) -> Reading[T]:
    """Answers from every game that is over, as the game would at its next start. Writes nothing."""
    path = folder / schema.FILE_NAME
    with explaining(gettext("cannot read {folder}: {reason}"), folder):
        # In this order, because a game is in the history before its autosave goes.
        found = autosave.load(folder)
        ended = autosave.ended_rows(found.games)
        if is_ready(path):
            try:
                with database.reading(path, database.PATIENCE_SECONDS) as connection:
                    history = History(connection, clock.unix_ms())
                    if all(history.holds(row) for row in ended):
                        return Reading(question(history), found.saved)
            except (sqlite3.Error, schema.DamagedStoreError, UnicodeDecodeError) as error:
                # Recovery finds out whether this is damage. If not, it happens again below.
                if database.is_locked(error):
                    raise
        with closing(recover(path)) as recovered:
            rows.add(recovered.connection, ended)
            old = recovered.table_game
            saved = old if old and found.gives_way_to(old) else found.saved
            history = History(recovered.connection, clock.unix_ms())
            return Reading(question(history), saved, recovered.damage)


@contextmanager
def explaining(failure: str, folder: Path) -> Iterator[None]:
    """`failure` is a sentence with a place for the `reason`, and perhaps for the `folder`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = database.explain(error, folder / schema.FILE_NAME)
        raise SweeperError(fill(failure, reason=reason, folder=folder)) from error
