"""What the player is told and asked when another machine shares the folder of games."""

from collections.abc import Callable
from functools import partial

from sweeper.base.translation import gettext
from sweeper.control.pauses import PauseCause
from sweeper.control.prompts import Prompt
from sweeper.control.session import Session
from sweeper.store.saved import ConflictedCopy
from sweeper.store.store import Store
from sweeper.words.sentences import labelled
from sweeper.words.store import copy_contents_text, copy_offer_text


class Syncing:
    def __init__(
        self,
        store: Store,
        session: Session,
        say: Callable[[str], object],
        ask: Callable[[Prompt], object],
    ) -> None:
        self._store, self._session, self._say, self._ask = store, session, say, ask
        self._at_the_start = session.game, len(session.game.record.moves)

    def tick(self) -> None:
        session, store = self._session, self._store
        if store.has_ended_elsewhere:
            session.begin()
            self._say(gettext("That game has ended on another machine"))
        if self._is_between_moves and (copy := store.take_conflicted_copy()):
            self._offer(copy)

    @property
    def _is_between_moves(self) -> bool:
        """Whether a question can be asked now without swallowing a move or hiding a result."""
        session, game = self._session, self._session.game
        is_untouched = not game.record.moves or (game, len(game.record.moves)) == self._at_the_start
        return is_untouched and PauseCause.OVERLAY not in session.pause_causes

    def _offer(self, copy: ConflictedCopy) -> None:
        title = gettext("Import a copy that a sync has left?")
        done = partial(self._say, labelled(gettext("Imported"), copy_contents_text(copy)))
        add = partial(self._store.add_conflicted_copy, copy, done, self._tell_of_failure)
        self._ask(Prompt(title, copy_offer_text(copy), gettext("Import"), gettext("Not now"), add))

    def _tell_of_failure(self, reason: str) -> None:
        self._say(labelled(gettext("Cannot import"), reason))
