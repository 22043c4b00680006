"""The rules of Minesweeper: an immutable board, and what a move does to it."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple, Self

from sweeper.levels import Level

# What the player sees in a cell, one byte each; an open cell shows its digit.
CLOSED, FLAG, QUESTION, BLAST, MINE, WRONG_FLAG, ZERO, EIGHT = b"#F?!*x08"
UNTOLD = ord(".")  # in a puzzle or in Arcade, an open cell whose number is not shown
HOLE = ord("_")  # in Arcade, a place that a board's shape leaves out
OPENABLE = (CLOSED, QUESTION)
UNOPENED = (*OPENABLE, FLAG)
OFF_BOARD = -1  # as a move's cell: a click that missed, which still counts as one
_CLOSED_TO_FLAGS = bytes.maketrans(bytes(OPENABLE), bytes([FLAG, FLAG]))


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Action(IntEnum):
    """What a move does to its cell. The values are stored with every game."""

    OPEN = 0
    CHORD = 1
    FLAG = 2
    MARK = 3  # like FLAG, but a flag turns into a question mark


class Outcome(NamedTuple):
    """What a move changed."""

    action: Action
    cell: int
    rings: Sequence[Sequence[int]] = ()  # the cells opened, grouped by steps of the flood
    hit: Sequence[int] = ()  # the mines that went off
    marked: int | None = None  # what the cell shows now, if flagging changed it

    @property
    def opened(self) -> int:
        return sum(map(len, self.rings))

    @property
    def chosen(self) -> list[int]:
        """The cells that the move itself opened, without the flood that followed."""
        return [*self.hit, *(self.rings[0] if self.rings else ())]

    @property
    def changed(self) -> bool:
        return bool(self.rings or self.hit or self.marked)


def is_number(seen: int) -> bool:
    return ZERO <= seen <= EIGHT


class Board(NamedTuple):
    """The board at one moment. A move gives a new board, and leaves this one as it is."""

    level: Level
    view: bytes  # what the player sees
    truth: bytes  # every cell's digit or MINE; empty until the mines are laid
    safe_left: int
    flags: int = 0
    state: State = State.READY
    survives_mines: bool = False  # a mine that goes off then counts as a flag, and play goes on

    @classmethod
    def new(cls, level: Level) -> Self:
        return cls(level, bytes([CLOSED]) * level.area, b"", level.area - level.mines)

    def laid(self, mines: Iterable[int]) -> Self:
        mines = list(mines)
        neighbours = self.level.neighbours
        truth = bytearray([ZERO]) * self.level.area
        for mine in mines:
            for cell in neighbours[mine]:
                truth[cell] += 1
        for mine in mines:
            truth[mine] = MINE
        return self._replace(truth=bytes(truth))

    @property
    def finished(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def mines_left(self) -> int:
        return self.level.mines - self.flags

    @property
    def opened(self) -> int:
        """A puzzle keeps `safe_left` high so that it is never won, and so counts as unopened."""
        return max(self.level.area - self.level.mines - self.safe_left, 0)

    @property
    def percent_open(self) -> int:
        """The share of safe cells that are open, rounded down so that only a win reaches 100."""
        return 100 * self.opened // (self.opened + self.safe_left)

    @property
    def rows(self) -> list[str]:
        text, width = self.view.decode(), self.level.width
        return [text[start : start + width] for start in range(0, len(text), width)]

    def closed_around(self, cell: int) -> list[int]:
        return [near for near in self.level.neighbours[cell] if self.view[near] in OPENABLE]

    def chord_targets(self, cell: int) -> list[int]:
        """The cells that a chord here opens: none unless the flags match the number."""
        is_satisfied = self.view[cell] == ZERO + self._flags_around(cell)
        return self.closed_around(cell) if is_satisfied else []

    def obvious_mines(self, cell: int) -> list[int]:
        """The closed cells around a number, if all of them must be mines to satisfy it."""
        flags, closed = self._flags_around(cell), self.closed_around(cell)
        return closed if self.view[cell] == ZERO + flags + len(closed) else []

    def apply(self, action: Action, cell: int) -> tuple[Self, Outcome]:
        outcome = Outcome(action, cell)
        if self.finished or cell == OFF_BOARD:
            return self, outcome
        if action is Action.OPEN:
            return self.open_all([cell] if self.view[cell] in OPENABLE else [], outcome)
        if action is Action.CHORD:
            return self.open_all(self.chord_targets(cell), outcome)
        return self._mark(outcome)

    def _flags_around(self, cell: int) -> int:
        return sum(self.view[near] in (FLAG, BLAST) for near in self.level.neighbours[cell])

    def _mark(self, outcome: Outcome) -> tuple[Self, Outcome]:
        cell, before = outcome.cell, self.view[outcome.cell]
        after_flag = QUESTION if outcome.action is Action.MARK else CLOSED
        after = {CLOSED: FLAG, FLAG: after_flag, QUESTION: CLOSED}.get(before)
        if after is None:
            return self, outcome
        board = self._replace(
            view=self.view[:cell] + bytes([after]) + self.view[cell + 1 :],
            flags=self.flags + (after == FLAG) - (before == FLAG),
        )
        return board, outcome._replace(marked=after)

    def open_all(self, targets: list[int], outcome: Outcome) -> tuple[Self, Outcome]:
        """Opens these closed cells as one move."""
        if not targets:
            return self, outcome
        truth, view = self.truth, bytearray(self.view)
        hit = [cell for cell in targets if truth[cell] == MINE]
        rings = self._flood(view, [cell for cell in targets if truth[cell] != MINE])
        outcome = outcome._replace(rings=rings, hit=hit)
        safe_left, flags, state = self.safe_left - outcome.opened, self.flags, State.PLAYING
        if hit and not self.survives_mines:
            state = State.LOST
            view = bytearray(map(_after_loss, view, truth))
        elif safe_left:
            flags += len(hit)
        else:
            state, flags = State.WON, self.level.mines
            view = view.translate(_CLOSED_TO_FLAGS)
        for cell in hit:
            view[cell] = BLAST
        board = self._replace(view=bytes(view), safe_left=safe_left, flags=flags, state=state)
        return board, outcome

    def _flood(self, view: bytearray, ring: list[int]) -> list[list[int]]:
        truth, neighbours = self.truth, self.level.neighbours
        rings = []
        for cell in ring:
            view[cell] = truth[cell]
        while ring:
            rings.append(ring)
            zeros, ring = [cell for cell in ring if truth[cell] == ZERO], []
            for zero in zeros:
                for cell in neighbours[zero]:
                    if view[cell] in OPENABLE:
                        view[cell] = truth[cell]
                        ring.append(cell)
        return rings


class Change(NamedTuple):
    """A move that changed the board, for front ends to animate."""

    before: Board
    after: Board
    outcome: Outcome


def _after_loss(seen: int, truth: int) -> int:
    if seen == FLAG:
        return FLAG if truth == MINE else WRONG_FLAG
    return MINE if truth == MINE else seen
