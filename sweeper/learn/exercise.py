"""A small board with a task, and the judging of each move on it. Only right moves are ever made."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper.base.job import Work, finish
from sweeper.levels import Level
from sweeper.rules import FLAG, MINE, Action, Board, State
from sweeper.solver.counting import certain_from
from sweeper.solver.finder import Finder
from sweeper.solver.hints import next_hint
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import SINGLES, Hint, Pattern


class ExerciseGoal(Enum):
    CLEAR = auto()
    CLEAR_BY_CHORDS = auto()
    FLAG_ALL = auto()
    ONE_MOVE = auto()  # any one right move


class Slip(Enum):
    """What is wrong with a move."""

    OPENS_A_MINE = auto()
    FLAGS_A_SAFE_CELL = auto()
    NOT_CERTAIN = auto()
    NOT_THE_SAFEST = auto()
    REMOVES_A_FLAG = auto()
    NOT_A_CHORD = auto()


class Fault(NamedTuple):
    slip: Slip
    cell: int
    risk: float | None = None  # unknown on a part of a board
    lowest_risk: float = 0

    @property
    def is_an_error(self) -> bool:
        """False for a slip of the hand, and for a right move made in another way than asked."""
        return self.slip not in (Slip.REMOVES_A_FLAG, Slip.NOT_A_CHORD)

    @property
    def has_a_proof(self) -> bool:
        return self.slip in (Slip.OPENS_A_MINE, Slip.FLAGS_A_SAFE_CELL)


class Exercise(NamedTuple):
    """A task on a starting board. Methods take the board as it is now; every flag is right."""

    board: Board
    goal: ExerciseGoal
    pattern: Pattern
    is_whole: bool = True  # a part of a board has no count of mines
    text: str = ""  # a lesson's text, before it is translated

    def fault(self, board: Board, action: Action, cell: int) -> Fault | None:
        outcome = board.apply(action, cell)[1]
        if not outcome.changed or action is Action.CHORD:
            return None
        if board.view[cell] == FLAG:
            return Fault(Slip.REMOVES_A_FLAG, cell)
        opens, chances = action is Action.OPEN, finish(self._chances(board))
        risk = chances.get(cell)
        if risk == (0 if opens else 1):
            is_too_slow = (
                opens and self.goal is ExerciseGoal.CLEAR_BY_CHORDS and _chord_opens(board, cell)
            )
            return Fault(Slip.NOT_A_CHORD, cell) if is_too_slow else None
        if risk in (0, 1):
            return Fault(Slip.OPENS_A_MINE if opens else Slip.FLAGS_A_SAFE_CELL, cell)
        if opens and risk and self.pattern is Pattern.GUESS:
            lowest = min(chances.values())
            return Fault(Slip.NOT_THE_SAFEST, cell, risk, lowest) if risk > lowest + 1e-9 else None
        return Fault(Slip.NOT_CERTAIN, cell, risk)

    def is_solved(self, board: Board) -> bool:
        if self.goal is ExerciseGoal.ONE_MOVE:
            return board.view != self.board.view
        return not board.mines_left if self.goal is ExerciseGoal.FLAG_ALL else board.finished

    def hint(self, board: Board, near: int) -> Work[Hint]:
        if self.pattern is Pattern.GUESS:
            return (yield from next_hint(board.level, _with_mines_shown(board), near))
        certain = yield from self.certain(board)
        return (yield from Finder(position_of(board), near).simplest(certain))

    def proof(self, board: Board, cell: int) -> Work[Hint]:
        """Proves a certain cell, by single numbers if the exercise teaches those and they do."""
        is_mine, finder = (yield from self.certain(board))[cell], Finder(position_of(board), cell)
        plain = (yield from finder.plain(cell, is_mine)) if self.pattern in SINGLES else None
        return plain or (yield from finder.simplest({cell: is_mine}))

    def certain(self, board: Board) -> Work[dict[int, bool]]:
        """Maps each cell that can be proved to whether it is a mine."""
        chances = yield from self._chances(board)
        return {cell: bool(chance) for cell, chance in chances.items() if chance in (0, 1)}

    def _chances(self, board: Board) -> Work[dict[int, float]]:
        """The chance of a mine on each closed cell; on a part of a board, only certain cells."""
        position = position_of(board)
        if not self.is_whole:
            return dict((yield from certain_from(position.clues())))
        chances = (yield from solve(position)).chances
        return {cell: chances[cell] or 0 for cell in position.sets.cells(position.unknown)}


def position_of(board: Board) -> Position:
    return Position.seen(board.level, _with_mines_shown(board))


def drawn_board(rows: str) -> Board:
    """A game in progress from its rows, with spaces between them and `*` for a hidden mine."""
    cells, height = rows.replace(" ", ""), len(rows.split())
    mines = [cell for cell, mark in enumerate(cells) if mark in "*F"]
    board = Board.new(Level(len(cells) // height, height, len(mines))).laid(mines)
    return board._replace(
        view=cells.replace("*", "#").encode(),
        safe_left=cells.count("#"),
        flags=cells.count("F"),
        state=State.PLAYING,
    )


def _chord_opens(board: Board, cell: int) -> bool:
    return any(board.chord_targets(near) for near in board.level.neighbours[cell])


def _with_mines_shown(board: Board) -> bytes:
    return board.view.replace(bytes([FLAG]), bytes([MINE]))
