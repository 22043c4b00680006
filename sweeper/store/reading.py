"""Reads the store for commands. It takes no folder lock, so it works beside a running game."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.store import database, merging, schema
from sweeper.store.history import History
from sweeper.store.history_file import is_readable
from sweeper.store.in_progress import autosave
from sweeper.store.in_progress.resuming import Resumable
from sweeper.store.repair.recovery import recover
from sweeper.store.saved import Damage, Saved

T = TypeVar("T")


class StoreAnswer(NamedTuple, Generic[T]):
    answer: T
    saved: Saved | None
    damage: Damage | None = None


def read_store(
    folder: Path, question: Callable[[History], T], clock: Clock = SYSTEM_CLOCK
) -> StoreAnswer[T]:
    """Answers from every game that is over, as the game would at its next start. Writes nothing."""

    def resumable(history: History) -> Resumable:
        found = Resumable.among(games, history.holds)
        if found.current:
            return found
        # A running Sweeper may have ended and filed its game since the autosaves were read. A
        # second look finds the board that it shows now.
        return Resumable.among(autosave.load(folder).games, history.holds)

    path = folder / schema.FILE_NAME
    with explaining(gettext("cannot read {folder}: {reason}"), folder):
        # A running Sweeper adds a game to the history first, and removes its autosave afterwards.
        # Reading in the other order, autosaves first, finds each game in at least one of the two.
        games = autosave.load(folder).games
        ended = autosave.ended_rows(games)
        if is_readable(path):
            try:
                with database.reading(path, database.PATIENCE_SECONDS) as connection:
                    history = History(connection, clock.unix_ms())
                    if all(map(history.holds, ended)):
                        return StoreAnswer(question(history), resumable(history).saved())
            except (sqlite3.Error, schema.DamagedStoreError, UnicodeDecodeError) as error:
                # Recovery finds out whether this is damage. If not, the error recurs below.
                if database.is_locked(error):
                    raise
        with closing(recover(path)) as recovered:
            merging.add(recovered.connection, ended)
            history, old = History(recovered.connection, clock.unix_ms()), recovered.current_game
            found = resumable(history)
            saved = old if old and found.gives_way_to(games, old) else found.saved()
            return StoreAnswer(question(history), saved, recovered.damage)


@contextmanager
def explaining(failure: str, folder: Path) -> Iterator[None]:
    """Turns disk errors into the sentence `failure`, which has `{reason}` and maybe `{folder}`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = database.explain(error, folder / schema.FILE_NAME)
        raise SweeperError(fill(failure, reason=reason, folder=folder)) from error
