"""Histories of simulated wins, for the coach."""

from functools import cache

from scripts.pace_players import Game
from sweeper.game.replay import Origin, Replay
from sweeper.levels import EXPERT
from sweeper.pace.clicks import Habit
from sweeper.solver.proofs import Pattern
from sweeper.store import database, rows
from sweeper.store.rows import GameRow
from sweeper.store.saved import Ending

DAY_MS = 86_400_000
THREE_HABITS = frozenset({Habit.LEAVING, Habit.IDLE_CHORDS, Pattern.ONE_TWO})


@cache
def simulated(seed, habits, level=EXPERT):
    return Game(seed, *habits, level=level).replay()


def store_wins(player, count, habits=(), days_ago=1, name=None, boards=12, level=EXPERT):
    """Wins with these habits, an hour apart. With a `name` they are imported ones."""
    store, now = player.store, player.now.clock.unix_ms()
    store.flush()
    store.wait()
    games = []
    for number in range(count):
        replay = simulated(number % boards, frozenset(habits), level)
        record = replay.record.changed(started_at=now - days_ago * DAY_MS - number * 3_600_000)
        if name is None:
            games.append(GameRow.of(record, Ending("won", replay.figures)))
        else:
            games.append(
                GameRow.imported(Replay.of(record, record.moves[-1].ms, Origin("X", name)))
            )
    with database.writing(store.folder / "games.db", 5) as connection:
        rows.add(connection, games)
