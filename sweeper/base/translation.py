"""Every sentence that a player reads passes through here, whole, with named placeholders.

The functions have the names that gettext's tools look for.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from sweeper.base.languages import ENGLISH, SYSTEM, system_language

if TYPE_CHECKING:
    from gettext import NullTranslations

_wanted = _language = ENGLISH
_catalogue: "NullTranslations | None" = None
_can_show: Callable[[str], bool] = bool


def use(choice: str) -> bool:
    """Takes a value of the `language` setting, and says whether the words have changed."""
    global _wanted, _language, _catalogue
    before, _wanted = _language, system_language() if choice == SYSTEM else choice
    _language = _wanted if _can_show(_wanted) else ENGLISH
    if _language != before:
        _catalogue = None if _language == ENGLISH else _read_catalogue(_language)
    return _language != before


def limit_to(has_a_font: Callable[[str], bool]) -> None:
    """From now on, English stands in for a language that the front end cannot draw."""
    global _can_show
    _can_show = has_a_font
    use(_wanted)


def language() -> str:
    """The language in use. Any cache of drawn text must have it in its key."""
    return _language


def lacks_a_font() -> bool:
    return _language != _wanted


def _read_catalogue(language: str) -> "NullTranslations":
    from gettext import GNUTranslations  # late, as English needs neither import

    from sweeper.base.paths import ASSETS

    with (ASSETS / "languages" / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def gettext(message: str, /, **values: object) -> str:
    """Translates and fills a message. With no values, placeholders are left for `fill`."""
    # An empty message would give a catalogue's header.
    return fill(_catalogue.gettext(message) if _catalogue and message else message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Like `gettext`, with a context for a message that is ambiguous by itself."""
    return fill(_catalogue.pgettext(context, message) if _catalogue else message, **values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    if _catalogue:
        return fill(_catalogue.ngettext(singular, plural, abs(count)), **values)
    return fill(singular if abs(count) == 1 else plural, **values)


def N_(message: str) -> str:
    """Marks a constant for translation. The code that shows it calls `gettext` at that time."""
    return message


def fill(text: str, /, **values: object) -> str:
    """Like `str.format`, with numbers written as the language writes them."""
    if not values:
        return text
    return text.format_map(
        {name: _Number(v) if type(v) in (int, float) else v for name, v in values.items()}
    )


def number(value: object, spec: str) -> str:
    """Like `format`, with the language's decimal sign and thousands separator."""
    if not _catalogue:
        return format(value, spec)
    signs = {".": pgettext("decimal sign", "."), ",": pgettext("between thousands", ",")}
    return format(value, spec).translate(str.maketrans(signs))


class _Number:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return number(self._value, spec)

    def __repr__(self) -> str:
        return repr(self._value)
