"""What a player sees of a board, as text: our own rows, and the `.mine` files of JSMinesweeper."""

import re
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.files import NOT_UTF8, read_limited
from sweeper.base.translation import fill, gettext, ngettext
from sweeper.levels import MAX_SIDE, Level
from sweeper.rules import is_number

EXTENSION, MAX_BYTES = ".mine", 200_000
_HEADER = re.compile(r"(\d{1,6})\s*[x×]\s*(\d{1,6})\s*[x×]\s*(\d{1,6})", re.IGNORECASE)
_OUR_CHARACTERS = frozenset("#F?012345678!*x")
_LEAST_SHARE = 0.75  # of a text's characters that are cells, for it to count as a position

_Lines = list[tuple[int, str]]  # lines, each with its line number


class PositionView(NamedTuple):
    level: Level
    view: bytes


class NoCountError(SweeperError):
    """The text does not say how many mines the board has."""


def read(text: str, mines: int | None = None) -> PositionView:
    """Parses a position. `mines`, if given, overrides the count in the text."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        raise SweeperError(gettext("there is no position in it"))
    if header := _HEADER.fullmatch(lines[0][1].strip()):
        width, height, stated = map(int, header.groups())
        rows = _rows_under_a_header(lines[1:], width, height)
        mines = stated if mines is None else mines
    else:
        rows = _our_rows(lines)
    if mines is None:
        raise NoCountError(
            gettext("it has no first line like 9x9x10, to say how many mines there are")
        )
    return PositionView(Level(len(rows[0]), len(rows), mines), "".join(rows).encode())


def resembles(text: str) -> bool:
    """Whether a text is plainly meant as a position, though it may have a slip in it."""
    first, *others = text.strip().splitlines() or [""]
    cells = "".join(text.split())
    known = sum(cell in _OUR_CHARACTERS or cell == "H" for cell in cells)
    has_rows = bool(others) and not cells.isdecimal() and known >= _LEAST_SHARE * len(cells)
    return has_rows or bool(_HEADER.fullmatch(first.strip()))


def read_file(
    source: str | Path | BinaryIO, name: str | Path, mines: int | None = None
) -> PositionView:
    data = read_limited(source, MAX_BYTES)
    try:
        return read(data.decode("utf-8-sig"), mines)
    except UnicodeDecodeError:
        raise FileError(name, gettext(NOT_UTF8)) from None
    except NoCountError:
        raise
    except SweeperError as error:
        raise FileError(name, str(error)) from None


def write(level: Level, view: bytes) -> str:
    """The position as the text of a `.mine` file."""
    cells = "".join(chr(seen) if is_number(seen) or chr(seen) == "F" else "H" for seen in view)
    rows = (cells[start : start + level.width] for start in range(0, level.area, level.width))
    return "\n".join(["{}x{}x{}".format(*level), *rows, ""])


def _rows_under_a_header(lines: _Lines, width: int, height: int) -> list[str]:
    """The rows of a `.mine` file. Whatever follows the last row is a comment."""
    _check_size(width, height)
    if len(lines) < height:
        text = ngettext("it has {count} of {height} row", "it has {count} of {height} rows", height)
        raise SweeperError(fill(text, count=len(lines), height=height))
    rows = [(number, line.strip().upper()) for number, line in lines[:height]]
    _check_widths(rows, width)
    return [re.sub("[^0-8F]", "#", row.replace("O", "F")) for _, row in rows]


def _our_rows(lines: _Lines) -> list[str]:
    for number, line in lines:
        for column, character in enumerate(line, 1):
            if not (character in _OUR_CHARACTERS or character in "fX" or character.isspace()):
                text = gettext(
                    "line {line}, column {column}: {character!r} is not one of # F ? 0-8 ! * x"
                )
                raise SweeperError(fill(text, line=number, column=column, character=character))
    rows = [(n, "".join(line.split()).replace("f", "F").replace("X", "x")) for n, line in lines]
    _check_widths(rows, len(rows[0][1]))
    _check_size(len(rows[0][1]), len(rows))
    return [row for _, row in rows]


def _check_widths(rows: _Lines, width: int) -> None:
    for number, row in rows:
        if len(row) != width:
            text = ngettext(
                "line {line} has {cells} cell, but a row has {count}",
                "line {line} has {cells} cells, but a row has {count}",
                len(row),
            )
            raise SweeperError(fill(text, line=number, cells=len(row), count=width))


def _check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        text = ngettext(
            "a position is 1 to {limit} cell each way",
            "a position is 1 to {limit} cells each way",
            MAX_SIDE,
        )
        raise SweeperError(fill(text, limit=MAX_SIDE))
