"""A game that is over, ours or another program's, with its figures and where it came from."""

from typing import NamedTuple, Self

from sweeper import __version__
from sweeper.game.figures import Figures, figures
from sweeper.game.record import Record
from sweeper.levels import check_size
from sweeper.rules import MINE, ZERO, State

# Game modes, numbered as in EVF, which calls a safe opening "Windows 7".
STANDARD, KNOWN_BOARD, DENSITY, SAFE_OPENING, NO_GUESS, STRICT_NO_GUESS = 0, 1, 3, 4, 5, 6
# The modes with a new board on which no mine moves in the player's favour.
_FAIR_DEALS = (STANDARD, SAFE_OPENING, NO_GUESS, STRICT_NO_GUESS)
LUCKY = 8
_OUR_NAME = "Sweeper "  # the version follows this prefix


class Origin(NamedTuple):
    """Who played a game, in which program and under which rules."""

    program: str
    player: str = ""
    mode: int = STANDARD
    unaided: bool = False  # known to be played without help and without a pause

    @property
    def is_our_race(self) -> bool:
        """Whether the game was played in Sweeper's competition mode, which allows no pause."""
        return self.program.startswith(_OUR_NAME) and self.mode == STANDARD

    @property
    def counts(self) -> bool:
        """Whether the game counts for records once it is imported. If not, it is practice."""
        return self.mode in _FAIR_DEALS and (self.unaided or not self.is_our_race)


ZINI = Origin("", "ZiNi", KNOWN_BOARD)  # of the clicks that ZiNi counts, which nobody played


class Replay(NamedTuple):
    """The record of a game that is over, with its result. `Playhead` moves through it."""

    record: Record
    state: State
    figures: Figures
    origin: Origin
    imported: bool
    travelled: float | None = None  # the pointer's distance, as a file gives it

    @classmethod
    def of(cls, record: Record, time_ms: int, origin: Origin | None = None) -> Self:
        """Plays a record through to get its result. With no origin, the game is one of ours."""
        board = record.last_board()
        measures = figures(record, board, time_ms)
        return cls(record, board.state, measures, origin or _ours(record), origin is not None)

    @property
    def won(self) -> bool:
        return self.state is State.WON

    def signed(self, player: str) -> Self:
        """This replay under the player's name. An imported replay keeps its own player."""
        return self if self.imported else self._replace(origin=self.origin._replace(player=player))

    def to_practise(self, moves: int = 0) -> Record:
        """A game on this board, from after that many moves, with a safe first cell marked."""
        check_size(self.record.level.width, self.record.level.height)
        record = self.record.again(moves)
        if record.start is None:
            truth = record.first_board().truth
            safe = (cell for cell, digit in enumerate(truth) if digit != MINE)
            record.start = min(safe, key=lambda cell: truth[cell] != ZERO)
        return record


def _ours(record: Record) -> Origin:
    traits = record.mode.traits
    if traits.forgives:
        mode = LUCKY
    elif record.practice:  # no format has a mode for help or for a pause
        mode = KNOWN_BOARD
    elif traits.no_guess:
        mode = NO_GUESS
    else:
        mode = SAFE_OPENING if traits.opening else STANDARD
    unbroken = traits.is_raced or record.paused_ms == 0  # a paused race is practice
    return Origin(_OUR_NAME + __version__, "", mode, unaided=unbroken and not record.practice)
