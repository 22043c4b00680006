"""Deductions as data: which numbers, which cells, how many mines, and which step follows."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from sweeper.levels import Level
from sweeper.solver.guess import Guess
from sweeper.solver.position import Clue, Overlap


class OneNumber(NamedTuple):
    """A number needs none of its closed cells, or all of them."""

    clue: Clue


class Step(NamedTuple):
    """Under a supposition, this number settles these cells."""

    clue: Clue
    cells: tuple[int, ...]
    are_mines: bool


class Clash(NamedTuple):
    """A number that a supposition leaves with the wrong count of mines."""

    clue: Clue
    too_many: bool


class Supposition(NamedTuple):
    """Supposes the opposite of the hint, and follows that from number to number."""

    clues: tuple[Clue, ...]
    steps: tuple[Step, ...]
    clash: Clash | None  # None where the steps run out, and only trying every layout shows it


class Counting(Enum):
    """How the count of mines settles a cell."""

    NONE_LEFT = auto()
    ONE_FOR_EACH_CELL = auto()
    ALL_BESIDE_THE_NUMBERS = auto()
    TOO_FEW_BESIDE_THE_NUMBERS = auto()
    OPPOSITE_DOES_NOT_FIT = auto()


class MineCount(NamedTuple):
    clues: tuple[Clue, ...]
    mines_left: int  # beyond the flags that are proved right
    has_unproved_flags: bool
    argument: Counting


Proof = OneNumber | Overlap | Supposition | MineCount | Guess


class Reason(IntEnum):
    """The kinds of proof, from the simplest."""

    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    MORE_NUMBERS = 3
    MINE_COUNT = 4
    GUESS = 5


_REASONS = dict(zip((OneNumber, Overlap, Supposition, MineCount, Guess), Reason, strict=True))


class Hint(NamedTuple):
    """What one cell is, and how that is known."""

    level: Level
    cell: int
    is_mine: bool
    is_flagged: bool
    proof: Proof

    @property
    def reason(self) -> Reason:
        return _REASONS[type(self.proof)]

    @property
    def clues(self) -> tuple[Clue, ...]:
        match self.proof:
            case OneNumber(clue):
                return (clue,)
            case Overlap(needy, limiting):
                return needy, limiting
            case Supposition(clues) | MineCount(clues):
                return clues
        return ()

    @property
    def numbers(self) -> tuple[int, ...]:
        """The cells to look at."""
        return tuple(clue.cell for clue in self.clues)

    @property
    def is_guess(self) -> bool:
        return isinstance(self.proof, Guess)

    @property
    def shows_a_wrong_flag(self) -> bool:
        return self.is_flagged and not (self.is_mine or self.is_guess)
