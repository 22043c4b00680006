"""EVF, the replay format of Metasweeper: reads versions 0 to 4, and writes 4."""

import struct

from sweeper import __version__
from sweeper.base.text import plain
from sweeper.base.translation import fill, gettext
from sweeper.formats.binary import CutShortError, Reader, Records
from sweeper.formats.buttons import to_events
from sweeper.formats.dates import YEAR_10000_MS, written_ms
from sweeper.formats.mouse_log import (
    PATH_KEY,
    Code,
    FormatError,
    MouseLog,
    check_count,
    checked_level,
    checked_mines,
    checked_mode,
    stated_path,
)
from sweeper.game.measures import whole_path
from sweeper.game.record import PATH_UNITS
from sweeper.game.replay import Origin, Replay
from sweeper.levels import Level

_VERSION = 4
_WON, _FAIR, _NO_FLAGS, _CONVERTED = 0x80, 0x20, 0x10, 0x08
_END, _PAUSE, _OLD_END_UNSIGNED = 0, 255, 255
_STATES, _CELLS, _NUMBER_METRIC, _TEXT_METRIC = (81, 82, 83, 99), range(100, 122), 200, 201
_MOUSE_CODES = range(Code.MV, Code.MIDDLE + 1)
_MOUSE, _OLD_MOUSE = Records(_MOUSE_CODES, ">BBhh"), Records(_MOUSE_CODES, ">BBHHH")


def read(data: bytes) -> MouseLog:
    file = Reader(data)
    version, summary = file.take(2)
    if version > _VERSION:
        text = gettext("version {version} is not 0 to {newest}, so it may be of another kind")
        raise FormatError(fill(text, version=version, newest=_VERSION))
    # Programs disagree on the question-mark bit here, and none is known to write marks.
    file.take(version >= 3)
    height, width, mine_count, cell_pixels, mode, _ = file.unpack(">BBHBHH")
    level, mode = checked_level(width, height, mine_count), checked_mode(mode)
    if version < _VERSION:
        file.take(3)
        program, player, _, _, start, *_ = (file.until() for _ in range(7 + (version >= 2)))
        started_at = written_ms(start.decode("latin-1"))
    else:
        started_at = file.unpack(">6xQ8x")[0] // 1000
        program, *_, player, _, _ = (file.until() for _ in range(6 if summary & _CONVERTED else 4))
        file.sized(2)
    bits = file.take((level.area + 7) // 8)
    places = (level.xy(cell) for cell in range(level.area) if bits[cell // 8] << cell % 8 & 0x80)
    names = (program.decode(errors="backslashreplace"), player.decode(errors="backslashreplace"))
    log = MouseLog(
        level,
        checked_mines(level, places),
        Origin(*names, mode, bool(summary & _FAIR)),
        cell_pixels,
        started_at=started_at,
        claims_win=bool(summary & _WON),
    )
    (_read_events if version == _VERSION else _read_old_events)(file, log)
    return log


def _read_old_events(file: Reader, log: MouseLog) -> None:
    events = file.run_of(_OLD_MOUSE)
    check_count(len(events))
    log.events = [(code, high << 16 | low, x, y) for code, high, low, x, y in events]
    if (code := file.number()) not in (_END, _OLD_END_UNSIGNED):
        raise _no_event(code, file.place - 1)
    file.take(32 * (code == _END))


def _read_events(file: Reader, log: MouseLog) -> None:
    for _ in range(file.number(2)):
        name, _, value = file.until().decode("latin-1").partition("=")
        if name == PATH_KEY:
            log.travelled = stated_path(value)
    ms = x = y = others = 0
    while True:
        for code, later, dx, dy in file.run_of(_MOUSE):
            ms, x, y = ms + later, x + dx, y + dy
            log.events.append((code, ms, x, y))
        check_count(len(log.events) + others)
        if (code := file.number()) == _END:
            break
        if code not in (_PAUSE, *_STATES, _NUMBER_METRIC, _TEXT_METRIC) and code not in _CELLS:
            raise _no_event(code, file.place - 1)
        ms, others = ms + file.number(2 if code == _PAUSE else 1), others + 1
        if code in _CELLS or code in (_NUMBER_METRIC, _TEXT_METRIC):
            file.take(2 + 8 * (code == _NUMBER_METRIC))
        if code == _TEXT_METRIC:
            file.until()
    file.sized(2)


def _no_event(code: int, place: int) -> FormatError:
    if code in _MOUSE_CODES:  # a whole mouse event would have been read already
        return CutShortError()
    return FormatError(gettext("{code} at byte {place} is not an event", code=code, place=place))


def write(replay: Replay) -> bytes:
    """A replay as EVF. Never "official", which needs a standard deal and a program's checksum."""
    record, origin, figures = replay.record, replay.origin, replay.figures
    summary = (
        _WON * replay.won
        | _FAIR * (replay.won and origin.unaided)
        | _NO_FLAGS * (not figures.right)
        | _CONVERTED * replay.imported
    )
    width, height, mine_count = record.level
    events = _events(replay)  # first, because it refuses a game that the header cannot hold
    start = record.started_at * 1000 if 0 <= record.started_at < YEAR_10000_MS else 0
    paused_ms = min(record.paused_ms or 0, YEAR_10000_MS)
    converter = [f"Sweeper {__version__}", "utf-8"] if replay.imported else []
    texts = [origin.program, *converter, origin.player, "", ""]
    return b"".join(
        [
            struct.pack(">5BHB", _VERSION, summary, 0, height, width, mine_count, PATH_UNITS),
            struct.pack(">HHI2s", origin.mode, figures.bbbv, figures.time_ms, b"XX"),
            struct.pack(">QQ", start, start + (figures.time_ms + paused_ms) * 1000),
            *(plain(text).encode() + b"\0" for text in texts),
            bytes(2),  # no device id
            _mine_map(record.level, record.mines or frozenset()),
            # The path is one metric with its value in its name, as ms_toollib cannot read the
            # events of metrics.
            struct.pack(">H", 1) + f"{PATH_KEY}={whole_path(replay):.3f}\0".encode(),
            events,
            bytes(3),  # the end, and no checksum
        ]
    )


def _mine_map(level: Level, mines: frozenset[int]) -> bytes:
    bits = bytearray((level.area + 7) // 8)
    for mine in mines:
        bits[mine // 8] |= 0x80 >> mine % 8
    return bytes(bits)


def _events(replay: Replay) -> bytes:
    data, level = bytearray(), replay.record.level
    off_board = (level.width * PATH_UNITS, level.height * PATH_UNITS)
    last_ms = last_x = last_y = 0
    for code, ms, x, y in to_events(replay):
        if not level.contains(x // PATH_UNITS, y // PATH_UNITS):
            x, y = off_board
        while ms - last_ms > 0xFF:
            pause = min(ms - last_ms, 0xFFFF)
            data += struct.pack(">BH", _PAUSE, pause)
            last_ms += pause
        data += struct.pack(">BBhh", code, ms - last_ms, x - last_x, y - last_y)
        last_ms, last_x, last_y = ms, x, y
    return bytes(data)
