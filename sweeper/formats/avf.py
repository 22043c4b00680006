"""AVF, of Minesweeper Arbiter."""

import re

from sweeper.base.translation import gettext
from sweeper.formats.binary import CutShortError, Reader, Records
from sweeper.formats.mouse_log import (
    CODE_PAGE,
    COMPETITIVE_LEVELS,
    Code,
    FormatError,
    MouseLog,
    check_count,
    checked_level,
    checked_mines,
    local_ms,
)
from sweeper.game.replay import Origin

_CODES = {
    1: Code.MV,
    3: Code.LC,
    5: Code.LR,
    21: Code.LR,
    9: Code.RC,
    17: Code.RR,
    145: Code.RR,
    33: Code.MC,
    65: Code.MR,
    193: Code.MR,
    11: Code.SC,
}
_EVENTS = Records(_CODES, "BbBBBbBB")
_BEGINNER, _CUSTOM = 3, 6
_MARKS_ON = 17
_SUMMARY = re.compile(rb"(.).\[[0-3]\|", re.DOTALL)
_START = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)


def read(data: bytes) -> MouseLog:
    file = Reader(data)
    (kind,) = file.unpack(">5xB")
    if kind == _CUSTOM:
        width, height, mine_count = file.unpack(">BBH")
        level = checked_level(width + 1, height + 1, mine_count)
    elif _BEGINNER <= kind < _CUSTOM:
        level = COMPETITIVE_LEVELS[kind - _BEGINNER]
    else:
        raise FormatError(gettext("{kind} is not a level, so it is of another kind", kind=kind))
    mines = checked_mines(level, ((x, y) for y, x in file.pairs(level.mines, first=1)))

    # Filler of any length lies before the bracketed summary, and before the events.
    summary = _SUMMARY.search(data, file.place - 2)
    if not summary:
        raise CutShortError
    file.place = summary.end()
    started = _START.search(file.until(b"]"))
    first_event = _FIRST_EVENT.search(data, file.place)
    if not first_event:
        raise CutShortError
    file.place = first_event.start()

    log = MouseLog(level, mines, Origin(""), question_marks=summary[1][0] == _MARKS_ON)
    if started:
        day, month, year, *time = map(int, started.groups())
        log.started_at = local_ms(year, month, day, *time)
    _read_events(file, log)
    file.until(b"cs=")
    file.take(16)
    name = [b"", b"", *data[file.place :].split(b"\r")][-2]
    log.origin = Origin("Minesweeper Arbiter", name.decode(CODE_PAGE, "replace"))
    return log


def _read_events(file: Reader, log: MouseLog) -> None:
    """Up to the first record with no seconds."""
    start = file.place
    for code, x_high, seconds, x, hundredths, y_high, seconds_high, y in file.run_of(_EVENTS):
        seconds += seconds_high * 256
        if not seconds:
            break
        ms = (seconds - 1) * 1000 + hundredths * 10
        log.events.append((_CODES[code], ms, x_high * 256 + x, y_high * 256 + y))
    check_count(len(log.events))
    file.place = place = start + len(log.events) * _EVENTS.layout.size
    code, _, seconds, _, _, _, seconds_high, _ = file.take(_EVENTS.layout.size)
    if seconds or seconds_high:
        raise FormatError(gettext("{code} at byte {place} is not an event", code=code, place=place))
    file.place = place
