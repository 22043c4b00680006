"""A canvas for guests, on which no text tells where a file is.

Paths are hidden here because every message is drawn, even one worded before a guest came.
"""

import os
import re
from functools import cache
from pathlib import Path

from sweeper.base import paths
from sweeper.base.text import plain
from sweeper.draw.canvas import Canvas, Position, Type

# Chinese has no spaces, so a path may follow one of its signs at once.
_NOT_IN_A_WORD = r"(?<![^\W\u3000-\uffff])(?<![…./])"


class GuestCanvas(Canvas):
    def width(self, text: str, style: Type) -> float:
        return super().width(_without_folders(text), style)

    def text(
        self,
        text: str,
        style: Type,
        colour: str,
        at: Position,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        super().text(_without_folders(text), style, colour, at, anchor, room)

    def shortened(self, text: str, style: Type, room: float) -> str:
        return super().shortened(_without_folders(text), style, room)

    def end_of(self, text: str, style: Type, room: float) -> str:
        return Canvas(*self).end_of(text, style, room)  # the guest's own typing

    def wrapped(self, text: str, style: Type, room: float, most: int | None = None) -> list[str]:
        return super().wrapped(_without_folders(text), style, room, most)


def _without_folders(text: str) -> str:
    if "/" not in text:
        return text
    ours = paths.data_folder(), paths.export_folder(), paths.settings_path().parent
    return _folders_pattern(*map(str, ours)).sub("…/", text)


@cache
def _folders_pattern(*ours: str) -> re.Pattern[str]:
    """Matches an absolute path up to its last name. Only a known folder may contain spaces."""
    known = {form for each in ours for form in (each, plain(each), os.path.realpath(each))}
    known |= {str(Path(each).parent) for each in known}
    starts = "|".join(map(re.escape, sorted(known - {"/"}, key=len, reverse=True)))
    return re.compile(rf"{_NOT_IN_A_WORD}(?:{starts}|/[^\s/]+)(?:/[^\s/]+)*/")
