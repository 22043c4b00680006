"""Reads format 1, which kept a row for each move and had the current game among the rest."""

import sqlite3
import struct
from collections.abc import Iterator
from itertools import starmap
from typing import Any

from sweeper.game.figures import figures
from sweeper.store.repair.pages import SqliteRecord
from sweeper.store.rows import DELETED, FIGURES, MOVE, RESULTS, GameRow
from sweeper.store.saved import Ending, ResumeState, Saved

TABLES = """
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
WIDTH = 17  # how many columns `games` has
_GAMES = (
    "SELECT id, width, height, mine_count, mode, practice, start, day, started_at, result, "
    'time_ms, bbbv, bbbv_solved, openings, "left", "right", double, mines '
    "FROM games LEFT JOIN layouts ON game = id"
)
_CURRENT_GAME = (
    "SELECT max(id) FROM games "
    "WHERE result IS NULL OR id = (SELECT value FROM desk WHERE key = 'game')"
)


def table_of(cell: SqliteRecord) -> str | None:
    """Tells by its shape which table a record from a salvaged page is of."""
    first, last, count = cell.values[0], cell.values[-1], len(cell.values)
    if cell.rowid is not None:
        return {WIDTH: "games", 2: "layouts"}.get(count)
    if count == 6 and isinstance(last, bytes):
        return "moves"
    return "desk" if count == 2 and isinstance(first, str) else None


def game_named_by(cell: SqliteRecord) -> int | None:
    """The id of the begun game that a salvaged record belongs to, if it names one."""
    if cell.rowid is not None:
        return cell.rowid if table_of(cell) == "layouts" else None
    in_history_index = len(cell.values) == 9 and cell.values[5] in RESULTS
    return cell.values[-1] if in_history_index else None


def games(connection: sqlite3.Connection) -> Iterator[tuple[int, GameRow | None]]:
    """Yields the id and row of each game that is over. A damaged game's row is None."""
    (current,) = connection.execute(_CURRENT_GAME).fetchone()
    for game_id, *values in connection.execute(f"{_GAMES} ORDER BY id"):
        row = _whole(_stored_row(connection, game_id, values))
        described = dict(zip(GameRow._fields, values, strict=False))
        in_play = game_id == current and described["result"] is None
        if not in_play or (described["started_at"] and not row):
            yield game_id, row


def current_game(connection: sqlite3.Connection) -> Saved | None:
    found = connection.execute(f"{_GAMES} WHERE id = ({_CURRENT_GAME})").fetchone()
    stored = _stored_row(connection, found[0], found[1:]) if found else None
    unlaid = stored is not None and not (stored.mines or stored.started_at)
    # Until its first cell is opened a game has no mines, and the check would reject it for having
    # fewer than its level. So it is checked with a count of 0, which is put back below.
    row = _whole(stored._replace(mine_count=0) if stored and unlaid else stored)
    if not (stored and row) or row.result == DELETED:
        return None
    record = row.record()
    if unlaid:
        if row.result != "abandoned" or stored.mine_count not in range(1, record.level.area):
            return None  # a cell was opened, so there was a layout, and it is lost
        record.level, record.mines = record.level._replace(mines=stored.mine_count), None
    values = dict(connection.execute("SELECT key, value FROM desk"))
    defaults = ResumeState()._asdict()
    usable = {k: type(v)(values[k]) for k, v in defaults.items() if _like(values.get(k), v)}
    board = record.last_board()
    ending = Ending(row.result, row.figures) if board.finished else None
    return Saved(record, board, ResumeState(**usable).fitted_to(record), ending)


def _like(value: object, default: object) -> bool:
    if isinstance(default, str):
        return isinstance(value, str) and value.isascii() and len(value) < 40
    return isinstance(value, int) and 0 <= value < 2**32


def _stored_row(connection: sqlite3.Connection, game_id: int, values: list[Any]) -> GameRow | None:
    """The game in today's shape, its values unchecked; None if some of its moves are missing."""
    moves = connection.execute(
        "SELECT number, action, cell, ms, path FROM moves WHERE game = ? ORDER BY number",
        (game_id,),
    ).fetchall()
    *described, mines = values
    numbers, actions, cells, times, paths = zip(*moves, strict=True) if moves else [()] * 5
    try:
        packed = b"".join(starmap(MOVE.pack, zip(actions, cells, times, strict=True)))
        blobs = b"".join([mines or b""]), packed, b"".join(paths)
    except (struct.error, TypeError):
        return None
    row = GameRow._make([*described, *blobs, *GameRow._field_defaults.values()])
    counts = row.left_clicks, row.right_clicks, row.double_clicks
    clicks = sum(count for count in counts if isinstance(count, int))
    least = max(clicks, 1) if row.started_at and row.result != DELETED else 0
    return row if numbers == tuple(range(len(moves))) and len(moves) >= least else None


def _whole(row: GameRow | None) -> GameRow | None:
    """The row, with a bad result or figure mended by playing the moves; None if that fails."""
    if row is None or row.makes_sense():
        return row
    blank = row._replace(result="abandoned", **dict.fromkeys(FIGURES, 0))  # type: ignore[arg-type]
    if not blank.makes_sense():
        return None
    record = blank.record()
    board = record.last_board()
    result = board.state.value if board.finished else "abandoned"
    if row.result in RESULTS and row.result != result:
        return None
    time_ms = record.moves[-1].ms if record.moves else 0
    return GameRow.of(record, Ending(result, figures(record, board, time_ms)))
