"""The languages that the game has, and which of them the system asks for."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

ENGLISH, CHINESE, SYSTEM = "en", "zh", "system"
# Each language is listed by its own name, so that its speakers find it from any other.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
    CHINESE: "简体中文",
}
_TRADITIONAL = {"tw", "hk", "mo", "hant"}


def language_of(locale_name: str) -> str | None:
    """Our language for a locale like de_AT.UTF-8 or zh-Hans. Traditional Chinese gives None."""
    code, *details = re.split("[-_.@]", locale_name.lower())
    is_traditional = code == CHINESE and "hans" not in details and _TRADITIONAL & {*details}
    return code if code in LANGUAGES and not is_traditional else None


def system_language() -> str:
    return next(filter(None, map(language_of, _preferred_locales())), ENGLISH)


def _preferred_locales() -> list[str]:
    """The user's locales, the most preferred first. The variables rank as in GNU gettext."""
    locale_name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale_name in ("C", "POSIX"):
        return []
    named = [name for name in (*os.environ.get("LANGUAGE", "").split(":"), locale_name) if name]
    return named or _desktop_locales()


def _desktop_locales() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return list(mac_preferences().get("AppleLanguages", ()))
    return []


def mac_preferences() -> dict[str, Any]:
    import plistlib

    path = Path(os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"))
    with suppress(OSError, ValueError):
        return dict(plistlib.loads(path.read_bytes()))
    return {}
