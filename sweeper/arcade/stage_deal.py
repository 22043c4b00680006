"""A stage's board as it is dealt and stored, and the dealing of one that logic clears."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from sweeper.arcade.chance import one_of, shuffled
from sweeper.base.job import Work
from sweeper.game.figures import units
from sweeper.game.modes import NoGuessGrade
from sweeper.levels import Level, custom_level
from sweeper.rules import BLAST, FLAG, HOLE, MINE, OPENABLE, UNTOLD, ZERO, Action, Board, State
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.position import Position, overlaps


class StageDeal(NamedTuple):
    level: Level
    mines: frozenset[int]
    start: int  # the cell from which the first area is open
    untold: frozenset[int] = frozenset()
    holes: frozenset[int] = frozenset()
    picked: frozenset[int] = frozenset()  # the cells that a twist or a boss has a use for

    @classmethod
    def read(cls, *stored: Any) -> "StageDeal":
        level, mines, start, *cells = stored
        return cls(custom_level(*level), frozenset(mines), start, *map(frozenset, cells))

    def first_board(self) -> Board:
        board = Board.new(self.level).laid(self.mines)
        hidden = dict.fromkeys(self.untold, UNTOLD) | dict.fromkeys(self.holes, HOLE)
        truth = bytes(hidden.get(cell, each) for cell, each in enumerate(board.truth))
        board = board._replace(truth=truth, survives_mines=True)
        for cell in (*self.holes, self.start):
            board = board.apply(Action.OPEN, cell)[0]
        return board

    @property
    def clicks_needed(self) -> int:
        """The 3BV that is left after the first area."""
        openings, lone = units(self.first_board())
        return len(openings) - 1 + len(set(lone) - self.holes)


def board_showing(level: Level, truth: bytes, view: bytes) -> Board:
    """A stage's board at any moment, from what is stored of it."""
    if not len(truth) == len(view) == level.area:
        raise ValueError(view)
    flags = view.count(FLAG) + view.count(BLAST)
    safe_left = flags + sum(map(view.count, OPENABLE)) - level.mines
    state = State.PLAYING if safe_left else State.WON
    return Board(level, view, truth, safe_left, flags, state, survives_mines=True)


def deal_board(level: Level, holes: frozenset[int], patterns: int, rng: Random) -> Work[StageDeal]:
    """A board that takes a pair of numbers at least that often. With 0, it never does."""
    inner = [c for c, near in enumerate(level.neighbours) if len({c, *near} - holes) == 9]
    grade = NoGuessGrade.NORMAL if patterns else NoGuessGrade.EASY
    while True:
        start = one_of(inner, rng)
        if holes:  # the dealer knows only rectangles, so layouts are tried until one is fair
            free = set(range(level.area)) - holes - {start, *level.neighbours[start]}
            mines = frozenset(shuffled(sorted(free), rng)[: level.mines])
        else:
            mines = yield from deal_no_guess(level, start, rng, grade)
        deal = StageDeal(level, mines, start, holes=holes)
        if deal.clicks_needed < level.mines:  # it would be over at a click or two
            continue
        needed = yield from _pairs_needed(deal)
        if needed is not None and (needed >= patterns if patterns else not needed):
            return deal


def spare_numbers(deal: StageDeal, share: float, rng: Random) -> Work[frozenset[int]]:
    """Up to that share of the numbers, such that logic clears the board with all of them hidden."""
    truth = deal.first_board().truth
    numbers = [cell for cell, each in enumerate(truth) if each not in (ZERO, MINE, HOLE)]
    spare = frozenset[int]()
    for cell in shuffled(numbers, rng):
        if len(spare) >= len(numbers) * share:
            break
        if (yield from _pairs_needed(deal._replace(untold=spare | {cell}))) is not None:
            spare |= {cell}
    return spare


def nearest(cells: Iterable[int], level: Level, to: int) -> list[int]:
    return sorted(cells, key=lambda cell: (level.distance(cell, to), cell))


def _pairs_needed(deal: StageDeal) -> Work[int | None]:
    """How often clearing the board takes a pair of numbers; None if pairs are not enough."""
    board, mines, count = deal.first_board(), set[int](), 0
    while not (board.finished or mines == deal.mines):  # the counter shows the rest to be safe
        position = Position.seen(board.level, board.view).given(mines=mines)
        if stepped := position.stepped():
            found = position.sets.cells(position.unknown ^ stepped.unknown)
        else:
            pairs = filter(None, overlaps(position.clues()))
            found = [cell for pair in pairs for cell in pair.mines | pair.safe]
            count += 1
        if not found:
            return None
        mines |= deal.mines.intersection(found)
        for cell in found:
            if cell not in mines and board.view[cell] in OPENABLE:
                board = board.apply(Action.OPEN, cell)[0]
        yield None
    return count
