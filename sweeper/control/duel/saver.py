"""Keeps duels and their results in the store."""

from contextlib import suppress

from sweeper.base.errors import SweeperError
from sweeper.duel import saving
from sweeper.duel.saving import PREFIX, SUFFIX, Results, SavedDuel
from sweeper.store.store import Store


def read_duels(store: Store | None) -> tuple[SavedDuel | None, Results]:
    """The duel to show, and all results."""
    duels, entries = [], []
    if store:
        with suppress(SweeperError):  # opening Duel reports it
            duels = [saved for each in store.journals(SUFFIX) if (saved := saving.read(each))]
        with suppress(SweeperError):  # the status line reports a history that cannot be read
            entries = store.entries(PREFIX)
    results = saving.results_of(entries, duels)
    return saving.current(duels, results), results


def begin_journal(store: Store, played: SavedDuel, results: Results) -> None:
    """Replaces the earlier journals, but for duels that wait and results not yet in the history."""
    stored = set[str]()
    with suppress(SweeperError):
        stored = {each.key for each in store.ask(lambda history: history.entries(PREFIX))}
    spent = []
    for journal in store.journals(SUFFIX):
        saved = saving.read(journal)
        if saved and saved.is_over and saved.key not in stored:
            store.keep_entries([saved.entry()])
        elif not (saved and saved.is_at_stake and saved.key not in (played.key, *results)):
            spent.append(journal)
    store.begin_journal([played.facts()], spent, SUFFIX)
