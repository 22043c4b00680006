"""Keeps Arcade's runs and scores in the store."""

from contextlib import suppress
from itertools import count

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
        self.waiting: list[SavedRun] = []  # beside the run that is being played
        self._journals: list[tuple[StoredJournal, SavedRun | None]] = []

    def read_waiting(self) -> list[SavedRun]:
        """The runs in progress, the latest last. Call `begin` next, with one of them or another."""
        for score in read_scores(self._store).endings.values():  # a sync may have brought some
            self.scores.add(score)
        journals = self._store.journals()
        runs = saving.runs_in(journals)
        for saved in runs.values():  # after a crash or a sync, the history may lack a score
            self._keep_score(saved)
        self._journals = [(journal, runs.get(journal.path)) for journal in journals]
        self.waiting = saving.waiting(runs.values(), self.scores)
        return self.waiting

    def begin(self, played: SavedRun, still_waiting: list[SavedRun]) -> None:
        def is_needed(journal: StoredJournal, saved: SavedRun | None) -> bool:
            if not saved:  # a later version may be able to read it
                return bool(journal.facts.get("began_at"))
            if saved.run.ending:
                return self._store.has_unwritten_entries
            return any(saved is other for other in still_waiting)

        spent = [journal for journal, saved in self._journals if not is_needed(journal, saved)]
        self.waiting, self._journals = still_waiting, []
        self._store.begin_journal([saving.facts_of(played)], spent)

    def save(self, saved: SavedRun) -> None:
        self._store.add_to_journal(saving.facts_of(saved))
        self._keep_score(saved)

    def time_of_beginning(self, seed: int) -> int:
        """No other run's time, and later than each earlier attempt's, whatever the clock says."""
        runs = [*self.scores.endings.values(), *(saved.score for saved in self.waiting)]
        time = max([self._clock.unix_ms(), *(run.began_at for run in runs if run.seed == seed)])
        taken = {run.began_at for run in runs}
        return next(each for each in count(time) if each not in taken)

    def time_of_signing(self) -> int:
        """Later than every earlier signature, even if one of them was made by a wrong clock."""
        earlier = (score.written_at for score in self.scores.endings.values())
        return max(self._clock.unix_ms(), max(earlier, default=0) + 1)

    def _keep_score(self, saved: SavedRun) -> None:
        if saved.run.ending and self.scores.add(saved.score):
            self._store.keep_entries([saved.score.entry()])
