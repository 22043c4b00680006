"""Games whose dates are out of order, because a clock ran ahead for them or behind for the next.

Left at its date, such a game would stay the latest one, and decide the current streak. So when a
game begins, each one that lies in its future gets an entry, `misdated START`, which sorts it just
before the new game. That is the order of play, whichever clock was wrong. The entry holds when the
game's date has come, also in a backup and on another machine. Until a game has an entry, it goes
before all others for as long as it lies in the future.
"""

import sqlite3
from collections.abc import Iterable
from itertools import groupby, starmap

from sweeper.store import entry_table, schema
from sweeper.store.entry_table import Entry

PREFIX = "misdated "
_CLOCKS_DIFFER_MS = 5 * 60_000  # the most by which two machines' correct clocks may differ
_MOST_GAMES = 1000  # with more than these in the future, it is today's clock that is wrong
_MOST_GROUPS = 20  # each lengthens the queries, so only the latest are kept apart
_AFTER_ALL = 2**63


def conditions(connection: sqlite3.Connection, now_ms: int) -> list[str]:
    """SQL that divides the games into parts, in the order of play. Within a part, dates decide."""
    places, latest = _places(connection), now_ms + _CLOCKS_DIFFER_MS
    groups = [group for group in _groups(places) if group[0] <= latest][-_MOST_GROUPS:]
    ungrouped = set(places).difference(*(starts for _, starts in groups))
    # Those that are older than every group stay at their dates, which is at most slightly wrong.
    settled = {start for start in ungrouped if groups and start < groups[0][0]}
    places = {start: date for start, date in places.items() if start not in settled}
    oldest = _listed(ungrouped - settled)
    not_noted = f"started_at NOT IN ({_listed(places)})"
    # The lower limit changes no result. It lets SQLite skip the earlier games in its index.
    parts = [
        f"started_at >= {min([latest, *places])} "
        f"AND (started_at IN ({oldest}) OR started_at > {latest} AND {not_noted})"
    ]
    since = ""
    for date, starts in groups:
        parts.append(f"{since}started_at < {date} AND {not_noted}")
        parts.append(f"started_at IN ({_listed(starts)})")
        since = f"started_at >= {date} AND "
    return [*parts, f"{since}started_at <= {latest} AND {not_noted}"]


def _groups(places: dict[int, int]) -> list[tuple[int, list[int]]]:
    """The noted games in the order of play, in groups that each go before a date.

    The game before which one belongs may be noted itself, and then takes it along.
    """

    def way_to(start: int) -> list[int]:
        """[a date, the game before that date, the game before that game, ..., start, _AFTER_ALL]"""
        way = [_AFTER_ALL, start]  # the end makes a game sort after those that it takes along
        while way[-1] in places:
            way.append(places[way[-1]])
        return way[::-1]

    groups = groupby(sorted(map(way_to, places)), key=lambda way: way[:-2])
    return [(shared[0], [way[-2] for way in ways]) for shared, ways in groups]


def before_a_new_game(
    connection: sqlite3.Connection, begun_at: int, unfiled: Iterable[int]
) -> list[Entry]:
    """The entries for the games that are dated after one which has only just begun.

    `unfiled` has the starts of the games that are over and may not be in the history yet.
    """
    starts = {start for _, start in _in_the_future(connection, begun_at)}
    starts.update(start for start in unfiled if start > begun_at + _CLOCKS_DIFFER_MS)
    if not starts:
        return []
    starts.difference_update(_places(connection))
    if connection.execute("PRAGMA user_version").fetchone()[0] != schema.VERSION:
        starts.difference_update(_places_by_rows(connection, begun_at))  # the upgrade notes those
    return [_entry(start, begun_at) for start in starts]


def note_in_an_earlier_release(connection: sqlite3.Connection, now_ms: int) -> None:
    """Adds the entries that a release which made none would have made."""
    entry_table.add(connection, starmap(_entry, _places_by_rows(connection, now_ms).items()))


def _places_by_rows(connection: sqlite3.Connection, now_ms: int) -> dict[int, int]:
    """Only for an earlier release's file: an import takes the rows out of the order of play."""
    if not (ahead := dict(_in_the_future(connection, now_ms))):
        return {}
    query = "SELECT id, started_at, program IS NULL FROM games WHERE id >= ? ORDER BY id"
    unplaced, places = set[int](), dict[int, int]()
    for row_id, begun_at, is_ours in connection.execute(query, [min(ahead)]).fetchall():
        later = {start for start in unplaced if is_ours and start > begun_at + _CLOCKS_DIFFER_MS}
        places |= dict.fromkeys(later, begun_at)
        unplaced -= later
        if row_id in ahead:
            unplaced.add(begun_at)
    return places


def _in_the_future(connection: sqlite3.Connection, now_ms: int) -> list[tuple[int, int]]:
    """The id and the start of each game that is dated after `now_ms`."""
    query = "SELECT id, started_at FROM games INDEXED BY chronology WHERE started_at > ? LIMIT ?"
    ahead = connection.execute(query, [now_ms + _CLOCKS_DIFFER_MS, _MOST_GAMES + 1]).fetchall()
    return ahead if len(ahead) <= _MOST_GAMES else []


def _entry(start: int, place: int) -> Entry:
    return Entry(f"{PREFIX}{start}", written_at=place, value="before")


def _places(connection: sqlite3.Connection) -> dict[int, int]:
    """For each noted game's start, the date before which it belongs."""
    notes = entry_table.select(connection, PREFIX)
    places = {int(note.key.removeprefix(PREFIX)): note.written_at for note in notes}
    return {start: date for start, date in places.items() if date < start}  # so that none circle


def _listed(starts: Iterable[int]) -> str:
    return ", ".join(map(str, starts))
