"""Backups: writing the history to one file, and merging such a file in."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path

from sweeper.errors import SweeperError
from sweeper.files import check_regular, new_file
from sweeper.store import database, disk, rows, schema
from sweeper.store.history import History
from sweeper.store.recovery import Recovered, recover
from sweeper.store.rows import Row
from sweeper.store.saved import Damage, Imported

Transaction = Callable[[float], AbstractContextManager[sqlite3.Connection]]


def back_up(
    history: Path, unfiled: list[Row], target: Path, overwrite: bool
) -> tuple[int, Damage | None]:
    """Gives the number of games in the backup, and the damage met on the way."""
    if target.resolve() == history.resolve():
        raise SweeperError(f"{target} is the history itself; name another file")
    with new_file(target, overwrite) as draft, closing(recover(history)) as recovered:
        rows.add(recovered.connection, unfiled)
        database.write_copy(recovered.connection, draft)
        disk.sync(draft)
        return History(recovered.connection).count(), recovered.damage


def merge(source: Recovered, transaction: Transaction) -> Imported:
    """Adds the source's games in one transaction."""
    offered = History(source.connection).count()
    with transaction(database.PATIENCE_SECONDS) as connection:
        before = History(connection).count()
        rows.add(connection, rows.select(source.connection, "ORDER BY started_at, id", ()))
        added = History(connection).count() - before
    return Imported(added, offered - added, source.damage)


def read_source(source: Path) -> Recovered:
    """The games in a file that the player brought. The file is not changed."""
    check_regular(source)
    try:
        with source.open("rb") as file:
            header_is_wiped = file.read(schema.HEADER_BYTES) == bytes(schema.HEADER_BYTES)
        # Until format 1's log is first folded in, its header is only there.
        if schema.read_header(source).version or header_is_wiped or database.leftover_log(source):
            return recover(source, foreign=True)
    except (OSError, sqlite3.Error) as error:
        raise SweeperError(f"{source}: {getattr(error, 'strerror', None) or error}") from None
    raise SweeperError(f"{source}: not a backup or a {schema.FILE_NAME} of Sweeper's")
