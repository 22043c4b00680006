"""Cells and their places, for the ear. Rows and columns count from 1, from the top left."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from sweeper.base.translation import fill, gettext, ngettext, pgettext
from sweeper.levels import Level
from sweeper.rules import (
    BLAST,
    CLOSED,
    FLAG,
    HOLE,
    MINE,
    OPENABLE,
    QUESTION,
    UNTOLD,
    WRONG_FLAG,
    ZERO,
)

MOST_LISTED = 8  # the most cells that are named one by one: all the neighbours of a chord
_SHORTEST_RUN = 3


def cell_name(seen: int) -> str:
    names = {
        CLOSED: pgettext("a cell, spoken", "closed"),
        FLAG: pgettext("a cell, spoken", "flag"),
        QUESTION: pgettext("a cell, spoken", "question mark"),
        ZERO: pgettext("a cell, spoken", "blank"),
        UNTOLD: pgettext("a cell, spoken", "dot"),
        HOLE: pgettext("a cell, spoken", "hole"),
        MINE: pgettext("a cell, spoken", "mine"),
        BLAST: pgettext("a cell, spoken", "exploded mine"),
        WRONG_FLAG: pgettext("a cell, spoken", "wrong flag"),
    }
    return names.get(seen, chr(seen))


def place_text(level: Level, cell: int) -> str:
    x, y = level.xy(cell)
    return gettext("row {row}, column {column}", row=y + 1, column=x + 1)


def place_in_list(index: int, count: int) -> str:
    return pgettext("a row of a list, spoken", "{number} of {all}", number=index + 1, all=count)


def placed(what: str, level: Level, cell: int) -> str:
    return pgettext("spoken", "{cell}, {place}", cell=what, place=place_text(level, cell))


def listed(texts: Sequence[str]) -> str:
    text, more = "; ".join(texts[:MOST_LISTED]), len(texts) - MOST_LISTED
    if more <= 0:
        return text
    return ngettext(
        "{cells}; and {count:,} more", "{cells}; and {count:,} more", more, cells=text, count=more
    )


def size_in_words(level: Level) -> str:
    return gettext("{width} wide, {height} high", width=level.width, height=level.height)


def opened_text(level: Level, view: bytes, cells: Sequence[int]) -> str:
    count = len(cells)
    if count > MOST_LISTED:
        return ngettext("Opened {count:,} cell", "Opened {count:,} cells", count, count=count)
    each = listed([placed(cell_name(view[cell]), level, cell) for cell in cells])
    text = ngettext("Opened {count} cell: {cells}", "Opened {count} cells: {cells}", count)
    return fill(text, count=count, cells=each)


def around_texts(level: Level, view: bytes, cell: int, names: dict[int, str]) -> list[str]:
    """Describes a cell's neighbours: the counts of closed cells and flags, then each by name."""
    directions = {
        (-1, -1): gettext("Up left: {cell}"),
        (0, -1): gettext("Up: {cell}"),
        (1, -1): gettext("Up right: {cell}"),
        (-1, 0): gettext("Left: {cell}"),
        (1, 0): gettext("Right: {cell}"),
        (-1, 1): gettext("Down left: {cell}"),
        (0, 1): gettext("Down: {cell}"),
        (1, 1): gettext("Down right: {cell}"),
    }
    (x, y), seen = level.xy(cell), [view[near] for near in names]
    closed, flags = sum(each in OPENABLE for each in seen), seen.count(FLAG)
    return [
        ngettext("{count} closed", "{count} closed", closed, count=closed),
        ngettext("{count} flag", "{count} flags", flags, count=flags),
        *(
            fill(text, cell=names[level.cell(x + dx, y + dy)])
            for (dx, dy), text in directions.items()
            if level.contains(x + dx, y + dy)
        ),
    ]


def row_text(y: int, names: Iterable[str], between: str) -> str:
    return gettext("Row {row}: {cells}", row=y + 1, cells=between.join(_runs(names)))


def _runs(names: Iterable[str]) -> Iterable[str]:
    """Names a row's cells, shortening runs. Digits are not: "1 3 times" sounds like "1, 3"."""
    for name, run in groupby(names):
        count = len(list(run))
        if count < _SHORTEST_RUN or name.isdigit():
            yield from [name] * count
        else:
            yield ngettext(
                "{cell} {count} time", "{cell} {count} times", count, cell=name, count=count
            )
