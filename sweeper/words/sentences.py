"""Putting pieces of text together, with the punctuation of the language."""

from collections.abc import Iterable

from sweeper.base.translation import gettext, pgettext


def sentence(text: str) -> str:
    """For a text that may begin with a name, or that elsewhere follows a colon."""
    return text[:1].upper() + text[1:]


def in_passing(label: str) -> str:
    """A button's label for the line of keys. Only its first letter changes, as German needs."""
    return label[:1].lower() + label[1:]


def labelled(label: str, text: str) -> str:
    return gettext("{heading}: {text}", heading=label, text=text)


def paragraph(sentences: Iterable[str]) -> str:
    """A Chinese full stop has its space in it."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def series(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(filter(None, items))
