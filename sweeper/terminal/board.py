"""Fits a board into a pane, and draws it."""

from collections.abc import Collection
from typing import NamedTuple

from sweeper.control.marks import Mark
from sweeper.control.session import Session
from sweeper.levels import Level
from sweeper.rules import BLAST, CLOSED, FLAG, OPENABLE, QUESTION, WRONG_FLAG, ZERO, is_number
from sweeper.settings.themes import BLAST_RED, Theme
from sweeper.terminal.sheet import Sheet
from sweeper.words.numbers import percent_figure, percent_in_a_cell

TALLEST_CELL = 4
SMALLEST_PANE = (20, 5)
_TEXT_ROWS = 3  # two rows for the status, and one for the line of keys
_LOOK_AHEAD = 2
_RAISED = (CLOSED, FLAG, QUESTION)
_MARK_SIGNS = {Mark.SAFE: "✓", Mark.MINE: "f", Mark.GUESS: "?"}


class Fit(NamedTuple):
    """Where a board lies in the pane. A cell is `size` rows by twice as many columns: a square."""

    level: Level
    size: int
    left: int
    top: int
    columns: range  # the cells on show
    rows: range
    text_rows: int

    def cell_at(self, x: int, y: int) -> int | None:
        column = self.columns.start + (x - self.left) // (2 * self.size)
        row = self.rows.start + (y - self.top) // self.size
        return self.level.cell(column, row) if column in self.columns and row in self.rows else None

    def corner(self, column: int, row: int) -> tuple[int, int]:
        x = self.left + (column - self.columns.start) * 2 * self.size
        return x, self.top + (row - self.rows.start) * self.size

    @property
    def more(self) -> str:
        """Arrows towards the parts of the board that are out of sight."""
        columns, rows, level = self.columns, self.rows, self.level
        beyond = (columns.start, rows.start, level.height - rows.stop, level.width - columns.stop)
        return "".join(arrow for arrow, cells in zip("←↑↓→", beyond, strict=True) if cells)


