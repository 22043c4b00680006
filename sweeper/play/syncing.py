"""What the player is told and asked when another machine shares the folder of games."""

from collections.abc import Callable
from functools import partial

from sweeper.base.translation import fill, gettext, ngettext
from sweeper.play.pauses import PauseCause
from sweeper.play.prompts import Prompt
from sweeper.play.session import Session
from sweeper.store.saved import ConflictedCopy, Imported
from sweeper.store.store import Store
from sweeper.words.sentences import labelled
from sweeper.words.store import added_text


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
        if store.conflicted_copies and self._is_between_moves:
            self._offer(store.conflicted_copies.pop())

    @property
    def _is_between_moves(self) -> bool:
        """Whether a question can be asked now without swallowing a move or hiding a result."""
        session, game = self._session, self._session.game
        is_untouched = not game.record.moves or (game, len(game.record.moves)) == self._at_the_start
        return is_untouched and PauseCause.OVERLAY not in session.pause_causes

    def _offer(self, copy: ConflictedCopy) -> None:
        text = gettext("{name} has progress in Learn that your history lacks.")
        if copy.new_games:
            text = ngettext(
                "{name} has {count:,} game that your history lacks.",
                "{name} has {count:,} games that your history lacks.",
                copy.new_games,
            )
        text = fill(text, name=copy.path.name, count=copy.new_games)
        title = gettext("Import a copy that a sync has left?")
        merge = partial(self._store.merge, copy.path, self._tell_of_import, self._tell_of_failure)
        self._ask(Prompt(title, text, gettext("Import"), gettext("Not now"), merge))

    def _tell_of_import(self, imported: Imported) -> None:
        self._say(added_text(imported))

    def _tell_of_failure(self, reason: str) -> None:
        self._say(labelled(gettext("Cannot import"), reason))
