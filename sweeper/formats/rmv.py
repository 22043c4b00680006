"""Reads RMV versions 1 and 2, the replay format of Viennasweeper."""

from sweeper.base.translation import gettext
from sweeper.formats.binary import CutShortError, Reader, Records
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

_UNUSED_CODE, _LOST, _WON, _OTHER_END, _LAST_CODE = 8, 15, 16, 17, 28
_MOUSE, _SHORT_MOVES = Records(range(Code.MV, Code.MR + 1), ">BBHxhh"), Records([28], "BBB")
_CELL_CHANGES, _CLOCK_CHANGES = Records([*range(9, 15), *range(18, 28)], "3x"), Records([0], "5x")
_VERSION_1_BOARD_CORNER = (12, 56)


def read(data: bytes) -> MouseLog:
    file = Reader(data)
    if file.take(4) != b"*rmv":
        raise FormatError(gettext("it lacks the signature, so it is of another kind"))
    version = file.number(2)
    if version == 1:
        sections = [file.take(length) for length in file.unpack(">4x6HIH")][1:]
        sections.insert(5, b"")
    elif version == 2:
        sections = [file.take(length) for length in file.unpack(">6x6HIH")]
    else:
        raise FormatError(gettext("version {version} is not 1 or 2", version=version))
    _, player, board, flags, properties, _, events, _ = map(Reader, sections)

    seconds, width, height, mine_count = board.unpack(">IBBH")
    level = checked_level(width, height, mine_count)
    marks, _, mode, _ = properties.take(4)
    utf8 = version == 2 or properties.data[4:5] == b"\1"
    name = player.sized() if player.data and player.number(2) else b""
    log = MouseLog(
        level,
        checked_mines(level, board.pairs(mine_count)),
        Origin(
            "Viennasweeper",
            name.decode("utf-8" if utf8 else CODE_PAGE, "backslashreplace"),
            checked_mode(mode),
        ),
        properties.take(3)[2] if version == 2 else 16,
        bool(marks),
        seconds * 1000,
    )
    for x, y in flags.pairs(flags.number(2)) if flags.data else ():
        log.add_flag(x, y)
    _read_events(events, log, _VERSION_1_BOARD_CORNER if version == 1 else (0, 0))
    return log


def _read_events(events: Reader, log: MouseLog, corner: tuple[int, int]) -> None:
    (left, top), ms, x, y, others = corner, 0, 0, 0, 0
    while (code := events.peek()) not in (_LOST, _WON, _OTHER_END):
        if mouse := events.run_of(_MOUSE):
            log.events += [(c, high << 16 | low, x - left, y - top) for c, high, low, x, y in mouse]
            _, ms, x, y = log.events[-1]
        elif short_moves := events.run_of(_SHORT_MOVES):
            for _, later, nibbles in short_moves:
                ms, x, y = ms + later, x + (nibbles >> 4 ^ 8) - 8, y + (nibbles & 15 ^ 8) - 8
                log.events.append((Code.MV, ms, x, y))
        elif skipped := events.run_of(_CELL_CHANGES) or events.run_of(_CLOCK_CHANGES):
            others += len(skipped)
        elif code <= _LAST_CODE and code != _UNUSED_CODE:
            raise CutShortError
        else:
            raise FormatError(gettext("{code} is not an event", code=code))
        check_count(len(log.events) + others)
    log.claims_win = code == _WON
    _add_the_first_press(log)


def _add_the_first_press(log: MouseLog) -> None:
    """Adds the press of the first click, because the file has only its release."""
    for index, (code, ms, x, y) in enumerate(log.events):
        if code == Code.LR:
            log.events.insert(index, (Code.LC, ms, x, y))
        if code not in (Code.MV, Code.PF):
            break
