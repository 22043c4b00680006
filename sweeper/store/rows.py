"""A game that is over as one row of `games.db`, with a checksum."""

import sqlite3
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from operator import attrgetter
from typing import Any, NamedTuple, Self

from sweeper.base.translation import gettext
from sweeper.game.figures import Figures
from sweeper.game.record import Kind, Mode, Move, Point, Practice, Record
from sweeper.levels import MAX_SIDE, MIN_SIDE, Level
from sweeper.rules import OFF_BOARD, Action
from sweeper.store.saved import Ending
from sweeper.store.schema import DamagedStoreError

COLUMNS = (
    "width, height, mine_count, mode, practice, start, day, started_at, result, time_ms, bbbv, "
    "bbbv_solved, openings, left_clicks, right_clicks, double_clicks, mines, moves, path, "
    "paused_ms, checksum"
)
WIDTH = 1 + len(COLUMNS.split(","))  # with the id
FIGURES = (
    *("time_ms", "bbbv", "bbbv_solved", "openings"),
    *("left_clicks", "right_clicks", "double_clicks"),
)
RESULTS = ("won", "lost", "abandoned")
DELETED = "deleted"
MOVE, POINT = struct.Struct(">BiQ"), struct.Struct(">Ihh")


class GameKey(NamedTuple):
    """Names a game by its content, so that it is the same in every store that holds the game."""

    started_at: int
    checksum: int


class Row(NamedTuple):
    """The columns of `games`, in their order, without the id and the checksum."""

    width: int
    height: int
    mine_count: int
    mode: str
    practice: int
    start: int | None
    day: int | None
    started_at: int
    result: str
    time_ms: int
    bbbv: int
    bbbv_solved: int
    openings: int
    left_clicks: int
    right_clicks: int
    double_clicks: int
    mines: bytes
    moves: bytes
    path: bytes
    paused_ms: int | None = None

    @classmethod
    def of(cls, record: Record, ending: Ending) -> Self:
        mines, figures = sorted(record.mines or ()), ending.figures
        return cls(
            *record.level,
            mode=record.mode.value,
            practice=int(record.practice),
            start=record.start,
            day=record.day,
            started_at=record.started_at,
            result=ending.result,
            time_ms=figures.time_ms,
            bbbv=figures.bbbv,
            bbbv_solved=figures.bbbv_solved,
            openings=figures.openings,
            left_clicks=figures.left,
            right_clicks=figures.right,
            double_clicks=figures.double,
            mines=struct.pack(f">{len(mines)}H", *mines),
            moves=b"".join(starmap(MOVE.pack, record.moves)),
            path=b"".join(starmap(POINT.pack, record.path)),
            paused_ms=record.paused_ms,
        )

    @property
    def key(self) -> GameKey:
        return GameKey(self.started_at, _checksum(self))

    @property
    def kind(self) -> Kind:
        return Kind(Level(self.width, self.height, self.mine_count), Mode(self.mode))

    @property
    def figures(self) -> Figures:
        return Figures(
            time_ms=self.time_ms,
            bbbv=self.bbbv,
            bbbv_solved=self.bbbv_solved,
            openings=self.openings,
            left=self.left_clicks,
            right=self.right_clicks,
            double=self.double_clicks,
        )

    def record(self) -> Record:
        return Record(
            self.kind.level,
            frozenset(self._mine_cells()),
            [Move(Action(action), cell, ms) for action, cell, ms in MOVE.iter_unpack(self.moves)],
            list(starmap(Point, POINT.iter_unpack(self.path))),
            Practice(self.practice),
            self.started_at,
            Mode(self.mode),
            self.start,
            self.day,
            self.paused_ms,
        )

    def stub(self) -> Self:
        """What a deleted daily game leaves, so that the next attempt is not a first one."""
        return self._replace(result=DELETED, mines=b"", moves=b"", path=b"")

    def makes_sense(self) -> bool:
        """Whether the rules can play it and the figures can be shown."""
        optional = (value for value in (self.start, self.day, self.paused_ms) if value is not None)
        counts = self.mine_count, self.started_at, *optional, *attrgetter(*FIGURES)(self)
        return (
            all(isinstance(count, int) and count >= 0 for count in counts)
            and all(side in range(MIN_SIDE, MAX_SIDE + 1) for side in (self.width, self.height))
            and self.mode in tuple(Mode)
            and self.practice in range(2 * max(Practice))
            and (self.result == DELETED or (self.result in RESULTS and self._fits_its_board()))
        )

    def _fits_its_board(self) -> bool:
        area = self.width * self.height
        if len(self.mines) % 2 or len(self.moves) % MOVE.size or len(self.path) % POINT.size:
            return False
        mines, last_action = set(self._mine_cells()), max(Action)
        return (
            len(mines) == self.mine_count
            and max(self.mine_count, self.start or 0, *mines) < area
            and all(
                action <= last_action and OFF_BOARD <= cell < area
                for action, cell, _ in MOVE.iter_unpack(self.moves)
            )
        )

    def _mine_cells(self) -> tuple[int, ...]:
        return struct.unpack(f">{len(self.mines) // 2}H", self.mines)


def _checksum(values: Sequence[Any]) -> int:
    *scalars, mines, moves, path, paused_ms = values
    # Left out where it is unknown, so that a game of an earlier format keeps its key.
    scalars += [] if paused_ms is None else [paused_ms]
    described = repr((*scalars, len(mines), len(moves))).encode()
    return zlib.crc32(described + mines + moves + path)


def checked(stored: Sequence[Any]) -> Row | None:
    """The row for these values of `COLUMNS`, or None if they are not what was written."""
    *values, checksum = stored
    if all(isinstance(blob, bytes) for blob in values[-4:-1]) and _checksum(values) == checksum:
        return Row(*values)
    return None


def select(connection: sqlite3.Connection, clauses: str, values: Sequence[Any]) -> Iterator[Row]:
    for stored in connection.execute(f"SELECT {COLUMNS} FROM games {clauses}", values):
        if not (row := checked(stored)):
            raise DamagedStoreError(gettext("a stored game does not match its checksum"))
        yield row


def add(connection: sqlite3.Connection, rows: Iterable[Row]) -> int:
    """Adds the games that the store did not hold before, and says how many those were.

    Games that are alike within one call are all kept, because their store counted each of them.
    """
    (last_id,) = connection.execute("SELECT max(id) FROM games").fetchone()
    statement = (
        f"INSERT INTO games ({COLUMNS}) SELECT {', '.join('?' for _ in COLUMNS.split(','))} WHERE "
        "NOT EXISTS (SELECT 1 FROM games WHERE started_at = ? AND checksum = ? AND id <= ?)"
    )
    keyed = ((row, row.key) for row in rows)
    values = ((*row, key.checksum, *key, last_id) for row, key in keyed)
    return connection.executemany(statement, values).rowcount


def delete(connection: sqlite3.Connection, key: GameKey) -> None:
    where = "WHERE id = (SELECT min(id) FROM games WHERE started_at = ? AND checksum = ?)"
    stubs = [row.stub() for row in select(connection, where, key) if row.day]
    connection.execute(f"DELETE FROM games {where}", key)
    add(connection, stubs)
