"""Which autosave goes on the table. A folder that two machines share may hold several."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from sweeper.rules import State
from sweeper.store.autosave import Autosave
from sweeper.store.rows import Row
from sweeper.store.saved import Saved


class Resumable(NamedTuple):
    table: Autosave | None
    waiting: list[Autosave]  # further games in progress, the oldest first

    @classmethod
    def among(
        cls, games: list[Autosave], is_over: Callable[[Row], bool] | None = None
    ) -> "Resumable":
        """The latest game in progress, or else the latest board. `is_over` asks the history."""
        in_progress = (game for game in _furthest(games) if game.in_progress)
        going_on = [game for game in in_progress if not (is_over and is_over(game.row()))]
        if going_on:
            return cls(going_on[-1], going_on[:-1])
        boards = [game for game in games if not game.in_progress][-1:]
        shown = (game for game in boards if not (game.ending and game.ending.result == "abandoned"))
        return cls(next(shown, None), [])

    def saved(self) -> Saved | None:
        return self.table.saved() if self.table else None

    def gives_way_to(self, games: list[Autosave], other: Saved) -> bool:
        """Whether the game on the table of a format 1 store should be the one to resume."""
        if not self.table:
            return not games
        known = any(game.record.started_at == other.record.started_at for game in games)
        return not self.table.in_progress and other.board.state is State.PLAYING and not known


def _furthest(games: list[Autosave]) -> list[Autosave]:
    """Of each game the version that has got furthest, in their order."""

    def rank(game: Autosave) -> tuple[object, ...]:
        return game.row().standing, bool(game.ending), game.record.practice

    versions = defaultdict[object, list[Autosave]](list)
    for game in reversed(games):  # so that the newest file wins a tie
        versions[game.record.started_at, game.record.level, game.record.mines].append(game)
    best = {max(alike, key=rank) if alike[1:] else alike[0] for alike in versions.values()}
    return [game for game in games if game in best]
