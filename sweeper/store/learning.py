"""The table of what the player has learned. The store keeps its entries without reading them."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sweeper.base.translation import gettext
from sweeper.store.schema import DamagedStoreError


class Entry(NamedTuple):
    """One item of progress. When two entries have the same key, the later is kept."""

    key: str
    written_at: int  # Unix milliseconds
    value: str


def stored(connection: sqlite3.Connection) -> Iterator[Entry | None]:
    """Yields every entry, and None for each that fails its checksum."""
    for *values, checksum in connection.execute("SELECT * FROM learning"):
        is_whole = list(map(type, values)) == [str, int, str] and _checksum(values) == checksum
        yield Entry(*values) if is_whole else None


def select(connection: sqlite3.Connection) -> Iterator[Entry]:
    for entry in stored(connection):
        if entry is None:
            raise DamagedStoreError(gettext("stored progress does not match its checksum"))
        yield entry


def add(connection: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    connection.executemany(
        "INSERT INTO learning VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
        "(written_at, value, checksum) = (excluded.written_at, excluded.value, excluded.checksum) "
        "WHERE excluded.written_at > written_at",
        ((*entry, _checksum(entry)) for entry in entries),
    )


def _checksum(values: Sequence[Any]) -> int:
    return zlib.crc32(ascii(tuple(values)).encode())
