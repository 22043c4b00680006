"""Boards that are played beside the game in progress, which waits for them in the store."""

from collections.abc import Callable

from sweeper.base.translation import gettext
from sweeper.control.session import Session
from sweeper.game.game import Game
from sweeper.game.record import Kind, Practice, Record
from sweeper.rules import Board
from sweeper.store.in_progress.autosave import Autosave
from sweeper.store.in_progress.resuming import next_of
from sweeper.store.store import Store


class SideBoards:
    """Puts a game aside for another board, and brings it back.

    A sync with another machine can leave a game waiting too, which comes back in the same way.
    """

    def __init__(self, store: Store | None, session: Session, say: Callable[[str], object]) -> None:
        self._store, self._session, self._say = store, session, say

    def waiting(self, kind: Kind | None = None, day: int | None = None) -> Autosave | None:
        """The latest waiting game, among those of that kind or on that day's board."""
        games = (game for game in self._waiting if kind in (None, game.record.kind))
        return next_of([game for game in games if day in (None, game.record.day)])

    @property
    def way_back(self) -> Autosave | None:
        """The waiting game that takes the place of a new one.

        A daily board that the player has left for their own game waits for its button instead.
        """
        record = self._session.game.record
        if record.day or Practice.KNOWN_BOARD in record.practice:  # this is a side board
            return self.waiting()
        return next_of([g for g in self._waiting if not (g.is_put_aside and g.record.day)])

    def begin(self, record: Record, board: Board | None = None) -> None:
        """Puts the game aside, unless the new board is only another try at the same one."""
        game = self._session.game
        is_another_try = game.record.start is not None and game.record.mines == record.mines
        puts_aside = not (is_another_try and game.is_practice)
        if puts_aside and self._pause_the_game():
            self._say(gettext("Your game waits until you are done here"))
        self._session.begin(record, board, puts_aside)

    def bring_back(self, waiting: Autosave, puts_aside: bool) -> None:
        """Goes on with a waiting game, paused. The current one waits in turn, or is given up."""
        assert self._store
        if puts_aside:
            self._pause_the_game()
        self._store.take_up(waiting)
        session, saved = self._session, waiting.saved()
        state = saved.resume_state
        game = Game(saved.record, session.clock, state.elapsed_ms, saved.board)
        session.replace(game, state.cursor, state.flag_mode, puts_aside)
        session.pause()
        self._say(gettext("This game was still in progress"))

    @property
    def _waiting(self) -> list[Autosave]:
        return self._store.waiting_games if self._store else []

    def _pause_the_game(self) -> bool:
        """A pause saves the time and the cursor, and makes a restart show the game covered."""
        if in_progress := self._session.game.in_progress:
            self._session.pause()
        return in_progress
