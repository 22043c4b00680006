"""The entries: all that the history holds besides games, each as a value under a key.

They are Learn's progress, Arcade's scores, the results of duels, the player's own names
(`names.py`) and the notes of misdated games (`misdated.py`). A key's first word tells which. The
table keeps the name `learning`, of its first use, because a released table may never change.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sweeper.base.translation import gettext
from sweeper.store.schema import DamagedStoreError

SCORE_PREFIX = "run "  # of the keys of Arcade's scores
DUEL_PREFIX = "duel "  # and of the results of duels


class Entry(NamedTuple):
    """One value under its key. When two entries have the same key, the later is kept."""

    key: str
    written_at: int  # Unix milliseconds
    value: str


def stored(connection: sqlite3.Connection, prefix: str = "") -> Iterator[Entry | None]:
    """Yields every entry whose key begins with `prefix`, and None for each that is damaged."""
    clause, patterns = ("WHERE key GLOB ?", [f"{prefix}*"]) if prefix else ("", [])
    for *values, checksum in connection.execute(f"SELECT * FROM learning {clause}", patterns):
        is_whole = list(map(type, values)) == [str, int, str] and _checksum(values) == checksum
        yield Entry(*values) if is_whole else None


def select(connection: sqlite3.Connection, prefix: str = "") -> Iterator[Entry]:
    for entry in stored(connection, prefix):
        if entry is None:
            raise DamagedStoreError(gettext("stored progress does not match its checksum"))
        yield entry


def add(connection: sqlite3.Connection, entries: Iterable[Entry]) -> int:
    """Says how many entries were new or later."""
    return connection.executemany(
        "INSERT INTO learning VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
        "(written_at, value, checksum) = (excluded.written_at, excluded.value, excluded.checksum) "
        "WHERE excluded.written_at > written_at",
        ((*entry, _checksum(entry)) for entry in entries),
    ).rowcount


def _checksum(values: Sequence[Any]) -> int:
    return zlib.crc32(ascii(tuple(values)).encode())
