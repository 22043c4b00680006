"""Which players of imported games are the player themselves.

Each answer is an entry, `name NAME`, so it is in backups and the later of two answers counts.
"""

import json
import re
from collections.abc import Iterable

from sweeper.store.learning import Entry

PREFIX = "name "


def answer(name: str, is_own: bool, written_at: int) -> Entry:
    return Entry(PREFIX + name, written_at, json.dumps(is_own))


def answers(names: Iterable[str], is_own: bool, earlier: Iterable[Entry], now: int) -> list[Entry]:
    """Entries for these names, each later than the one it replaces even if the clock went back."""
    written_at = {entry.key: entry.written_at for entry in earlier}
    return [answer(name, is_own, max(now, written_at.get(PREFIX + name, 0) + 1)) for name in names]


def alike(names: Iterable[str], own: Iterable[str]) -> set[str]:
    """The names that look like other spellings: they hold the longest word of an own name."""
    longest = (max(re.findall(r"[^\W\d_]+", name.casefold()), key=len, default="") for name in own)
    telling = [word for word in longest if len(word) >= (4 if word.isascii() else 2)]
    return {name for name in names if any(word in name.casefold() for word in telling)}


def own_names(entries: Iterable[Entry]) -> frozenset[str]:
    """The names that are the player's. Of several entries for one name, the last counts."""
    answers = {entry.key.removeprefix(PREFIX): entry.value == "true" for entry in entries}
    return frozenset(name for name, is_own in answers.items() if is_own)
