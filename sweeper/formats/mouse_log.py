"""What every replay format comes down to: a board and timed mouse events."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.game.replay import Origin
from sweeper.levels import COMPETITION_BEGINNER, EXPERT, INTERMEDIATE, Level

MAX_BYTES = 16_000_000
MAX_EVENTS = 500_000
MAX_SIDE = 255
MAX_DAYS = 30
COMPETITIVE_LEVELS = (COMPETITION_BEGINNER, INTERMEDIATE, EXPERT)
# Old programs wrote names in the system's code page, without saying which; most were Chinese.
# Bytes that do not fit are read as escapes, because replacement marks would make names equal.
CODE_PAGE = "gb18030"
_OTHER_RULES = {
    2: N_("cheat"),
    65535: N_("no rule"),
    **dict.fromkeys(range(11, 17), N_("recursive")),
}
_LAST_MODE = 10
# An export states its game's path under this name, since its events cannot give it: a stored path
# is thinned out, and a move by key becomes a click.
PATH_KEY = "Sweeper_Path"


class FormatError(SweeperError):
    pass


class Code(IntEnum):
    """Mouse events. MV is a move; L, R and M are buttons, then C is press and R release.

    The values up to 12 are those of EVF.
    """

    MV = 1
    LC = 2
    LR = 3
    RC = 4
    RR = 5
    MC = 6
    MR = 7
    PF = 8  # a flag in place at the start
    CC = 9  # the second of left and right goes down
    LEFT = 10  # these three toggle their button
    RIGHT = 11
    MIDDLE = 12
    SC = 13  # left goes down with Shift, for a chord
    MT = 14  # question marks are switched on or off


class Event(NamedTuple):
    code: int
    ms: int
    x: int  # in pixels
    y: int


PlainEvent = tuple[int, int, int, int]  # an `Event` as a plain tuple, much quicker to make


@dataclass
class MouseLog:
    """A file as its reader understood it, before any rule is applied to its events."""

    level: Level
    mines: frozenset[int]
    origin: Origin
    cell_pixels: int = 16
    question_marks: bool = False
    started_at: int = 0
    must_end: bool = False  # the file implies a game that was played to its end
    claims_win: bool = False
    click_chords: bool = False  # a left click on an open cell chords
    travelled: float | None = None  # the pointer's distance, if the file states it
    events: list[PlainEvent] = field(default_factory=list)

    def add(self, code: int, ms: int, x: int, y: int) -> None:
        check_count(len(self.events) + 1)
        self.events.append((code, ms, x, y))

    def add_flag(self, x: int, y: int) -> None:
        self.add(Code.PF, 0, x * self.cell_pixels, y * self.cell_pixels)


def stated_path(text: str) -> float | None:
    return float(text) if re.fullmatch(r"[0-9]{1,10}\.[0-9]{3}", text) else None


def check_count(events: int) -> None:
    if events > MAX_EVENTS:
        raise FormatError(
            ngettext(
                "it has more than the limit of {limit:,} event",
                "it has more than the limit of {limit:,} events",
                MAX_EVENTS,
                limit=MAX_EVENTS,
            )
        )


def check_length(ms: int) -> None:
    if ms > MAX_DAYS * 86_400_000:
        raise FormatError(
            ngettext(
                "its game lasts longer than the limit of {limit} day",
                "its game lasts longer than the limit of {limit} days",
                MAX_DAYS,
                limit=MAX_DAYS,
            )
        )


def checked_mode(mode: int) -> int:
    """Refuses a game mode whose rules Sweeper lacks. EVF and RMV number the modes alike."""
    if mode in _OTHER_RULES or mode > _LAST_MODE:
        name = gettext(_OTHER_RULES[mode]) if mode in _OTHER_RULES else gettext("unknown")
        text = gettext("its game mode {mode} ({name}) has rules that Sweeper lacks")
        raise FormatError(fill(text, mode=mode, name=name))
    return mode


def checked_level(width: int, height: int, mines: int) -> Level:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        text = gettext("a board of {width} x {height} is outside 1 to {limit} each way")
        raise FormatError(fill(text, width=width, height=height, limit=MAX_SIDE))
    if not 0 <= mines < width * height:
        raise FormatError(
            ngettext(
                "a board of {width} x {height} cannot hold {mines} mine",
                "a board of {width} x {height} cannot hold {mines} mines",
                mines,
                width=width,
                height=height,
                mines=mines,
            )
        )
    return Level(width, height, mines)


def checked_mines(level: Level, places: Iterable[tuple[int, int]]) -> frozenset[int]:
    mines = set()
    for x, y in places:
        if not level.contains(x, y):
            raise FormatError(gettext("a mine at [{x}, {y}] is off the board", x=x, y=y))
        mines.add(level.cell(x, y))
    if len(mines) != level.mines:
        raise FormatError(
            ngettext(
                "it lists {mines} mine, but says that there are {stated}",
                "it lists {mines} mines, but says that there are {stated}",
                len(mines),
                mines=len(mines),
                stated=level.mines,
            )
        )
    return frozenset(mines)
