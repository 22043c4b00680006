"""Games whose dates are out of order, because a clock ran ahead for them or behind for the next.

Left at its date, such a game would stay the latest one, and decide the current streak. So a game
that is seen to lie in the future gets an entry, `misdated START`, which sorts it just before the
game that was added next. That is the order of play, whichever clock was wrong. The entry holds when
the game's date has come, also in a backup and on another machine.
"""

import sqlite3
from bisect import bisect
from collections.abc import Iterable

from sweeper.store import entry_table
from sweeper.store.entry_table import Entry

PREFIX = "misdated "
_CLOCKS_DIFFER_MS = 5 * 60_000  # the most by which two machines' correct clocks may differ
_DAY_MS = 86_400_000
_MOST_GAMES = 1000  # with more than these in the future, it is today's clock that is wrong
_MOST_PLACES = 20  # each lengthens the queries, so games of earlier places go before all others
_BEFORE_ALL, _BEFORE_THAT_DATE = "true", "before"  # the values of entries


def conditions(connection: sqlite3.Connection, now_ms: int) -> list[str]:
    """SQL that divides the games into parts, in the order of play. Within a part, dates decide."""
    places, latest = _places(connection), now_ms + _CLOCKS_DIFFER_MS
    dates = sorted({date for date in places.values() if date is not None})[-_MOST_PLACES:]
    placed = {date: [start for start in places if places[start] == date] for date in dates}
    oldest = _listed(start for start in places if places[start] not in placed)
    not_noted = f"started_at NOT IN ({_listed(places)})"
    # The lower limit changes no result. It lets SQLite skip the earlier games in its index.
    parts = [
        f"started_at >= {min([latest, *places])} "
        f"AND (started_at IN ({oldest}) OR started_at > {latest} AND {not_noted})"
    ]
    since = ""
    for date, starts in placed.items():
        parts.append(f"{since}started_at <= {min(date - 1, latest)} AND {not_noted}")
        parts.append(f"started_at IN ({_listed(starts)})")
        since = f"started_at >= {date} AND "
    return [*parts, f"{since}started_at <= {latest} AND {not_noted}"]


def notice(connection: sqlite3.Connection, now_ms: int, after_an_import: bool) -> list[Entry]:
    """The entries that games in the future still lack.

    A game also seems to lie in the future when today's clock is behind, as it may be just after the
    computer starts. So a game is noted only once a game with an earlier date was added after it.
    The exception is an import that leaves a single game more than a day ahead, and not won. It is
    put before all others at once, because it would end a winning streak when its date came.
    """
    latest, dated = now_ms + _CLOCKS_DIFFER_MS, "FROM games INDEXED BY chronology WHERE started_at"
    query = f"SELECT id, started_at, result {dated} > ? LIMIT {_MOST_GAMES + 1}"
    ahead, known = connection.execute(query, [latest]).fetchall(), _places(connection)
    new = [(row_id, start) for row_id, start, _ in ahead if start not in known]
    if not new or len(ahead) > _MOST_GAMES:
        return []
    (_, first_start, result), *others = ahead
    is_lone_defeat = not others and result != "won" and first_start > now_ms + _DAY_MS
    query = f"SELECT id, started_at {dated} <= ? AND +id > ? ORDER BY +id"
    added_later = connection.execute(query, [latest, min(new)[0]]).fetchall()
    entries = []
    for row_id, start in new:
        # An entry bears a game's date and never today's, so that it is the same on every machine.
        if (index := bisect(added_later, (row_id,))) < len(added_later):
            entries.append(Entry(f"{PREFIX}{start}", added_later[index][1], _BEFORE_THAT_DATE))
        elif is_lone_defeat and after_an_import:
            entries.append(Entry(f"{PREFIX}{start}", start, _BEFORE_ALL))
    return entries


def _places(connection: sqlite3.Connection) -> dict[int, int | None]:
    """For each noted game's start, the date before which it belongs; None is before all."""
    return {
        int(key.removeprefix(PREFIX)): date if value == _BEFORE_THAT_DATE else None
        for key, date, value in entry_table.select(connection, PREFIX)
    }


def _listed(starts: Iterable[int]) -> str:
    return ", ".join(map(str, starts))
