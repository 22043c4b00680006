"""Text in any script: made safe to show, searched, and broken into lines."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
Fits = Callable[[str], bool]

_JOINERS = "\u200c\u200d"  # unseen, but part of the spelling of Persian words and of emoji
REPLACEMENT_MARK = "\ufffd"
_NEVER_FIRST = " ,.:;!?%)…”、。，：；！？）》」"
_NEVER_LAST = "(“（《「"


def plain(text: str) -> str:
    """The text as one line, with no character that could control a terminal or upset a font."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in _JOINERS else " " if c.isspace() else REPLACEMENT_MARK
        for c in text
    )


def escaped(text: str) -> str:
    """The text with an escape for each letter that `plain` would give as a replacement mark."""
    return "".join(
        c.encode("ascii", "backslashreplace").decode() if plain(c) == REPLACEMENT_MARK else c
        for c in text
    )


def clipped(text: str, most_letters: int) -> str:
    """Cuts the middle out of a long message, because its end gives the reason."""
    if len(text) <= most_letters:
        return text
    kept = (most_letters - 1) // 2
    return f"{text[:kept]}…{text[-kept:]}"


def searched(
    items: Sequence[T], query: str, texts: Callable[[T], tuple[str, str]], by_place: str = ""
) -> list[T]:
    """The items whose label or synonyms hold every word. Labels that begin with the query lead.

    If nothing matches, `by_place` is tried: what the same keys type on a US keyboard. So the
    player need not switch layouts.
    """
    words = (query := _folded(query)).split()
    found = [item for item in items if all(w in _folded(" ".join(texts(item))) for w in words)]
    if by_place and not found:
        return searched(items, by_place, texts)
    return sorted(found, key=lambda item: not _folded(texts(item)[0]).startswith(query))


def _folded(text: str) -> str:
    """The text without capitals and accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c))


def shortened(text: str, fits: Fits) -> str:
    if fits(text) or not text:
        return text
    return text[: _longest(text, lambda start: fits(start + "…"))].rstrip() + "…"


def wrapped(text: str, fits: Fits, most_lines: int | None = None) -> list[str]:
    """Breaks text into lines that fit. The last of `most_lines` takes the rest, fitting or not."""
    lines: list[str] = []
    while len(text) > 1 and not fits(text) and len(lines) + 1 != most_lines:
        longest = max(_longest(text, fits), 1)
        end = next((end for end in range(longest, 0, -1) if _may_break(text, end)), longest)
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*lines, text]


def _longest(text: str, fits: Fits) -> int:
    return bisect_right(range(1, len(text) + 1), False, key=lambda end: not fits(text[:end]))


def _may_break(text: str, end: int) -> bool:
    """Whether a line may end here: at a space, or within Chinese, which has no spaces."""
    before, after = text[end - 1], text[end]
    is_chinese = max(before, after) >= "\u3000"
    return after == " " or (is_chinese and after not in _NEVER_FIRST and before not in _NEVER_LAST)


def columns(text: str) -> int:
    """The text's width in a terminal, where a Chinese character takes two columns."""
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)
