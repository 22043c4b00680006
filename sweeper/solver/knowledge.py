"""What a player could know, kept up to date move by move.

`judge` looks at the whole board for one move. Here a move costs only as much as the part of the
edge that it touches, so going through a game takes time in line with its length.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

from sweeper.base.job import Work, within
from sweeper.game.record import Move, Record
from sweeper.levels import Level
from sweeper.rules import ZERO, Board, State
from sweeper.solver.counting import Part, certain_in, count_parts
from sweeper.solver.judge import Grade
from sweeper.solver.luck import is_forced
from sweeper.solver.odds import SECONDS_ALLOWED, solve
from sweeper.solver.position import Clue, Position

_CELLS_A_SLICE = 200


class Knowledge:
    def __init__(self, level: Level) -> None:
        self._level, self._neighbours = level, level.neighbours
        self._unknown = set(range(level.area))
        self._mines: set[int] = set()
        self._safe: set[int] = set()  # proved safe, and still closed
        self._digits: dict[int, int] = {}  # by cell, for numbers that touch an unknown cell
        self._to_check: set[int] = set()  # numbers that may show something by themselves
        self._to_count: set[int] = set()  # numbers whose part has changed
        self._parts: dict[int, Part] = {}  # each part, keyed by one of its numbers

    def grade(self, view: bytes, opened: Sequence[int]) -> Work[Grade]:
        """Grades a move that opens these cells. `learn` must have seen all earlier moves."""
        yield from self._check_numbers()
        try:
            if not self._safe.issuperset(opened):
                yield from within(SECONDS_ALLOWED, self._count(view, opened))
        except TimeoutError:
            return Grade.UNKNOWN
        if self._safe.issuperset(opened):
            return Grade.CERTAIN
        return Grade.NEEDLESS if self._safe or self._mines.intersection(opened) else Grade.FORCED

    def learn(self, view: bytes, opened: Iterable[int]) -> Work[None]:
        for index, cell in enumerate(opened, 1):
            self._digits[cell] = view[cell] - ZERO
            self._to_check.add(cell)
            self._settle([cell], is_mine=False)
            self._safe.remove(cell)
            if not index % _CELLS_A_SLICE:
                yield None

    def _settle(self, cells: Iterable[int], is_mine: bool) -> None:
        for cell in self._unknown.intersection(cells):
            self._unknown.remove(cell)
            (self._mines if is_mine else self._safe).add(cell)
            self._to_check.update(self._numbers_around(cell))

    def _numbers_around(self, cell: int) -> Iterator[int]:
        return filter(self._digits.__contains__, self._neighbours[cell])

    def _clue(self, number: int) -> Clue:
        around, digit = self._neighbours[number], self._digits[number]
        cells = tuple(filter(self._unknown.__contains__, around))
        return Clue(number, digit - len(self._mines.intersection(around)), cells, digit)

    def _check_numbers(self) -> Work[None]:
        checked = 0
        while self._to_check:
            clue = self._clue(self._to_check.pop())
            self._parts.pop(clue.cell, None)
            if clue.need in (0, len(clue.cells)):
                del self._digits[clue.cell]
                self._to_count.discard(clue.cell)
                self._settle(clue.cells, bool(clue.need))
            else:
                self._to_count.add(clue.cell)
            if not (checked := checked + 1) % _CELLS_A_SLICE:
                yield None

    def _count(self, view: bytes, opened: Sequence[int]) -> Work[None]:
        """Counts layouts until the opened cells are proved safe, or nothing more can be proved."""
        while self._to_count and not self._safe.issuperset(opened):
            clues = self._linked_clues(self._first_to_count(opened))
            parts = yield from count_parts(clues)
            for clue in clues:
                self._parts.pop(clue.cell, None)
                self._to_count.discard(clue.cell)
            self._parts |= {part.clue.cell: part for part in parts}
            for cell, is_mine in certain_in(parts).items():
                self._settle([cell], is_mine)
            yield from self._check_numbers()
        if not self._safe.issuperset(opened) and self._total_may_tell():
            odds = yield from solve(Position.seen(self._level, view))
            self._settle(odds.where(0), is_mine=False)
            self._settle(odds.where(1), is_mine=True)

    def _first_to_count(self, opened: Sequence[int]) -> int:
        beside = (number for cell in opened for number in self._numbers_around(cell))
        return next(filter(self._to_count.__contains__, beside), next(iter(self._to_count)))

    def _linked_clues(self, number: int) -> list[Clue]:
        seen, clues = {number}, [self._clue(number)]
        for clue in clues:
            linked = {each for cell in clue.cells for each in self._numbers_around(cell)} - seen
            seen |= linked
            clues += map(self._clue, linked)
        return clues

    def _total_may_tell(self) -> bool:
        """Whether the mine total may settle a cell: not while every part can take any count."""
        parts, left = self._parts.values(), self._level.mines - len(self._mines)
        elsewhere = len(self._unknown) - sum(part.size for part in parts)
        spans = [len(part.ways) - 1 for part in parts]
        fewest, span = sum(part.fewest for part in parts), max(spans, default=0)
        has_gaps = any(0 in part.ways for part in parts)
        slack = span + bool(elsewhere)
        is_loose = fewest + slack <= left <= fewest + sum(spans) + elsewhere - slack
        return not is_loose or (has_gaps and elsewhere < span)


def grade_moves(
    first: Board,
    moves: Sequence[Move],
    note: Callable[[int, Grade, Board], object],
    is_lucky: bool = False,
) -> Work[None]:
    """Calls `note` for each open after the first, with its index, grade and the board before.

    In Lucky mode a guess in a sealed part is forced, although another cell was safe. A move that
    hits a mine there never is: it was a chord on flags that cannot all be right.
    """
    board, knowledge = first, Knowledge(first.level)
    for number, move in enumerate(moves):
        before, (board, outcome) = board, board.apply(move.action, move.cell)
        if outcome.chosen and before.state is State.PLAYING:
            grade = yield from knowledge.grade(before.view, outcome.chosen)
            if is_lucky and grade is Grade.FORCED and outcome.hit:
                grade = Grade.NEEDLESS
            elif is_lucky and grade is Grade.NEEDLESS and not outcome.hit:
                with suppress(TimeoutError):
                    judging = is_forced(before.level, before.view, outcome.chosen)
                    if (yield from within(SECONDS_ALLOWED, judging)):
                        grade = Grade.FORCED
            note(number, grade, before)
        if not board.finished:
            yield from knowledge.learn(board.view, chain.from_iterable(outcome.rings))
        yield number / len(moves)


def count_forced_guesses(lucky: Record) -> Work[int]:
    grades: list[Grade] = []
    yield from grade_moves(
        lucky.first_board(), lucky.moves, lambda _, grade, __: grades.append(grade), is_lucky=True
    )
    return grades.count(Grade.FORCED)