def fit(level: Level, width: int, height: int, focus: int | None, before: Fit | None) -> Fit:
    """Fits a board to the pane. Short of room, it drops lines of text, then scrolls to `focus`."""
    below_bar = height - 1
    fitting = min((below_bar - _TEXT_ROWS) // level.height, width // (2 * level.width))
    size = min(max(fitting, 1), TALLEST_CELL)
    spare = below_bar - size * level.height
    text_rows = min(spare, _TEXT_ROWS) if spare >= 0 else 2
    first_column = first_row = 0
    if before and before.level == level:
        first_column, first_row = before.columns.start, before.rows.start
    x, y = (None, None) if focus is None else level.xy(focus)
    columns = _span(level.width, width // (2 * size), x, first_column)
    rows = _span(level.height, (below_bar - text_rows) // size, y, first_row)
    top = 1 + status_rows(text_rows) + (below_bar - text_rows - size * len(rows)) // 2
    return Fit(level, size, (width - 2 * size * len(columns)) // 2, top, columns, rows, text_rows)


def status_rows(text_rows: int) -> int:
    """How many text rows the status gets. Of two or more, the line of keys takes one."""
    return text_rows - (text_rows > 1)


def _span(cells: int, room: int, focus: int | None, start: int) -> range:
    room = max(min(room, cells), 1)
    if focus is not None:
        margin = min(_LOOK_AHEAD, (room - 1) // 2)
        start = min(max(start, focus + margin + 1 - room), focus - margin)
    start = min(max(start, 0), cells - room)
    return range(start, start + room)


def draw_board(
    sheet: Sheet, place: Fit, session: Session, theme: Theme | None, pressed: Collection[int]
) -> None:
    """Draws the board. With no theme there is no colour, so shapes alone tell cells apart."""
    board, covered = session.game.board, session.paused
    marks, odds = ({}, None) if covered else (session.marks, session.coach.odds)
    view, hint_steps = session.coach.view, None if covered else session.coach.hint_steps
    passages = hint_steps.note.passages if hint_steps else ()
    # A cell that is in several groups shows the latest.
    groups = {cell: passage for passage in passages for cell in passage.cells}
    marks = {each.number: Mark.LOOK for each in passages[-1:] if each.number is not None} | marks
    shades = "", "reverse dim"
    if theme:
        shades = f"{theme.text} on {theme.face}", f"{theme.text} on {theme.chosen}"
    for row in place.rows:
        for column in place.columns:
            cell = place.level.cell(column, row)
            seen = CLOSED if covered else ZERO if cell in pressed else view[cell]
            sign, mark = "" if seen in (CLOSED, ZERO) else chr(seen), marks.get(cell)
            cursor = cell == session.cursor and not (covered or board.finished)
            look = _coloured(seen, mark, cursor, theme) if theme else _plain(seen, mark, cursor)
            chance = odds.on_the_edge.get(cell) if odds and seen in OPENABLE else None
            below = ""
            if mark in _MARK_SIGNS and seen in OPENABLE:
                sign = _MARK_SIGNS[mark]
            elif cell in groups and seen in OPENABLE:
                sign = groups[cell].letter + "?" * groups[cell].is_supposed
                below = "" if chance is None else _odds_sign(chance, place.size)
                if theme and not cursor:
                    ground = f"on {theme.step_colour(groups[cell].style)}"
                    look = look._replace(ground=ground, sign=f"bold {theme.panel} {ground}")
            elif chance is not None:
                sign = _odds_sign(chance, place.size)
                if not cursor:  # chequered, or two-column odds would run together
                    look = look._replace(sign=shades[(column + row) % 2])
            _draw_cell(sheet, *place.corner(column, row), place.size, (sign, below), look)


class _Look(NamedTuple):
    filler: str
    edge: str  # the last column's character
    ground: str  # the styles of the background and of the sign
    sign: str
    floor: str = ""  # a style that is added on the cell's last row


def _plain(seen: int, mark: Mark | None, cursor: bool) -> _Look:
    style = "reverse" if cursor or seen == BLAST else ""
    raised = seen in _RAISED
    filler, edge = "░▕" if raised else "  "
    floor = " underline" if raised else ""
    return _Look(filler, "<" if mark else edge, style, f"bold {style}", floor)


def _coloured(seen: int, mark: Mark | None, cursor: bool, theme: Theme) -> _Look:
    raised = seen in _RAISED
    ground, ink = theme.face if raised else theme.open, theme.text
    if is_number(seen) and seen != ZERO:
        ink = theme.numbers[seen - ZERO - 1]
    elif seen in (FLAG, WRONG_FLAG):
        ink = theme.numbers[2]
    if seen == BLAST:
        ground, ink = BLAST_RED, "#000000"
    elif cursor or mark:
        ground, ink = mark.colour(theme) if mark else theme.cursor, theme.window
    line = f"{theme.shade if raised else theme.grid} on {ground}"
    edge = "<" if cursor and mark else "▕" if raised else " "
    return _Look(" ", edge, line, f"bold {ink} on {ground}", " underline" if raised else "")


def _odds_sign(chance: float, size: int) -> str:
    """A cell's chance of a mine as text. The smallest cell has room for only two characters."""
    if size > 1:
        return percent_in_a_cell(chance)
    return "**" if chance == 1 else percent_figure(min(chance, 0.99))


def _draw_cell(
    sheet: Sheet, x: int, y: int, size: int, signs: tuple[str, str], look: _Look
) -> None:
    """Draws one cell. The second sign goes below the first if the cell is tall enough."""
    by_line = dict(enumerate(signs, (size - 1) // 2))
    for line in range(size):
        floor = look.floor if line == size - 1 else ""
        sheet.put(x, y + line, look.filler * (2 * size - 1) + look.edge, look.ground + floor)
        if sign := by_line.get(line):
            sheet.put(x + (2 * size - len(sign)) // 2, y + line, sign, look.sign + floor)
