"""When a game was begun, as other programs note it. A date that makes no sense reads as 0."""

import re
from datetime import UTC, datetime, timedelta

YEAR_10000_MS = 253_402_300_800_000  # a later start is written as unknown
_TIME = (
    r"[ T.]+(?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)(?P<fraction>[.,]\d+)?"
    r" ?(?P<utc>Z|UTC|GMT)?(?P<offset>[+-]\d\d(?::?\d\d)?(?![-./\d]))?"
)
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)" + _TIME)
_DAY_FIRST = re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})" + _TIME)
_ISO = "{year:0>4}-{month:0>2}-{day:0>2}T{hour:0>2}:{minute:0>2}:{second:0>2}"
_UNIX_DIGITS = (10, 13, 16)  # seconds, milliseconds and microseconds, from 2001 on


def local_ms(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """A local date and time from a file, in Unix milliseconds."""
    return written_ms(f"{year:04}-{month}-{day} {hour}:{minute}:{second}")


def written_ms(text: str) -> int:
    """A date in any known notation as Unix milliseconds; with no zone, it is local time.

    A converted file keeps its original's notation, so any format may hold any notation.
    """
    if text.isdecimal() and len(text) in _UNIX_DIGITS:
        return int(f"{text}000"[:13])
    if not (found := _DAY_FIRST.search(text) or _YEAR_FIRST.search(text)):
        return 0
    parts = found.groupdict("")
    zone = parts["offset"] or ("Z" if parts["utc"] else "")
    try:
        date = datetime.fromisoformat(_ISO.format_map(parts) + parts["fraction"] + zone)
        return max(round(date.timestamp() * 1000), 0)
    except (ValueError, OverflowError, OSError):
        return 0


def utc_text(ms: int) -> str:
    """Unix milliseconds in ISO 8601. The time must be before the year 10000."""
    date = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=ms)
    return date.isoformat(timespec="milliseconds")
