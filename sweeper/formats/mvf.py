"""MVF, of Minesweeper Clone: 0.96 and earlier, 0.97, 2006 and 2007."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sweeper.base.translation import gettext
from sweeper.formats.binary import CutShortError, Reader
from sweeper.formats.mouse_log import (
    CODE_PAGE,
    Code,
    FormatError,
    MouseLog,
    check_count,
    checked_level,
    checked_mines,
    checked_mode,
    local_ms,
)
from sweeper.game.replay import Origin

_PROGRAM = "Minesweeper Clone"
_SIGNATURE, _RELEASE_PLACE = b"\x11\x4d", 27
# For each release's character: where its data begins, and the bytes in one of its samples.
_RELEASES = {b"5": (74, 5), b"8": (74, 5), b"6": (71, 6), b"7": (71, 6)}
_MODIFIED_097 = (7, 5)
_MODES = {1: 0, 2: 3, 3: 1, 4: 2}  # to those of EVF


class _Sample(NamedTuple):
    ms: int
    x: int
    y: int
    left: int
    right: int
    middle: int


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
    origin = Origin(_PROGRAM, file.sized().decode(CODE_PAGE, "replace"), checked_mode(_MODES[mode]))
    log = MouseLog(level, mines, origin, question_marks=bool(marks))
    log.started_at = local_ms(year, month, day, *time)
    tables, count = _unshuffling(file.number(2), sample_bytes), file.number(3)
    samples = Reader(file.take(count * sample_bytes))
    check_count(count)
    plain = (sum(map(list.__getitem__, tables, samples.take(sample_bytes))) for _ in range(count))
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
    return [
        [
            sum(plain_bit[8 * byte + bit] for bit in range(8) if value >> bit & 1)
            for value in range(256)
        ]
        for byte in range(sample_bytes)
    ]


def _sample_097(bits: int) -> _Sample:
    ms = (bits >> 28 & 0x3FF) * 1000 + (bits >> 21 & 0x7F) * 10
    return _Sample(ms, bits >> 12 & 0x1FF, bits >> 3 & 0x1FF, bits & 4, bits & 1, bits & 2)


def _sample_2006(bits: int) -> _Sample:
    x, y = (bits >> 14 & 0x7FF) - 32, (bits >> 3 & 0x7FF) - 32
    return _Sample(bits >> 25 & 0x3FFFFF, x, y, bits & 4, bits & 1, bits & 2)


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
    name = end.take(100 * (trailer > 13)).decode(CODE_PAGE, "replace").strip()
    # With no length or end mark in the file, only an unfinished game shows that it is cut short.
    log = MouseLog(level, mines, Origin(_PROGRAM, name), 16, bool(marks), must_end=True)
    _add_changes(log, _early_samples(Reader(data[file.place : -trailer]), game_ms))
    return log


def _early_samples(file: Reader, game_ms: int) -> Iterator[_Sample]:
    sample = _Sample(0, 0, 0, 0, 0, 0)
    check_count(len(file.data) // 8)
    for _ in range(len(file.data) // 8):
        seconds, hundredths, held, x, y = file.unpack(">BBBhhx")
        ms = seconds * 1000 + hundredths * 10
        if not sample.ms <= ms <= game_ms:
            break
        sample = _Sample(ms, x, y, held & 1, held & 4, held & 2)
        yield sample
    if game_ms - sample.ms > 2000:  # then that was not the game time
        raise CutShortError
    yield sample._replace(left=0, right=0, middle=0)


def _add_changes(log: MouseLog, samples: Iterable[_Sample]) -> None:
    """Samples say which buttons are held; events say which changed."""
    last = _Sample(0, -1, -1, 0, 0, 0)
    for sample in samples:
        changes = list(zip((Code.LC, Code.RC, Code.MC), last[3:], sample[3:], strict=True))
        codes: list[int] = [Code.MV] if sample[1:3] != last[1:3] else []
        codes += [press for press, was, now in changes if now and not was]
        codes += [press + 1 for press, was, now in changes if was and not now]
        for code in codes:
            log.add(code, *sample[:3])
        last = sample
