"""When a game was begun, as other programs note it. A date that makes no sense reads as 0."""

import re
from datetime import datetime

_TIME = r"[ T.]+(?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)"
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)" + _TIME)
_DAY_FIRST = re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})" + _TIME)
_UNIX_DIGITS = (10, 13, 16)  # seconds, milliseconds and microseconds, from 2001 on


def local_ms(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """A date on the recording machine's clock, in Unix milliseconds."""
    try:
        return max(int(datetime(year, month, day, hour, minute, second).timestamp()) * 1000, 0)
    except (ValueError, OverflowError, OSError):
        return 0


def written_ms(text: str) -> int:
    """A converted file keeps its original's notation, so any format may hold any of them."""
    if text.isdecimal() and len(text) in _UNIX_DIGITS:
        return int(f"{text}000"[:13])
    found = _DAY_FIRST.search(text) or _YEAR_FIRST.search(text)
    return local_ms(**{name: int(each) for name, each in found.groupdict().items()}) if found else 0
