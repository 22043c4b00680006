"""A stage's board as it is dealt and stored, and the dealing of one that logic clears."""

from random import Random
from typing import Any, NamedTuple

from sweeper.arcade.tuning import CELLS_A_PATTERN, UNTOLD_SHARE, Twist, plan_of
from sweeper.base.job import Work
from sweeper.game.figures import units
from sweeper.game.modes import NoGuessGrade
from sweeper.levels import Level, custom_level
from sweeper.rules import BLAST, FLAG, MINE, OPENABLE, UNTOLD, ZERO, Action, Board, State
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.position import Position, overlaps

_LEAST_3BV_A_MINE = 1  # left after the first area, so that no stage is over at a click or two


class StageDeal(NamedTuple):
    level: Level
    mines: frozenset[int]
    start: int  # the cell from which the first area is open
    untold: frozenset[int] = frozenset()

    @classmethod
    def read(cls, *stored: Any) -> "StageDeal":
        level, mines, start, untold = stored
        return cls(custom_level(*level), frozenset(mines), start, frozenset(untold))

    def first_board(self) -> Board:
        board = Board.new(self.level).laid(self.mines)
        truth = bytes(UNTOLD if c in self.untold else each for c, each in enumerate(board.truth))
        return board._replace(truth=truth, survives_mines=True).apply(Action.OPEN, self.start)[0]


def board_showing(level: Level, truth: bytes, view: bytes) -> Board:
    """A stage's board at any moment, from what is stored of it."""
    if not len(truth) == len(view) == level.area:
        raise ValueError(view)
    flags = view.count(FLAG) + view.count(BLAST)
    safe_left = flags + sum(map(view.count, OPENABLE)) - level.mines
    state = State.PLAYING if safe_left else State.WON
    return Board(level, view, truth, safe_left, flags, state, survives_mines=True)


def deal_stage(stage: int, rng: Random) -> Work[StageDeal]:
    level, _, twist, grade = plan_of(stage)
    while True:
        start = level.cell(rng.randrange(1, level.width - 1), rng.randrange(1, level.height - 1))
        layout = StageDeal(level, (yield from deal_no_guess(level, start, rng, grade)), start)
        if _3bv_left(layout.first_board()) < _LEAST_3BV_A_MINE * level.mines:
            continue
        pairs = level.area // CELLS_A_PATTERN
        if grade is not NoGuessGrade.NORMAL or ((yield from _pairs_needed(layout)) or 0) >= pairs:
            return (yield from _with_untold(layout, rng)) if twist is Twist.UNTOLD else layout


def _3bv_left(board: Board) -> int:
    openings, lone = units(board)
    return len(openings) - 1 + len(lone)


def _with_untold(layout: StageDeal, rng: Random) -> Work[StageDeal]:
    """Hides one number after another, keeping each that the board can do without."""
    board = layout.first_board()
    numbers = [cell for cell, truth in enumerate(board.truth) if truth not in (ZERO, MINE)]
    wanted = round(len(numbers) * UNTOLD_SHARE)
    for cell in rng.sample(numbers, len(numbers)):
        fewer = layout._replace(untold=layout.untold | {cell})
        if len(layout.untold) < wanted and (yield from _pairs_needed(fewer)) is not None:
            layout = fewer
    return layout


def _pairs_needed(layout: StageDeal) -> Work[int | None]:
    """How often clearing the board takes a pair of numbers; None if pairs are not enough."""
    board, mines, count = layout.first_board(), set[int](), 0
    while not (board.finished or mines == layout.mines):  # the counter shows the rest to be safe
        position = Position.seen(board.level, board.view).given(mines=mines)
        if stepped := position.stepped():
            found = position.sets.cells(position.unknown ^ stepped.unknown)
        else:
            pairs = filter(None, overlaps(position.clues()))
            found = [cell for pair in pairs for cell in pair.mines | pair.safe]
            count += 1
        if not found:
            return None
        mines |= layout.mines.intersection(found)
        for cell in found:
            if cell not in mines and board.view[cell] in OPENABLE:
                board = board.apply(Action.OPEN, cell)[0]
        yield None
    return count
