"""The day on which the week begins in the system's region, whatever the game's language."""

import os
import re
import sys

from sweeper.base.languages import mac_preferences

MONDAY, FRIDAY, SATURDAY, SUNDAY = 0, 4, 5, 6
# The regions whose week does not begin on Monday, from Unicode's CLDR.
_REGIONS = {
    FRIDAY: "MV",
    SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH "
    "MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}
_LOCALE_IFIRSTDAYOFWEEK = 0x100C


def first_weekday() -> int:
    """From 0 for Monday to 6 for Sunday, as `date.weekday` counts."""
    if sys.platform == "win32":
        import ctypes

        digit = ctypes.create_unicode_buffer(2)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_IFIRSTDAYOFWEEK, digit, len(digit))
        return int(digit.value or MONDAY)
    if sys.platform == "darwin":
        match mac_preferences():
            case {"AppleFirstWeekday": {"gregorian": int(from_sunday)}}:  # which is 1
                return (from_sunday - 2) % 7
            case {"AppleLocale": str(locale_name)}:
                return _first_weekday_in(locale_name)
    # The C library would know only the locales that are installed.
    return _first_weekday_in(
        next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
    )


def _first_weekday_in(locale_name: str) -> int:
    """For a name like en_US.UTF-8, or a Mac's en_US@rg=gbzzzz, whose region is Britain."""
    found = re.search("rg=([a-z]{2})", locale_name) or re.search(r"_([A-Z]{2})\b", locale_name)
    region = found[1].upper() if found else ""
    return next((day for day, regions in _REGIONS.items() if region in regions.split()), MONDAY)
