"""Chooses the autosave to resume. A folder that two machines share may hold several."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from sweeper.rules import State
from sweeper.store.in_progress.autosave import Autosave
from sweeper.store.rows import GameRow
from sweeper.store.saved import Saved


class Resumable(NamedTuple):
    current: Autosave | None
    waiting: list[Autosave]  # further games in progress, the oldest first

    @classmethod
    def among(
        cls, games: list[Autosave], is_over: Callable[[GameRow], bool] | None = None
    ) -> "Resumable":
        """Picks the latest game in progress, else the latest board. `is_over` asks the history.

        A game that was put aside goes on waiting behind the board that the player left on show.
        """
        in_progress = (game for game in _furthest(games) if game.in_progress)
        going_on = [game for game in in_progress if not (is_over and is_over(game.row()))]
        boards = [game for game in games if not game.in_progress][-1:]
        shown = (game for game in boards if not (game.ending and game.ending.result == "abandoned"))
        board, current = next(shown, None), next_of(going_on)
        if current and not (current.is_put_aside and board is games[-1]):
            return cls(current, [game for game in going_on if game is not current])
        return cls(board, going_on)

    def saved(self) -> Saved | None:
        return self.current.saved() if self.current else None

    def gives_way_to(self, games: list[Autosave], other: Saved) -> bool:
        """Whether the current game of a format 1 store should be the one to resume."""
        if not self.current:
            return not games
        known = any(game.record.started_at == other.record.started_at for game in games)
        return not self.current.in_progress and other.board.state is State.PLAYING and not known


def next_of(in_progress: list[Autosave]) -> Autosave | None:
    """The last game in progress; if that is a daily board, the first attempt at it."""
    for last in in_progress[-1:]:
        attempts = (game for game in in_progress if game.record.day == last.record.day)
        return min(attempts, key=lambda game: game.record.started_at) if last.record.day else last
    return None


def _furthest(games: list[Autosave]) -> list[Autosave]:
    """The version of each game that has got furthest, in the order of `games`."""

    def rank(game: Autosave) -> tuple[object, ...]:
        return game.row().standing, bool(game.ending), game.record.practice

    versions = defaultdict[object, list[Autosave]](list)
    for game in reversed(games):  # so that the newest file wins a tie
        versions[game.record.started_at, game.record.level, game.record.fixed_mines].append(game)
    best = set()
    for alike in versions.values():
        best.add(game := max(alike, key=rank) if alike[1:] else alike[0])
        # A hint that was taken on one machine makes the game practice on the other too.
        for other in alike if game.in_progress else ():
            game.record.practice |= other.record.practice
    return [game for game in games if game in best]
