"""The figures, records and charts' data that follow the filter of the list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.game.win_statistics import WinStatistics
from sweeper.scenes.past_games.game_list import GameList
from sweeper.store.history import History
from sweeper.store.past_games import RecordsAndFigures
from sweeper.store.selection import MINE, Filter, Who
from sweeper.store.store import Store

MOST_AT_ONCE = 2000  # more games than this take longer than a frame to sum up
_NOTHING = RecordsAndFigures(WinStatistics.of(""), {})


class _Subject(NamedTuple):
    kind: Kind
    chosen: Filter
    revision: int  # the store's


class FilteredFigures:
    """Sums up a short history at once, and a long one on the store's worker."""

    def __init__(self, store: Store, games: GameList, redraw: Callable[[], object]) -> None:
        self._store, self._games, self._redraw = store, games, redraw
        self._known: tuple[_Subject | None, RecordsAndFigures] = None, _NOTHING
        self._is_asking = False

    def standing(self) -> RecordsAndFigures | None:
        """The figures of the listed games, or None while they are still being summed up."""
        subject = self._subject()
        kind, chosen = subject.kind, subject.chosen
        if self._known[0] != subject:
            try:
                if chosen == MINE:
                    self._known = subject, self._store.overview(kind).standing
                elif self._games.total <= MOST_AT_ONCE:
                    with self._store.history() as history:
                        self._known = subject, history.standing(kind, chosen)
            except SweeperError as error:
                self._fail(subject, str(error))
        return self._known[1] if self._known[0] == subject else None

    def work(self) -> None:
        if not (self._is_asking or self.standing()):
            subject = self._subject()
            self._is_asking = True
            self._store.ask_later(
                partial(History.standing, kind=subject.kind, chosen=subject.chosen),
                partial(self._take, subject),
                partial(self._fail, subject),
            )

    def _subject(self) -> _Subject:
        kind, chosen = self._games.selection.kind, self._games.selection.filter
        if kind.mode is not Mode.IMPORTED:
            chosen = chosen._replace(player=Who.ME)
        return _Subject(kind, chosen.unfolded, self._store.revision)

    def _take(self, subject: _Subject, standing: RecordsAndFigures) -> None:
        self._known, self._is_asking = (subject, standing), False
        self._redraw()

    def _fail(self, subject: _Subject, reason: str) -> None:
        self._games.fault = reason
        self._take(subject, _NOTHING)
