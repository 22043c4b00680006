"""The statements that write a game: only what the disk does not have yet."""

import sqlite3
from typing import NamedTuple

from sweeper.figures import Figures
from sweeper.record import Record
from sweeper.store import schema
from sweeper.store.schema import DamagedStoreError


class Ending(NamedTuple):
    result: str  # won, lost or abandoned
    figures: Figures


class Written(NamedTuple):
    """How much of a game the disk has."""

    game_id: int | None = None
    header: tuple[object, ...] = ()
    layout: bool = False
    moves: int = 0
    points: int = 0


class PendingGame:
    def __init__(self, record: Record, written: Written) -> None:
        self.record = record
        self.written = written
        self.ending: Ending | None = None


_HEADER_COLUMNS = (
    "width",
    "height",
    "mine_count",
    "mode",
    "practice",
    "start",
    "day",
    "started_at",
)


def _header(record: Record) -> tuple[object, ...]:
    how = record.mode.value, int(record.practice), record.start, record.day
    return (*record.level, *how, record.started_at)


def already_written(game_id: int, record: Record) -> Written:
    laid = record.mines is not None
    return Written(game_id, _header(record), laid, len(record.moves), len(record.path))


def write_game(connection: sqlite3.Connection, game: PendingGame) -> Written:
    record, written = game.record, game.written
    game_id, header = written.game_id, _header(record)
    if game.ending:
        header += (game.ending.result, *game.ending.figures)
    if header != written.header:
        columns = [f'"{name}"' for name in (*_HEADER_COLUMNS, "result", *Figures._fields)][
            : len(header)
        ]
        inserted = connection.execute(
            f"INSERT INTO games (id, {', '.join(columns)}) VALUES (?{', ?' * len(columns)}) "
            f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in columns)}",
            (game_id, *header),
        )
        game_id = game_id or inserted.lastrowid
    if record.mines is not None and not written.layout:
        connection.execute(
            "REPLACE INTO layouts (game, mines) VALUES (?, ?)",
            (game_id, schema.pack_mines(record.mines)),
        )
    points = written.points
    for number in range(written.moves, len(record.moves)):
        path, points = schema.pack_path(record.path[points:]), len(record.path)
        action, cell, ms = record.moves[number]
        connection.execute(
            "REPLACE INTO moves (game, number, action, cell, ms, path) VALUES (?, ?, ?, ?, ?, ?)",
            (game_id, number, int(action), cell, ms, path),
        )
    query = "SELECT number FROM moves WHERE game = ? ORDER BY number DESC LIMIT 2"
    numbers = [number for (number,) in connection.execute(query, (game_id,))]
    if numbers != [*range(len(record.moves))[:-3:-1]]:  # SQLite writes on into a shuffled page
        raise DamagedStoreError("moves do not read back")
    return Written(game_id, header, record.mines is not None, len(record.moves), points)


def delete_game(connection: sqlite3.Connection, game_id: int | None) -> None:
    # A daily board that was begun leaves a stub, so that the next attempt is not a first one.
    for statement in (
        "DELETE FROM moves WHERE game = ?",
        "DELETE FROM layouts WHERE game = ?",
        "DELETE FROM games WHERE id = ? AND (day IS NULL OR NOT started_at)",
        "UPDATE games SET result = 'deleted' WHERE id = ?",
    ):
        connection.execute(statement, (game_id,))
