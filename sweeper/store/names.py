"""Which of the names on imported games are the player's own.

Each answer is an entry, `name NAME`, so it is in backups and the later of two answers counts.
"""

import json
import re
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import count

from sweeper.store.entry_table import Entry
from sweeper.store.rows import UNNAMED

PREFIX = "name "


def answer(name: str, is_own: bool, written_at: int) -> Entry:
    return Entry(PREFIX + name, written_at, json.dumps(is_own))


def answers(names: Iterable[str], is_own: bool, earlier: Iterable[Entry], now: int) -> list[Entry]:
    """Entries for these names, each later than the one it replaces even if the clock went back."""
    written_at = {entry.key: entry.written_at for entry in earlier}
    return [answer(name, is_own, max(now, written_at.get(PREFIX + name, 0) + 1)) for name in names]


def is_unnamed(name: str) -> bool:
    return not name.partition(UNNAMED)[0]


def for_unnamed_games(taken: Container[str]) -> str:
    """The name to store for new games that have none. They may be anybody's, so it is a new one."""
    groups = (f"{UNNAMED}{number}" if number > 1 else "" for number in count(1))
    return next(name for name in groups if name not in taken)


def alike(names: Iterable[str], own: Iterable[str]) -> set[str]:
    """The names that look like other spellings of the player's own.

    Those are the ones that contain the longest word of an own name, such as "Lovelace" of
    "Ada Lovelace". A very short word would match strangers, so it is not used.
    """
    longest = (max(_words(name), key=len, default="") for name in own)
    telling = {word for word in longest if len(word) >= (4 if word.isascii() else 2)}
    chinese = [word for word in telling if word >= "\u3000"]  # written without spaces
    return {
        name
        for name in names
        if telling.intersection(_words(name)) or any(word in name for word in chinese)
    }


@lru_cache(maxsize=4096)  # the list of names asks several times in each frame
def _words(name: str) -> list[str]:
    """A capital after a small letter begins a word too, as in AdaLovelace."""
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def own_names(entries: Iterable[Entry]) -> frozenset[str]:
    """The names that are the player's. Of several entries for one name, the last counts."""
    answers = {entry.key.removeprefix(PREFIX): entry.value == "true" for entry in entries}
    return frozenset(name for name, is_own in answers.items() if is_own)
