"""Every sentence that a player reads passes through here, whole, with named placeholders.

The functions have the names that gettext's tools look for. Only English exists so far.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None  # for English, whose start need not import gettext


def use(catalogue: "NullTranslations | None") -> None:
    global _catalogue
    _catalogue = catalogue


def gettext(message: str, /, **values: object) -> str:
    """With no values, any placeholders are left for the caller to fill."""
    # An empty message would give a catalogue's header.
    text = _catalogue.gettext(message) if _catalogue and message else message
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    if _catalogue:
        text = _catalogue.ngettext(singular, plural, abs(count))
    else:
        text = singular if abs(count) == 1 else plural
    return text.format(**values) if values else text


def N_(message: str) -> str:
    """Marks a message in a table. Whoever shows it calls `gettext` then, in the language in use."""
    return message
