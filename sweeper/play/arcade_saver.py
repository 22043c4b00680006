"""Keeps Arcade's runs and scores in the store."""

from collections.abc import Container
from typing import Any

from sweeper.arcade import saving
from sweeper.arcade.layout import Layout
from sweeper.arcade.run import Run
from sweeper.arcade.saving import SavedRun
from sweeper.arcade.scores import PREFIX, HighScores, Score
from sweeper.base.errors import SweeperError
from sweeper.game.clock import Clock
from sweeper.store.journal import StoredJournal
from sweeper.store.store import Store


def read_scores(store: Store) -> HighScores:
    try:
        return HighScores(store.learned(PREFIX))
    except SweeperError:  # the status line reports a history that cannot be read
        return HighScores(())


class ArcadeSaver:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self.scores = read_scores(store)

    def resume(self) -> SavedRun | None:
        """Takes up the latest run in progress, if there is one."""
        journals = self._journals()
        for journal in reversed(saving.waiting(journals, self.scores.runs)):
            if saved := saving.read(journal):
                self._store.begin_journal(journal.lines, [*self._spent(journals), journal])
                return saved
        return None

    def begin(self, is_relaxed: bool, first: Layout) -> None:
        line = {"layout": first, "relaxed": is_relaxed, "cursor": first.start}
        self._store.begin_journal([line], self._spent(self._journals()))

    def note(self, **line: Any) -> None:
        self._store.add_to_journal(line)

    def keep_score(self, run: Run, began_at: int) -> Score:
        score = Score(began_at, run.score, run.stage.number, run.is_relaxed)
        return self.sign(score, self.scores.last_initials)

    def sign(self, score: Score, initials: str) -> Score:
        # The new entry must be later than the one that it replaces, even if the clock went back.
        written_at = max(self._clock.unix_ms(), score.written_at + 1)
        self.scores.add(score := score._replace(initials=initials, written_at=written_at))
        self._store.keep_learned([score.entry()])
        return score

    def _journals(self) -> list[StoredJournal]:
        """The journals, after keeping any score that a crash has kept from the history."""
        journals = self._store.journals()
        for journal in journals:
            if _lacks_its_score(journal, self.scores.runs) and (saved := saving.read(journal)):
                self.keep_score(saved.run, saved.began_at)
        return journals

    def _spent(self, journals: list[StoredJournal]) -> list[StoredJournal]:
        """The journals that hold nothing to go on with, and no score that is yet to be written."""
        waiting = saving.waiting(journals, self.scores.runs)
        is_filing = self._store.has_unwritten_learning
        return [
            journal
            for journal in journals
            if journal not in waiting and not (is_filing and saving.latest(journal, "over"))
        ]


def _lacks_its_score(journal: StoredJournal, finished: Container[int]) -> bool:
    is_over = saving.latest(journal, "over")
    return bool(is_over) and saving.latest(journal, "began_at") not in finished
