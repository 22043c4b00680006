"""Keeps Arcade's runs and scores in the store."""

from contextlib import suppress

from sweeper.arcade import saving
from sweeper.arcade.saving import SavedRun
from sweeper.arcade.scores import PREFIX, HighScores
from sweeper.base.errors import SweeperError
from sweeper.game.clock import Clock
from sweeper.store.in_progress.journal import StoredJournal
from sweeper.store.store import Store


def read_scores(store: Store) -> HighScores:
    try:
        return HighScores(store.entries(PREFIX))
    except SweeperError:  # the status line reports a history that cannot be read
        return HighScores(())


def read_runs(store: Store) -> tuple[HighScores, list[SavedRun]]:
    """The scores, and the runs in progress. Arcade would resume the last of those."""
    scores = read_scores(store)
    with suppress(SweeperError):  # opening Arcade reports it
        return scores, saving.waiting(saving.runs_in(store.journals()).values(), scores)
    return scores, []


class ArcadeSaver:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self.scores = HighScores(())
        self._spent: list[StoredJournal] = []

    def resume(self) -> SavedRun | None:
        """The latest run in progress, if any. Call `begin` next, with that run or a new one."""
        for score in read_scores(self._store).endings.values():  # a sync may have brought some
            self.scores.add(score)
        journals = self._store.journals()
        runs = saving.runs_in(journals)
        for saved in runs.values():  # after a crash or a sync, the history may lack a score
            self._keep_score(saved)
        waiting = saving.waiting(runs.values(), self.scores)

        def is_needed(journal: StoredJournal) -> bool:
            if not (saved := runs.get(journal.path)):  # a later version may be able to read it
                return bool(journal.facts.get("began_at"))
            if saved.run.ending:
                return self._store.has_unwritten_entries
            return any(saved is other for other in waiting[:-1])

        self._spent = [journal for journal in journals if not is_needed(journal)]
        return waiting[-1] if waiting else None

    def begin(self, saved: SavedRun) -> None:
        self._store.begin_journal([saving.facts_of(saved)], self._spent)

    def save(self, saved: SavedRun) -> None:
        self._store.add_to_journal(saving.facts_of(saved))
        self._keep_score(saved)

    def time_of_signing(self) -> int:
        """Later than every earlier signature, even if one of them was made by a wrong clock."""
        earlier = (score.written_at for score in self.scores.endings.values())
        return max(self._clock.unix_ms(), max(earlier, default=0) + 1)

    def _keep_score(self, saved: SavedRun) -> None:
        if saved.run.ending and self.scores.add(saved.score):
            self._store.keep_entries([saved.score.entry()])
