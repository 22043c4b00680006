"""The layout of `games.db`, and how values are packed into it."""

import sqlite3
import struct
from collections.abc import Iterable
from typing import NamedTuple

from sweeper.errors import SweeperError
from sweeper.record import Kind, Point, parse_kind

FILE_NAME = "games.db"
APPLICATION_ID = int.from_bytes(b"SWPR")

# Step n takes a store from version n to n + 1. Once released, a step is never edited: add one,
# and a store of the new version to tests/stores.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mine_count INTEGER NOT NULL,
        mode TEXT NOT NULL,
        practice INTEGER NOT NULL,
        start INTEGER,
        day INTEGER,
        started_at INTEGER NOT NULL,
        result TEXT,  -- won, lost, abandoned or deleted; NULL for the game on the table
        time_ms INTEGER,  -- from here on, the figures of a game that is over
        bbbv INTEGER,
        bbbv_solved INTEGER,
        openings INTEGER,
        "left" INTEGER,
        "right" INTEGER,
        double INTEGER
    );
    CREATE INDEX records ON games (width, height, mine_count, mode, time_ms)
        WHERE result = 'won' AND practice = 0;
    CREATE INDEX history ON games (width, height, mine_count, mode, id, result, practice, time_ms);
    CREATE INDEX dailies ON games (day) WHERE day IS NOT NULL;
    CREATE TABLE layouts (game INTEGER PRIMARY KEY, mines BLOB NOT NULL);
    CREATE TABLE moves (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        action INTEGER NOT NULL,
        cell INTEGER NOT NULL,
        ms INTEGER NOT NULL,
        path BLOB NOT NULL,  -- the pointer's way since the move before
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE desk (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
    """
]
VERSION = len(MIGRATIONS)
_POINT = struct.Struct(">Ihh")


class Desk(NamedTuple):
    """How the player left things, beside the game itself."""

    cursor: int = 0
    elapsed_ms: int = 0
    paused: bool = False
    kind: str = ""  # the level and mode that the settings last asked for
    window_width: int = 0
    window_height: int = 0
    fullscreen: bool = False

    @property
    def last_kind(self) -> Kind | None:
        try:
            return parse_kind(self.kind)
        except SweeperError:
            return None


class DamagedStoreError(SweeperError):
    pass


class NewerStoreError(SweeperError):
    pass


def version_of(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if version > VERSION:
        raise NewerStoreError(
            f"saved by a newer Sweeper (format {version}; this one reads up to "
            f"{VERSION}): upgrade to play on"
        )
    if (tables or version) and (owner != APPLICATION_ID or version < 1):
        raise DamagedStoreError("it is not a store of Sweeper games")
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    for version in range(version_of(connection), VERSION):
        connection.executescript(
            f"BEGIN; {MIGRATIONS[version]} PRAGMA application_id = {APPLICATION_ID}; "
            f"PRAGMA user_version = {version + 1}; COMMIT;"
        )


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, rather than the disk or the folder."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damage: tuple[int, ...] = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    # With our fixed statements, these can only mean that a table is not as we made it.
    damage += (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
    return code in damage or isinstance(error, DamagedStoreError)


def pack_mines(mines: frozenset[int]) -> bytes:
    return struct.pack(f">{len(mines)}H", *sorted(mines))


def unpack_mines(data: bytes) -> frozenset[int]:
    return frozenset(struct.unpack(f">{len(data) // 2}H", data))


def pack_path(points: Iterable[Point]) -> bytes:
    return b"".join(_POINT.pack(*point) for point in points)


def unpack_path(data: bytes) -> Iterable[Point]:
    return map(Point._make, _POINT.iter_unpack(data))
