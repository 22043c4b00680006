"""Games that were played under a clock that ran ahead. They are sorted before all others.

Left at its date, such a game would stay the latest one, and decide the current streak. So a game
that is seen to lie in the future gets an entry, `misdated START`. By that it is still known when
its date has come, also in a backup and on another machine.
"""

import sqlite3
from typing import NamedTuple

from sweeper.store import entry_table
from sweeper.store.entry_table import Entry

PREFIX = "misdated "
_CLOCKS_DIFFER_MS = 5 * 60_000  # the most by which two machines' correct clocks may differ
_DAY_MS = 86_400_000
_MOST_GAMES = 1000  # with more than these in the future, it is today's clock that is wrong


class Conditions(NamedTuple):
    """SQL that divides the games in two. The misdated ones come before all others."""

    misdated: str
    well_dated: str


def conditions(connection: sqlite3.Connection, now_ms: int) -> Conditions:
    known, latest = _known(connection), now_ms + _CLOCKS_DIFFER_MS
    listed = ", ".join(map(str, known))
    well_dated = f"started_at <= {latest} AND started_at NOT IN ({listed})"
    # The lower limit changes no result. It lets SQLite skip the earlier games in its index.
    return Conditions(f"started_at >= {min([latest, *known])} AND NOT ({well_dated})", well_dated)


def notice(connection: sqlite3.Connection, now_ms: int) -> list[Entry]:
    """The entries that games in the future still lack.

    A game also seems to lie in the future when today's clock is behind, as it may be just after the
    computer starts. So a game is noted only once a game with an earlier date was added after it.
    The exception is a single game that was not won and lies more than a day ahead. It is noted at
    once, because it would end a winning streak when its date came.
    """
    latest, dated = now_ms + _CLOCKS_DIFFER_MS, "FROM games INDEXED BY chronology WHERE started_at"
    query = f"SELECT id, started_at, result {dated} > ? LIMIT {_MOST_GAMES + 1}"
    ahead, known = connection.execute(query, [latest]).fetchall(), _known(connection)
    new = [(row_id, start) for row_id, start, _ in ahead if start not in known]
    if not new or len(ahead) > _MOST_GAMES:
        return []
    (last_id,) = connection.execute(f"SELECT max(id) {dated} <= ?", [latest]).fetchone()
    (_, first_start, result), *others = ahead
    is_lone_defeat = not others and result != "won" and first_start > now_ms + _DAY_MS
    starts = {start for row_id, start in new if is_lone_defeat or row_id < (last_id or 0)}
    # An entry bears its game's date, so that it is the same on every machine.
    return [Entry(f"{PREFIX}{start}", start, "true") for start in starts]


def _known(connection: sqlite3.Connection) -> set[int]:
    return {entry.written_at for entry in entry_table.select(connection, PREFIX)}
