"""Putting pieces of text together, with the punctuation of the language."""

from collections.abc import Iterable

from sweeper.base.translation import gettext, pgettext


def sentence(text: str) -> str:
    """Capitalises the first letter only, so that names in the text keep their case."""
    return text[:1].upper() + text[1:]


def in_passing(label: str) -> str:
    """A button's label as a key tip. Only the first letter is lowered: German nouns keep theirs."""
    return label[:1].lower() + label[1:]


def labelled(label: str, text: str) -> str:
    return gettext("{heading}: {text}", heading=label, text=text)


def paragraph(sentences: Iterable[str]) -> str:
    """Joins sentences with spaces, except after a Chinese full stop, which includes its own."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def series(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(filter(None, items))
