"""A game that is over as one row of `games.db`, with a checksum."""

import sqlite3
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from operator import attrgetter
from typing import Any, NamedTuple, Self

from sweeper.base.text import REPLACEMENT_MARK, escaped, plain
from sweeper.base.translation import gettext
from sweeper.game.figures import Figures
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Move, Point, Practice, Record
from sweeper.game.replay import Origin, Replay
from sweeper.levels import MAX_SIDE, MIN_SIDE, Level
from sweeper.rules import OFF_BOARD, Action, State
from sweeper.store.saved import Ending
from sweeper.store.schema import DamagedStoreError

# The columns of `Figures`, in the order of its fields.
FIGURES = (
    *("time_ms", "bbbv", "bbbv_solved", "openings"),
    *("left_clicks", "right_clicks", "double_clicks"),
)
RESULTS = ("won", "lost", "abandoned")
DELETED = "deleted"
UNNAMED = "\x1f"  # with a number, it stands for a further group of unnamed games; no name has it
MOVE, POINT = struct.Struct(">BiQ"), struct.Struct(">Ihh")
_LONGEST_NAME = 200


class GameKey(NamedTuple):
    """Names a game by its content, so that it is the same in every store that holds the game."""

    started_at: int
    checksum: int


class GameRow(NamedTuple):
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
    program: str | None = None
    player: str | None = None
    evf_mode: int | None = None
    unaided: int | None = None
    travelled: int | None = None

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

    @classmethod
    def imported(cls, replay: Replay) -> Self:
        """The row of an imported game. It is practice unless dealt and played by usual rules."""
        origin, finished = replay.origin, replay.state in (State.WON, State.LOST)
        ending = Ending(replay.state.value if finished else "abandoned", replay.figures)
        return cls.of(replay.record, ending)._replace(
            mode=Mode.IMPORTED.value,
            practice=int(Practice.NO if origin.counts else Practice.KNOWN_BOARD),
            paused_ms=None,
            program=plain(origin.program[:_LONGEST_NAME]),
            player=plain(origin.player[:_LONGEST_NAME]),
            evf_mode=origin.mode,
            unaided=int(origin.unaided),
            travelled=round((replay.travelled or 0) * 1000),
        )

    @property
    def origin(self) -> Origin | None:
        """Where an imported game came from; None for a game of ours."""
        if self.program is None:
            return None
        name = (self.player or "").partition(UNNAMED)[0]
        return Origin(self.program, name, self.evf_mode or 0, bool(self.unaided))

    @property
    def flagged(self) -> bool:
        """Whether a flag was placed. A right click on an open cell places none."""
        if not self.right_clicks:
            return False
        mines, moves = set(self._mine_cells()), MOVE.iter_unpack(self.moves)
        if any(action >= Action.FLAG and cell in mines for action, cell, _ in moves):
            return True  # a mine is never open, so this click marked it; that saves a replay
        return self.record().has_a_flag()

    @property
    def key(self) -> GameKey:
        return GameKey(self.started_at, _checksum(self))

    @property
    def identity(self) -> tuple[int, int, int, bytes]:
        """What all versions of one game of ours share, however far each was played.

        Versions arise when two machines go on with the same game. Lucky mode moves mines during
        play, so there the mines are left out.
        """
        mines = b"" if Mode(self.mode).traits.forgives else self.mines
        return self.started_at, self.width, self.height, mines

    @property
    def standing(self) -> tuple[bool, int]:
        """Ranks versions of one game: the first to finish is highest, or else the longest."""
        if self.result in ("won", "lost"):
            return True, -(self.time_ms + (self.paused_ms or 0))
        return False, len(self.moves)

    @property
    def kind(self) -> Kind:
        return Kind(Level(self.width, self.height, self.mine_count), Mode(self.mode))

    @property
    def figures(self) -> Figures:
        return Figures._make(attrgetter(*FIGURES)(self))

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

    def replay(self) -> Replay:
        travelled = None if self.travelled is None else self.travelled / 1000
        return Replay.of(self.record(), self.time_ms, self.origin)._replace(travelled=travelled)

    def stub(self) -> Self:
        """The row that a deleted game leaves behind, without its board and moves.

        With no trace of it, an old autosave from another machine would bring the game back, and a
        daily board would seem unplayed and could be won at a second "first" attempt.
        """
        return self._replace(result=DELETED, mines=b"", moves=b"", path=b"")

    def makes_sense(self) -> bool:
        """Whether the rules can play this game, and its figures can be shown."""
        optional = (value for value in (self.start, self.day, self.paused_ms) if value is not None)
        counts = self.mine_count, self.started_at, *optional, *self.figures
        return (
            all(isinstance(count, int) and count >= 0 for count in counts)
            and self._suits_its_mode()
            and self.mode in tuple(Mode)
            and self.practice in range(2 * max(Practice))
            and (self.result == DELETED or (self.result in RESULTS and self._fits_its_board()))
        )

    def _suits_its_mode(self) -> bool:
        origin = self.program, self.player, self.evf_mode, self.unaided, self.travelled
        sides = self.width, self.height
        if self.mode != Mode.IMPORTED:
            playable = range(MIN_SIDE, MAX_SIDE + 1)
            return set(origin) == {None} and all(side in playable for side in sides)
        return (
            list(map(type, origin)) == [str, str, int, int, int]
            and self.evf_mode in range(2**16)
            and all(side in range(1, 256) for side in sides)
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


COLUMNS = ", ".join([*GameRow._fields, "checksum"])
WIDTH = len(GameRow._fields) + 3  # the columns of `games`, with id, checksum and `flagged`
_BLOBS, _PAUSED, _ORIGIN = map(GameRow._fields.index, ("mines", "paused_ms", "program"))
# Finds twins: the same game as another program saved it, in another format or with another date.
_TWINS = f"""
    SELECT {{1}} FROM games AS twin INDEXED BY by_time
    WHERE width = {{0}}width AND height = {{0}}height AND mine_count = {{0}}mine_count
        AND mode IN {tuple(map(str, Mode))} AND time_ms = {{0}}time_ms
        AND bbbv_solved = {{0}}bbbv_solved AND mines = {{0}}mines
"""
_ADD = f"""
    INSERT INTO games ({COLUMNS}, flagged)
    SELECT {", ".join(f":{name}" for name in GameRow._fields)}, :checksum, :flagged
    WHERE NOT EXISTS (
        SELECT 1 FROM games WHERE started_at = :started_at AND checksum = :checksum AND id <= :last
    ) AND (:program IS NULL OR NOT EXISTS ({_TWINS.format(":", 1)} AND id <= :last))
"""


def _checksum(values: Sequence[Any]) -> int:
    mines, moves, path = values[_BLOBS:_PAUSED]
    # The newer columns are left out when None, so that a game of an earlier format keeps its key.
    later = [value for value in values[_PAUSED:] if value is not None]
    described = ascii((*values[:_BLOBS], *later, len(mines), len(moves))).encode()
    checksum = zlib.crc32(described + mines + moves + path)
    # A key is the date and this checksum. Thousands of imported games may have no date, and among
    # so many two 32-bit checksums could be equal. So theirs get 31 more bits, from the mines.
    return checksum if values[_ORIGIN] is None else zlib.crc32(mines) >> 1 << 32 | checksum


def checked(stored: Sequence[Any]) -> GameRow | None:
    """The row for these values of `COLUMNS`, or None if they are not what was written."""
    *values, checksum = stored
    has_blobs = all(isinstance(blob, bytes) for blob in values[_BLOBS:_PAUSED])
    return GameRow(*values) if has_blobs and _checksum(values) == checksum else None


def select(
    connection: sqlite3.Connection, clauses: str, values: Sequence[Any]
) -> Iterator[GameRow]:
    for stored in connection.execute(f"SELECT {COLUMNS} FROM games {clauses}", values):
        if not (row := checked(stored)):
            raise DamagedStoreError(gettext("a stored game does not match its checksum"))
        yield row


def add(connection: sqlite3.Connection, rows: Iterable[GameRow]) -> int:
    """Adds the games that the store did not hold before, and says how many those were.

    Each is compared only with the games that were there before the call. If the source has two
    equal games, it counted both as played, so both are kept.
    """
    (last_id,) = connection.execute("SELECT max(id) FROM games").fetchone()
    values = (
        {**row._asdict(), "checksum": _checksum(row), "flagged": row.flagged, "last": last_id}
        for row in rows
    )
    return connection.executemany(_ADD, values).rowcount


def rewrite(connection: sqlite3.Connection, key: GameKey, row: GameRow) -> None:
    """Replaces a stored game's row. The moves must be the same, as `flagged` is not updated."""
    places = ", ".join("?" * (len(row) + 1))
    connection.execute(
        f"UPDATE games SET ({COLUMNS}) = ({places}) WHERE started_at = ? AND checksum = ?",
        (*row, _checksum(row), *key),
    )


def twin_of(connection: sqlite3.Connection, imported: GameRow) -> GameRow | None:
    """The imported game with the mode and player of its twin; None if the history has no twin.

    The twin may be a game of ours, which the player has exported and now imports again.
    """
    twin = connection.execute(_TWINS.format(":", "mode, player"), imported._asdict()).fetchone()
    return imported._replace(mode=twin[0], player=twin[1]) if twin else None


def restore_name(connection: sqlite3.Connection, imported: GameRow) -> bool:
    """Mends the player's name on this game's twin, and says whether it did.

    An earlier release stored replacement marks for letters that it could not decode. Importing the
    same file again gives the real name.
    """
    name = imported.player or ""
    if REPLACEMENT_MARK in name or escaped(REPLACEMENT_MARK) in name:
        return False
    query = f"{_TWINS.format(':', COLUMNS)} AND instr(player, :mark)"
    stored = connection.execute(query, {**imported._asdict(), "mark": REPLACEMENT_MARK}).fetchone()
    if twin := stored and checked(stored):
        rewrite(connection, twin.key, twin._replace(player=name))
    return bool(twin)


def drop_imported_twins(connection: sqlite3.Connection) -> None:
    """Deletes imported copies of our own games, once a backup has brought the games themselves."""
    ours = f"{_TWINS.format('games.', 1)} AND player IS NULL"
    connection.execute(f"DELETE FROM games WHERE player IS NOT NULL AND EXISTS ({ours})")


def delete_all(connection: sqlite3.Connection, keys: Iterable[GameKey]) -> None:
    """Deletes one game for each key, even if two equal games have it. Ours leave a stub."""
    where = "WHERE id = (SELECT min(id) FROM games WHERE started_at = ? AND checksum = ?)"
    stubs = []
    for key in keys:
        stubs += [row.stub() for row in select(connection, where, key) if not row.origin]
        connection.execute(f"DELETE FROM games {where}", key)
    add(connection, stubs)
