"""Which players of imported games are the player themselves.

Each answer is an entry, `name NAME`, so it is in backups and the later of two answers counts.
"""

import json
from collections.abc import Iterable

from sweeper.store.learning import Entry

PREFIX = "name "


def answer(name: str, is_own: bool, written_at: int) -> Entry:
    return Entry(PREFIX + name, written_at, json.dumps(is_own))


def own_names(entries: Iterable[Entry]) -> frozenset[str]:
    """Of several entries for one name, the last counts."""
    answers = {entry.key.removeprefix(PREFIX): entry.value == "true" for entry in entries}
    return frozenset(name for name, is_own in answers.items() if is_own)
