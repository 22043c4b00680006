"""Reads MVF, the replay format of Minesweeper Clone: 0.96 and earlier, 0.97, 2006 and 2007."""

import math
import struct
from collections.abc import Iterable, Iterator

from sweeper.base.translation import gettext
from sweeper.formats.binary import CutShortError, Reader
from sweeper.formats.dates import local_ms
from sweeper.formats.mouse_log import (
    CODE_PAGE,
    Code,
    FormatError,
    MouseLog,
    check_count,
    checked_level,
    checked_mines,
    checked_mode,
)
from sweeper.game.replay import Origin

_PROGRAM = "Minesweeper Clone"
_SIGNATURE, _RELEASE_PLACE = b"\x11\x4d", 27
# For each release's character: where its data begins, and the bytes in one of its samples.
_RELEASES = {b"5": (74, 5), b"8": (74, 5), b"6": (71, 6), b"7": (71, 6)}
_MODIFIED_097 = (7, 5)
_MODES = {1: 0, 2: 3, 3: 1, 4: 2}  # MVF's game modes, mapped to EVF's
_LEFT, _RIGHT, _MIDDLE = 4, 1, 2  # the bits of the buttons that are held
_PRESSES = {_LEFT: Code.LC, _RIGHT: Code.RC, _MIDDLE: Code.MC}
_Sample = tuple[int, int, int, int]  # the time in ms, x, y and the buttons


def read(data: bytes) -> MouseLog:
    if data.startswith(_SIGNATURE):
        release = Reader(data, _RELEASE_PLACE).take(1)
        if release not in _RELEASES:
            raise FormatError(gettext("it is from an unknown release of Minesweeper Clone"))
        return _read_shuffled(data, *_RELEASES[release])
    if data.startswith(b"\0\0"):
        return _read_shuffled(data, *_MODIFIED_097)
    return _read_early(data)


def _read_shuffled(data: bytes, start: int, sample_bytes: int) -> MouseLog:
    file = Reader(data, start)
    month, day, year, *time, mode = file.unpack(">BBHBBBxB")
    if mode not in _MODES:
        raise FormatError(gettext("its game mode {mode} is unknown", mode=mode))
    file.take(13 if sample_bytes == 5 else 3)
    marks, width, height, mine_count = file.unpack(">BBBH")
    level = checked_level(width, height, mine_count)
    mines = checked_mines(level, file.pairs(mine_count, first=1))
    origin = Origin(
        _PROGRAM, file.sized().decode(CODE_PAGE, "backslashreplace"), checked_mode(_MODES[mode])
    )
    log = MouseLog(level, mines, origin, question_marks=bool(marks))
    log.started_at = local_ms(year, month, day, *time)
    tables, count = _unshuffling(file.number(2), sample_bytes), file.number(3)
    samples = file.take(count * sample_bytes)
    check_count(count)
    parts = (map(table.__getitem__, samples[at::sample_bytes]) for at, table in enumerate(tables))
    plain = map(sum, zip(*parts, strict=True))
    _add_changes(log, map(_sample_097 if sample_bytes == 5 else _sample_2006, plain))
    return log


def _unshuffling(key: int, sample_bytes: int) -> list[list[int]]:
    """For each byte of a sample, the plain bits that each of its values stands for."""
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    waves = (
        *(math.cos(c + 1000), math.sin(math.sqrt(b)), math.cos(c)),
        *(math.sin(math.sqrt(a) + 1000), math.cos(d), math.sin(d)),
    )
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in waves[:sample_bytes])
    order = sorted(range(8 * sample_bytes), key=digits.__getitem__)
    plain_bit = {stored: 1 << plain for plain, stored in enumerate(order)}
    tables = [[0] for _ in range(sample_bytes)]
    for stored in range(8 * sample_bytes):
        tables[stored // 8] += [bits | plain_bit[stored] for bits in tables[stored // 8]]
    return tables


def _sample_097(bits: int) -> _Sample:
    ms = (bits >> 28 & 0x3FF) * 1000 + (bits >> 21 & 0x7F) * 10
    return ms, bits >> 12 & 0x1FF, bits >> 3 & 0x1FF, bits & 7


def _sample_2006(bits: int) -> _Sample:
    return bits >> 25 & 0x3FFFFF, (bits >> 14 & 0x7FF) - 32, (bits >> 3 & 0x7FF) - 32, bits & 7


def _read_early(data: bytes) -> MouseLog:
    file = Reader(data)
    level = checked_level(*file.unpack(">BBH"))
    mines = checked_mines(level, file.pairs(level.mines))
    marks, _ = file.take(2)
    # The game time lies a fixed way before the end, which differs with the age of the file.
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        trailer = 125
    else:
        trailer = 113 if data[-13:-10] == b"   " else 13
    if len(data) - trailer < file.place:
        raise CutShortError
    end = Reader(data[-trailer:])
    game_ms = end.number(2) * 1000 + end.number() * 10
    name = end.take(100 * (trailer > 13)).decode(CODE_PAGE, "backslashreplace").strip()
    # With no length or end mark in the file, only an unfinished game shows that it is cut short.
    log = MouseLog(level, mines, Origin(_PROGRAM, name), 16, bool(marks), must_end=True)
    _add_changes(log, _early_samples(data[file.place : -trailer], game_ms))
    return log


def _early_samples(data: bytes, game_ms: int) -> Iterator[_Sample]:
    last_ms, place = 0, (0, 0)
    check_count(len(data) // 8)
    for seconds, hundredths, held, x, y in struct.iter_unpack(">BBBhhx", data[: len(data) & ~7]):
        ms = seconds * 1000 + hundredths * 10
        if not last_ms <= ms <= game_ms:
            break
        last_ms, place = ms, (x, y)
        yield ms, x, y, (held & 1 and _LEFT) | (held & 2 and _MIDDLE) | (held & 4 and _RIGHT)
    if game_ms - last_ms > 2000:  # then `game_ms` was not read from a real trailer
        raise CutShortError
    yield last_ms, *place, 0


def _add_changes(log: MouseLog, samples: Iterable[_Sample]) -> None:
    """Turns samples, which say which buttons are held, into events, which say which changed."""
    last_x, last_y, was_held, move = -1, -1, 0, Code.MV
    for ms, x, y, held in samples:
        if x != last_x or y != last_y:
            log.events.append((move, ms, x, y))
        if held != was_held:
            codes: list[int] = [code for bit, code in _PRESSES.items() if held & ~was_held & bit]
            codes += [code + 1 for bit, code in _PRESSES.items() if was_held & ~held & bit]
            for code in codes:
                log.add(code, ms, x, y)
        last_x, last_y, was_held = x, y, held
    check_count(len(log.events))
