"""Reads AVF, the replay format of Minesweeper Arbiter."""

import re
import struct
from itertools import takewhile

from sweeper.base.translation import gettext
from sweeper.formats.binary import CutShortError, Reader, Records
from sweeper.formats.dates import written_ms
from sweeper.formats.mouse_log import (
    CODE_PAGE,
    COMPETITIVE_LEVELS,
    Code,
    FormatError,
    MouseLog,
    check_count,
    checked_level,
    checked_mines,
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
_EVENTS = Records(_CODES, "8x")
_BEGINNER, _CUSTOM = 3, 6
_MARKS_ON = 17
_SUMMARY = re.compile(rb"(.).\[[0-3]\|", re.DOTALL)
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
    started_at = written_ms(file.until(b"]").decode("latin-1"))
    first_event = _FIRST_EVENT.search(data, file.place)
    if not first_event:
        raise CutShortError
    file.place = first_event.start()

    log = MouseLog(level, mines, Origin(""), question_marks=summary[1][0] == _MARKS_ON)
    log.started_at = started_at
    _read_events(file, log)
    file.until(b"cs=")
    file.take(16)
    name = [b"", b"", *data[file.place :].split(b"\r")][-2]
    log.origin = Origin("Minesweeper Arbiter", name.decode(CODE_PAGE, "backslashreplace"))
    return log


def _read_events(file: Reader, log: MouseLog) -> None:
    """Reads events up to a record with no seconds, column by column: that is 3 times as fast."""

    def words(high: int, low: int, kind: str) -> tuple[int, ...]:
        pairs = bytearray(len(run) // 4)
        pairs[::2], pairs[1::2] = run[high::8], run[low::8]
        return struct.unpack(f">{len(run) // 8}{kind}", pairs)

    start, run = file.place, file.bytes_of(_EVENTS)
    seconds, xs, ys = takewhile(bool, words(6, 2, "H")), words(1, 3, "h"), words(5, 7, "h")
    ms = [whole * 1000 - 1000 + part * 10 for whole, part in zip(seconds, run[4::8], strict=False)]
    check_count(len(ms))
    log.events = list(zip(map(_CODES.__getitem__, run[::8]), ms, xs, ys, strict=False))
    file.place = place = start + 8 * len(ms)
    if any((last := file.take(8))[2::4]):
        text = gettext("{code} at byte {place} is not an event", code=last[0], place=place)
        raise FormatError(text)
    file.place = place
