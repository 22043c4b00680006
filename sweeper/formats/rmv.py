"""RMV versions 1 and 2, of Viennasweeper."""

from sweeper.base.translation import gettext
from sweeper.formats.binary import Reader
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

_CLOCK_CHANGE, _LOST, _WON, _OTHER_END, _SHORT_MOVE = 0, 15, 16, 17, 28
_CELL_CHANGES = (*range(9, 15), *range(18, 28))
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
            name.decode("utf-8" if utf8 else CODE_PAGE, "replace"),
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
    ms = x = y = count = 0
    clicked = False
    while (code := events.number()) not in (_LOST, _WON, _OTHER_END):
        check_count(count := count + 1)
        if Code.MV <= code <= Code.MR:
            ms, (x, y) = events.number(3), events.unpack(">xhh")
            x, y = x - corner[0], y - corner[1]
            if code == Code.LR and not clicked:  # the first press is not in the file
                log.add(Code.LC, ms, x, y)
            clicked |= code != Code.MV
            log.add(code, ms, x, y)
        elif code == _SHORT_MOVE:
            later, nibbles = events.take(2)
            ms, x, y = ms + later, x + (nibbles >> 4 ^ 8) - 8, y + (nibbles & 15 ^ 8) - 8
            log.add(Code.MV, ms, x, y)
        elif code in _CELL_CHANGES or code == _CLOCK_CHANGE:
            events.take(4 if code == _CLOCK_CHANGE else 2)
        else:
            raise FormatError(gettext("{code} is not an event", code=code))
    log.claims_win = code == _WON
