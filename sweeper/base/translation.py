"""Every sentence that a player reads passes through here, whole, with named placeholders.

The functions have the names that gettext's tools look for. Only English exists so far.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def gettext(message: str, /, **values: object) -> str:
    """With no values, any placeholders are left for the caller to fill."""
    text = _catalogue.gettext(message) if message else ""  # "" would give a catalogue's header
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    text = _catalogue.ngettext(singular, plural, abs(count))
    return text.format(**values) if values else text


def N_(message: str) -> str:
    """Marks a message in a table. Whoever shows it calls `gettext` then, in the language in use."""
    return message
