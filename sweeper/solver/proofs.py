"""Deductions as data: steps that each say how many mines some cells hold, and why."""

from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from sweeper.levels import Level
from sweeper.solver.guess import Ground, Guess
from sweeper.solver.position import Clue

THE_COUNT = -1  # as a clue's cell: the count of mines, which speaks of every closed cell


class Rule(Enum):
    """What a step says of its cells."""

    SUPPOSE = auto()  # assumes the opposite of the hint, for a later step to refute
    AT_LEAST = auto()
    AT_MOST = auto()
    TOO_MANY = auto()  # the supposition leaves the clue with too many mines
    TOO_FEW = auto()
    NO_LAYOUT = auto()  # only trying every layout shows that the supposition fails
    REFUTED = auto()  # the supposition has failed, so its cell is the opposite


class ProofStep(NamedTuple):
    """One clue, less what earlier steps have placed of its mines, bounds the mines in `cells`."""

    rule: Rule
    clue: Clue | None = None
    cells: tuple[int, ...] = ()
    mines: int = 0
    uses: tuple[int, ...] = ()  # the earlier steps, by their places in the proof
    held: int = 0  # the mines in the used steps' cells, bounded the opposite way to this step
    spare: int = 0  # how many of the clue's cells are in neither this step nor the used ones

    @property
    def is_exact(self) -> bool:
        return self.settles or not (self.uses or self.spare)

    @property
    def settles(self) -> bool:
        """Whether the step's cells are all mines or all safe."""
        return bool(self.cells) and self.mines in (0, len(self.cells))


class Pattern(StrEnum):
    """What players call a proof, from the simplest. The values are stored."""

    ALL_MINES = "all-mines"
    ALL_SAFE = "all-safe"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCTION = "reduction"  # one of the four above, after subtracting flags from the numbers
    OVERLAP = "overlap"  # any other two numbers
    CHAIN = "chain"
    COUNTING = "counting"
    SUPPOSITION = "supposition"
    GUESS = "guess"


SINGLES = (Pattern.ALL_MINES, Pattern.ALL_SAFE)  # the patterns that use one number at a time


class Reason(IntEnum):
    """What a proof rests on, the simplest first."""

    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    MORE_NUMBERS = 3
    MINE_COUNT = 4
    GUESS = 5


class Hint(NamedTuple):
    """What one cell is, and how that is known."""

    level: Level
    cell: int
    is_mine: bool
    is_flagged: bool
    reason: Reason
    pattern: Pattern
    clues: tuple[Clue, ...] = ()  # the numbers that the proof rests on
    steps: tuple[ProofStep, ...] = ()
    guess: Guess | None = None
    reduced_to: Pattern | None = None
    unflagged_mines: tuple[int, ...] = ()  # mines taken as known, since one number shows each
    unproved_flags: frozenset[int] = frozenset()  # the proof takes these for closed cells
    is_hindsight: bool = False  # the move has been made, so it is too late for advice

    @property
    def numbers(self) -> tuple[int, ...]:
        """The cells to look at."""
        return tuple(clue.cell for clue in self.clues)

    @property
    def length(self) -> int:
        """How many presses show the whole hint; a guess takes one."""
        return len(self.steps) or 1

    @property
    def supposes(self) -> bool:
        return bool(self.steps) and self.steps[0].rule is Rule.SUPPOSE

    @property
    def tries_every_layout(self) -> bool:
        return any(step.rule is Rule.NO_LAYOUT for step in self.steps)

    @property
    def shows_a_wrong_flag(self) -> bool:
        return self.is_flagged and not (self.is_mine or self.guess)

    @property
    def groups(self) -> list[int]:
        """The steps that later ones refer to. Each is labelled by its place in this list."""
        used = {index for step in self.steps for index in step.uses}
        return [i for i, step in enumerate(self.steps) if i in used or step.rule is Rule.SUPPOSE]

    def forgiven(self) -> "Hint":
        """This hint to guess as it is in Lucky mode, where its cell has no risk."""
        return self._replace(guess=Guess(self.cell, 0, 0, Ground.FORGIVEN))

    def is_supposed(self, index: int) -> bool:
        """Whether that step holds only under the supposition, and so may be false."""
        step = self.steps[index]
        return step.rule is Rule.SUPPOSE or any(map(self.is_supposed, step.uses))

    def is_spent(self, index: int, shown: int) -> bool:
        """Whether, after so many steps, neither the latest nor one to come uses that step.

        A supposition is never spent, because every supposed step names it.
        """
        waiting = {used for step in self.steps[shown - 1 :] for used in step.uses}
        is_past = index < shown - 1 and self.steps[index].rule is not Rule.SUPPOSE
        return is_past and index not in waiting

    def settled(self, shown: int) -> dict[int, bool]:
        """Maps each cell that the first `shown` steps have proved to whether it is a mine."""
        groups = self.groups
        return {
            cell: bool(step.mines)
            for index, step in enumerate(self.steps[:shown])
            if index not in groups
            for cell in step.cells
        }
