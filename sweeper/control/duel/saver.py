"""Keeps duels and their results in the store."""

from contextlib import suppress

from sweeper.base.errors import SweeperError
from sweeper.duel import saving
from sweeper.duel.saving import PREFIX, SUFFIX, Results, SavedDuel
from sweeper.store.store import Store


def read_duels(store: Store | None) -> tuple[SavedDuel | None, Results]:
    """The duel to show, and all results."""
    journals, entries = [], []
    if store:
        with suppress(SweeperError):  # opening Duel reports it
            journals = store.journals(SUFFIX)
        with suppress(SweeperError):  # the status line reports a history that cannot be read
            entries = store.entries(PREFIX)
    return saving.standing(journals, entries)


def begin_journal(store: Store, played: SavedDuel, results: Results) -> None:
    """Replaces the earlier journals, but for duels that wait and results not yet in the history."""
    stored: dict[str, int] = {}
    with suppress(SweeperError):
        stored = {key: at for key, at, _ in store.ask(lambda history: history.entries(PREFIX))}
    spent, unstored = [], []
    for journal in store.journals(SUFFIX):
        saved = saving.read(journal)
        if not saved:
            is_needed = "began_at" in journal.facts  # a later version may be able to read it
        elif saved.is_over:
            is_needed = stored.get(saved.key, -1) < saved.entry().written_at
            unstored += [saved.entry()] * is_needed
        else:
            is_needed = saved.is_at_stake and saved.key not in (played.key, *results)
        if not is_needed:
            spent.append(journal)
    if unstored:
        store.keep_entries(sorted(unstored))
    store.begin_journal([played.facts()], spent, SUFFIX)
