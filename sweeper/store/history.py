"""Queries over the games that are over."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sweeper.errors import SweeperError
from sweeper.figures import Figures
from sweeper.levels import STANDARD, Level
from sweeper.record import Kind, Mode
from sweeper.replay import Replay
from sweeper.store.archive import Archive, open_archive, valid_content

_OVER = "result IN ('won', 'lost', 'abandoned')"
_OF_KIND = f"width = ? AND height = ? AND mine_count = ? AND mode = ? AND {_OVER}"
_COLUMNS = "id, width, height, mine_count, mode, practice, started_at, result, " + ", ".join(
    f'"{name}"' for name in Figures._fields
)


class PastGame(NamedTuple):
    game_id: int
    kind: Kind
    practice: bool
    started_at: int
    result: str
    figures: Figures


class History:
    def __init__(self, archive: Archive) -> None:
        self._archive, self._query = archive, archive.query

    def kinds(self) -> list[Kind]:
        """The standard levels, and whatever else was played."""
        # Hopping from kind to kind in the index, where DISTINCT would read every game.
        columns = "width, height, mine_count, mode"
        query = f"SELECT {columns} FROM games WHERE ({columns}) >= (?, ?, ?, ?) AND {_OVER}"
        standard, played, start = [Kind(level) for level in STANDARD.values()], set(), (0, 0, 0, "")
        while row := self._query(f"{query} ORDER BY {columns} LIMIT 1", start).fetchone():
            with valid_content():
                played.add(Kind(Level(*map(int, row[:3])), Mode(row[3])))
            start = (row[0], row[1], row[2], row[3] + "~")
        others = played.difference(standard)
        return standard + sorted(others, key=lambda kind: (kind.mode, kind.level.area, kind.level))

    def results(self, kind: Kind) -> list[int | None]:
        rows = self._query(
            "SELECT CASE result WHEN 'won' THEN CAST(time_ms AS INTEGER) END "
            f"FROM games WHERE {_OF_KIND} AND practice = 0 ORDER BY id",
            (*kind.level, kind.mode),
        )
        return [ms for (ms,) in rows]

    def any(self) -> bool:
        return bool(self._query(f"SELECT 1 FROM games WHERE {_OVER} LIMIT 1").fetchone())

    def count(self, kind: Kind) -> int:
        query = f"SELECT count(*) FROM games WHERE {_OF_KIND}"
        return int(self._query(query, (*kind.level, kind.mode)).fetchone()[0])

    def page(self, kind: Kind, first: int, count: int) -> list[PastGame]:
        """Newest first."""
        rows = self._query(
            f"SELECT {_COLUMNS} FROM games WHERE id IN (SELECT id FROM games WHERE {_OF_KIND} "
            "ORDER BY id DESC LIMIT ? OFFSET ?) ORDER BY id DESC",
            (*kind.level, kind.mode, count, first),
        )
        return list(map(_past_game, rows))

    def games(self) -> Iterator[PastGame]:
        return map(
            _past_game, self._query(f"SELECT {_COLUMNS} FROM games WHERE {_OVER} ORDER BY id")
        )

    def replay(self, game_id: int | None = None) -> Replay:
        """Of that game, or the last. One in progress has none: that would give its mines away."""
        query = f"SELECT id, time_ms FROM games WHERE {_OVER} AND id <= ? ORDER BY id DESC LIMIT 1"
        row = self._query(query, (game_id or 2**62,)).fetchone()
        if not row:
            raise SweeperError("no game has been finished yet")
        record = self._archive.record(row[0])
        with valid_content():
            return Replay.of(record, int(row[1]))


@contextmanager
def open_history(folder: Path) -> Iterator[History]:
    with open_archive(folder) as archive:
        yield History(archive)


def _past_game(row: Any) -> PastGame:
    with valid_content():
        kind = Kind(Level(*map(int, row[1:4])), Mode(row[4]))
        return PastGame(
            row[0], kind, bool(row[5]), int(row[6]), row[7], Figures(*map(int, row[8:]))
        )
