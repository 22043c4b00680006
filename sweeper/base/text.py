"""Text that came from outside: names of files and players, and what is typed to search."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def plain(text: str) -> str:
    """One line that cannot steer a terminal or upset a font."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def searched(items: Iterable[T], query: str, texts: Callable[[T], tuple[str, str]]) -> list[T]:
    """The items whose label or synonyms hold every word; labels that begin so come first."""
    words = query.split()
    found = [item for item in items if all(w in " ".join(texts(item)).lower() for w in words)]
    return sorted(found, key=lambda item: not texts(item)[0].lower().startswith(query))
