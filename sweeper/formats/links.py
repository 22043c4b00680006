"""Board links, as the PTTACG ZiNi calculator and LlamaSweeper write them. None is ever fetched."""

import re

from sweeper.base.translation import gettext
from sweeper.formats.buttons import to_replay
from sweeper.formats.mouse_log import FormatError, MouseLog, checked_level
from sweeper.game.replay import Origin, Replay
from sweeper.levels import Level

_CALCULATOR = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/"
_LINK = re.compile(r"[?&]b=(\d{1,6})&(?:amp;)?m=([0-9a-z]*)", re.IGNORECASE)
_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS, _BITS = "0123456789abcdefghijklmnopqrstuv", 5


def read(text: str) -> Replay | None:
    """The board of the first link in the text, or None if there is no link."""
    if not (link := _LINK.search(text)):
        return None
    size, digits, half = link[1], link[2].lower(), (len(link[1]) + 1) // 2
    width, height = _SIZES.get(size) or (int(size[:half]), int(size[half:] or 0))
    area = checked_level(width, height, 0).area
    if len(digits) != -(-area // _BITS) or set(digits) - set(_DIGITS):
        raise FormatError(gettext("its mines do not fit its size, so it may be cut short"))
    bits = "".join(f"{_DIGITS.index(digit):0{_BITS}b}" for digit in digits)
    mines = frozenset(cell for cell in range(area) if bits[cell] == "1")
    return to_replay(MouseLog(checked_level(width, height, len(mines)), mines, Origin("")))


def write(level: Level, mines: frozenset[int]) -> str:
    places = len(str(max(level.width, level.height)))
    named = {size: name for name, size in _SIZES.items()}
    size = (
        named.get((level.width, level.height)) or f"{level.width:0{places}}{level.height:0{places}}"
    )
    digits = (
        _DIGITS[sum(1 << _BITS - 1 - bit for bit in range(_BITS) if first + bit in mines)]
        for first in range(0, level.area, _BITS)
    )
    return f"{_CALCULATOR}?b={size}&m={''.join(digits)}"
