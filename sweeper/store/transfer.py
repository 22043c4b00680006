"""Backups: writing the history to one file, and merging such a file in."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, closing
from pathlib import Path

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.files import check_regular, new_file
from sweeper.base.translation import fill, gettext
from sweeper.store import database, disk, entry_table, merging, misdated, names, rows, schema
from sweeper.store.entry_table import Entry
from sweeper.store.history import History
from sweeper.store.repair.recovery import Recovered, recover
from sweeper.store.rows import GameRow
from sweeper.store.saved import BackedUp, Imported

BACKUP_EXTENSION = ".db"
_NO_PROGRESS = (names.PREFIX, misdated.PREFIX)
Transaction = Callable[[float], AbstractContextManager[sqlite3.Connection]]


def back_up(
    history: Path,
    unfiled: list[GameRow],
    target: Path,
    overwrite: bool,
    unwritten: Iterable[Entry] = (),
) -> BackedUp:
    if os.path.realpath(target) == os.path.realpath(history):
        raise SweeperError(
            gettext("{target} is the history itself; name another file", target=target)
        )
    with new_file(target, overwrite) as draft, closing(recover(history)) as recovered:
        merging.add(recovered.connection, unfiled)
        entry_table.add(recovered.connection, unwritten)
        games = History(recovered.connection).count()
        has_progress = bool(_progress(recovered.connection))
        if not (games or has_progress):
            # An empty backup would replace a good one if the folder were the wrong one.
            raise SweeperError(
                gettext("there is no game to back up in {parent}", parent=history.parent)
            )
        database.write_copy(recovered.connection, draft)
        disk.sync(draft)
    return BackedUp(target, games, recovered.damage, has_progress)


def merge(source: Recovered, transaction: Transaction) -> Imported:
    """Adds the source's games in one transaction."""
    offered = History(source.connection).count()
    with transaction(database.PATIENCE_SECONDS) as connection:
        own_names = History(connection).own_names()
        has_progress = entry_table.add(connection, _progress(source.connection)) > 0
        games = rows.select(source.connection, "ORDER BY started_at, id", ())
        entries = entry_table.select(source.connection)
        added = merging.add_history(connection, source.connection, games, entries)
        claimed = History(connection).own_names() - own_names
        players = _players_as_stored(connection, source.connection)
    return Imported(added, offered - added, source.damage, has_progress, claimed, players)


def _players_as_stored(connection: sqlite3.Connection, source: sqlite3.Connection) -> set[str]:
    """The names of the source's imported games. Those without one may be in other groups now."""
    players = set(History(source).players())
    unnamed = set(filter(names.is_unnamed, players))
    games = (game for name in unnamed for game in rows.select(source, "WHERE player = ?", [name]))
    twins = filter(None, (rows.twin_of(connection, game) for game in games))
    return players - unnamed | {twin.player for twin in twins if twin.player is not None}


def _progress(connection: sqlite3.Connection) -> list[Entry]:
    """The entries of Learn, Arcade and Duel: all but own names and notes of misdated games."""
    return [
        each for each in entry_table.select(connection) if not each.key.startswith(_NO_PROGRESS)
    ]


def read_source(source: Path, now_ms: int) -> Recovered:
    """The games in a file that the player brought. The file is not changed."""
    check_regular(source)
    try:
        size, header = source.stat().st_size, schema.read_header(source)
        is_ours = header.version is not None
        # A store may lack our header, if that is damaged or still in the log of a crash. So any
        # file of whole SQLite pages is searched for games.
        if is_ours or not size % schema.PAGE_BYTES:
            recovered = recover(source, foreign=True)
            if is_ours and not header.is_current:
                misdated.note_in_an_earlier_release(recovered.connection, now_ms)
            if is_ours or History(recovered.connection).count():
                return recovered
            recovered.close()
    except (OSError, sqlite3.Error) as error:
        raise FileError(source, getattr(error, "strerror", None) or str(error)) from None
    text = gettext("not a backup or a {file_name} of Sweeper's, and not a replay")
    raise FileError(source, fill(text, file_name=schema.FILE_NAME))
