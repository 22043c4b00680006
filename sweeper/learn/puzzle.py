"""A part of a board that holds one proof and as little else as can be."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple, Self

from sweeper.base.job import finish
from sweeper.learn.exercise import Exercise, ExerciseGoal, drawn_board, position_of
from sweeper.levels import Level
from sweeper.rules import CLOSED, FLAG, MINE, UNTOLD, ZERO, Board
from sweeper.solver.counting import certain_from
from sweeper.solver.odds import solve
from sweeper.solver.position import Clue, Position, overlaps
from sweeper.solver.proofs import THE_COUNT, Hint, Pattern, Reason

TURNS = 8  # four rotations, each also mirrored
LEAST_SIDE, MOST_SIDE = 5, 12


class Puzzle(NamedTuple):
    """A puzzle as rows of `#`, `F` and digits, with `.` for a number that is hidden.

    What lies under the cells is not kept, because an answer is right only if it can be proved.
    """

    rows: tuple[str, ...]
    pattern: Pattern
    mines_left: int | None = None  # given only if the proof counts the mines

    @property
    def is_well_formed(self) -> bool:
        widths = set(map(len, self.rows))
        return (
            len(widths) == 1
            and all(0 < side <= MOST_SIDE for side in (*widths, len(self.rows)))
            and set("".join(self.rows)) <= set("012345678#F.")
            and isinstance(self.mines_left, int | None)
        )

    def turned(self, turn: int) -> Self:
        rows = self.rows
        if turn & 1:
            rows = tuple(row[::-1] for row in rows)
        if turn & 2:
            rows = rows[::-1]
        if turn & 4:
            rows = tuple(map("".join, zip(*rows, strict=True)))
        return self._replace(rows=rows)

    def exercise(self) -> Exercise:
        """Raises ContradictionError or ValueError for a puzzle that `cut_out` cannot have made."""
        board = drawn_board(" ".join(self.rows))
        level = board.level._replace(mines=board.flags + (self.mines_left or 0))
        board = board._replace(level=level, safe_left=level.area + 1)  # so that it is never won
        position, is_whole = position_of(board), self.mines_left is not None
        if is_whole:
            odds = finish(solve(position))
            certain = dict.fromkeys(odds.where(0), False) | dict.fromkeys(odds.where(1), True)
        else:
            certain = finish(certain_from(position.clues()))
        if not certain:
            raise ValueError(self)
        truth = bytes(MINE if certain.get(cell) else UNTOLD for cell in range(level.area))
        return Exercise(board._replace(truth=truth), ExerciseGoal.ONE_MOVE, self.pattern, is_whole)


def cut_out(board: Board, hint: Hint) -> Puzzle | None:
    """The puzzle around a hint's proof; None if the proof is too wide or rests on a blank.

    Only a wrong flag can keep a blank's neighbour closed, and a puzzle has no wrong flags.
    """
    level = board.level
    clues = {step.clue for step in hint.steps if step.clue} | set(hint.clues)
    unsolved = {cell for clue in clues for cell in clue.cells}
    beside = {cell for number in hint.numbers for cell in level.neighbours[number]}
    columns, rows = _box(level, [*unsolved, *beside, *hint.numbers])
    count = next((clue.need for clue in clues if clue.cell == THE_COUNT), None)
    lacks_the_count = hint.reason is Reason.MINE_COUNT and count is None
    has_a_blank = not all(clue.digit for clue in hint.clues)
    if max(len(columns), len(rows)) > MOST_SIDE or lacks_the_count or has_a_blank:
        return None
    inside = [level.cell(x, y) for y, x in product(rows, columns)]
    position = Position.seen(level, board.view)
    plain = position.plain_mines()
    mines = {
        cell
        for cell, truth in enumerate(board.truth)
        if truth == MINE
        and cell not in unsolved
        and (count is not None or cell in beside or cell in plain or board.view[cell] == FLAG)
    }
    marks = _marks(position.given(mines=mines), set(inside), hint)
    cells = bytes(map(marks.__getitem__, inside)).decode()
    lines = (cells[start : start + len(columns)] for start in range(0, len(cells), len(columns)))
    return Puzzle(tuple(lines), hint.pattern, count)


def _box(level: Level, cells: Iterable[int]) -> tuple[range, range]:
    def span(places: tuple[int, ...], side: int) -> range:
        first, length = min(places), max(places) + 1 - min(places)
        wanted = min(max(length, LEAST_SIDE), side)
        first = min(max(first - (wanted - length) // 2, 0), side - wanted)
        return range(first, first + wanted)

    xs, ys = zip(*map(level.xy, cells), strict=True)
    return span(xs, level.width), span(ys, level.height)


def _marks(position: Position, inside: set[int], hint: Hint) -> dict[int, int]:
    """What each cell shows. Numbers that reach outside or give another answer are hidden."""
    neighbours, sets = position.level.neighbours, position.sets
    mines, digits = set(sets.cells(position.mines)), sets.values(position.digits)
    marks = {cell: FLAG if cell in mines else CLOSED for cell in inside}
    for cell in inside.intersection(sets.cells(position.numbers)):
        marks[cell] = ZERO + digits[cell] - len(mines.intersection(neighbours[cell]) - inside)
    told = list(hint.clues)
    for clue in position.clues(position.active() & sets.of(inside)):
        if clue not in told:
            if inside.issuperset(clue.cells) and not _shows_something(clue, told):
                told.append(clue)
            else:
                marks[clue.cell] = UNTOLD
    return marks


def _shows_something(clue: Clue, others: list[Clue]) -> bool:
    pairs = (overlap for other in others for overlap in overlaps([clue, other]))
    return clue.need in (0, len(clue.cells)) or any(pairs)
