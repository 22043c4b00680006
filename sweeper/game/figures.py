"""The measures of competitive play, taken from a game."""

from typing import NamedTuple

from sweeper.game.record import Record
from sweeper.rules import FLAG, MINE, OFF_BOARD, ZERO, Action, Board, is_number


class Figures(NamedTuple):
    """The basic figures of one game. `left`, `right` and `double` count clicks."""

    time_ms: int
    bbbv: int  # 3BV: the fewest left clicks that clear the board
    bbbv_solved: int
    openings: int
    left: int
    right: int
    double: int

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def speed(self) -> float | None:
        """3BV/s; None for a game won in no time."""
        return self.bbbv_solved * 1000 / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """IOE, the index of efficiency: solved 3BV for each click."""
        return self.bbbv_solved / self.clicks if self.clicks else None


def figures(record: Record, board: Board, time_ms: int) -> Figures:
    """Measures a game. `board` is the board after the record's last move."""
    view, (openings, lone) = board.view, units(board)
    solved = sum(all(view[zero] == ZERO for zero in zeros) for zeros in openings)
    solved += sum(is_number(view[cell]) for cell in lone)
    return Figures(time_ms, len(openings) + len(lone), solved, len(openings), *clicks(record))


def units(board: Board) -> tuple[list[list[int]], list[int]]:
    """What 3BV counts: the zeros of each opening, and the numbers that touch none."""
    truth, neighbours = board.truth, board.level.neighbours
    reached, openings = bytearray(len(truth)), []
    for start, digit in enumerate(truth):
        if digit == ZERO and not reached[start]:
            reached[start], zeros = True, [start]
            for zero in zeros:
                for cell in neighbours[zero]:
                    if not reached[cell]:
                        reached[cell] = True
                        if truth[cell] == ZERO:
                            zeros.append(cell)
            openings.append(zeros)
    return openings, [c for c, digit in enumerate(truth) if digit != MINE and not reached[c]]


def clicks(record: Record) -> tuple[int, int, int]:
    """The counts of left, right and double clicks."""
    actions = [move.action for move in record.moves[first_counted(record) :]]
    left, double = actions.count(Action.OPEN), actions.count(Action.CHORD)
    return left, len(actions) - left - double, double


def first_counted(record: Record) -> int:
    """The index of the first move that counts as a click.

    Before the first open, counting starts again whenever the board has no flag on it.
    """
    board, first = Board.new(record.level), 0
    for index, move in enumerate(record.moves):
        if board.flags == 0:
            first = index
        if move.action is Action.OPEN and move.cell != OFF_BOARD and board.view[move.cell] != FLAG:
            break
        if move.action in (Action.FLAG, Action.MARK):
            board = board.apply(move.action, move.cell)[0]
    return first
