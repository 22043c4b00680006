"""The measures of competitive play, taken from a game."""

from typing import NamedTuple

from sweeper.game.record import Record
from sweeper.rules import FLAG, MINE, OFF_BOARD, ZERO, Action, Board, is_number


class Figures(NamedTuple):
    """Those of one game. The last three count clicks."""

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
        """IOE."""
        return self.bbbv_solved / self.clicks if self.clicks else None


def figures(record: Record, board: Board, time_ms: int) -> Figures:
    """`board` is the record's last."""
    return Figures(time_ms, *_units(board), *_clicks(record))


def _units(board: Board) -> tuple[int, int, int]:
    """3BV, how much of it is solved, and the openings."""
    truth, view, neighbours = board.truth, board.view, board.level.neighbours
    reached = bytearray(len(truth))
    openings = solved = 0
    for start, digit in enumerate(truth):
        if digit == ZERO and not reached[start]:
            reached[start], zeros = True, [start]
            for zero in zeros:
                for cell in neighbours[zero]:
                    if not reached[cell]:
                        reached[cell] = True
                        if truth[cell] == ZERO:
                            zeros.append(cell)
            openings += 1
            solved += all(view[zero] == ZERO for zero in zeros)
    lone = [view[c] for c, digit in enumerate(truth) if digit != MINE and not reached[c]]
    return openings + len(lone), solved + sum(map(is_number, lone)), openings


def _clicks(record: Record) -> tuple[int, int, int]:
    """Before the first open, counting starts again whenever the board has no flag on it."""
    board, first = Board.new(record.level), 0
    for index, move in enumerate(record.moves):
        if board.flags == 0:
            first = index
        if move.action is Action.OPEN and move.cell != OFF_BOARD and board.view[move.cell] != FLAG:
            break
        if move.action in (Action.FLAG, Action.MARK):
            board = board.apply(move.action, move.cell)[0]
    actions = [move.action for move in record.moves[first:]]
    left, double = actions.count(Action.OPEN), actions.count(Action.CHORD)
    return left, len(actions) - left - double, double
