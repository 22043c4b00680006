"""The modes and their traits, which feed the menus, the command line and the settings file."""

from enum import StrEnum
from typing import NamedTuple

from sweeper.base.translation import N_


class NoGuessGrade(StrEnum):
    """How much logic a no-guess board takes. The values are in the settings."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Mode(StrEnum):
    """How the mines were laid. The values are stored."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    NO_GUESS_EASY = "no-guess-easy"
    NO_GUESS_HARD = "no-guess-hard"
    DAILY = "daily"
    LUCKY = "lucky"
    COMPETITION = "competition"
    IMPORTED = "imported"  # laid by another program

    @property
    def traits(self) -> "Traits":
        return _TRAITS[self]

    @property
    def is_for_speed(self) -> bool:
        """Whether its players want figures and no effects. Imported games are races too."""
        return self is Mode.IMPORTED or self.traits.is_raced

    @property
    def family(self) -> "Mode":
        """The mode under which menus offer this one. All no-guess grades share NO_GUESS."""
        return Mode.NO_GUESS if self in NO_GUESS_MODES.values() else self


class Traits(NamedTuple):
    """A mode's rules, and its words before they are translated."""

    title: str  # names a game of some level in this mode
    name: str = ""  # shown in menus; empty for a mode that cannot be chosen there
    meaning: str = ""
    remark: str = ""  # shown in the status line
    opening: bool = True  # the first cell touches no mine
    grade: NoGuessGrade | None = None  # from the first cell, logic of that grade clears the board
    is_raced: bool = False  # restarts and numbers come at once, and a pause costs the record
    forgives: bool = False  # mines move out of the way of a forced guess

    @property
    def no_guess(self) -> bool:
        return self.grade is not None


_TRAITS = {
    Mode.CLASSIC: Traits(
        "{level}", N_("Classic"), N_("The first click opens an area. Some boards need a guess.")
    ),
    Mode.NO_GUESS_EASY: Traits(
        N_("{level} easy no-guess"),
        N_("No guess"),
        N_("No guess is needed, and single numbers are enough."),
        N_("easy no-guess"),
        grade=NoGuessGrade.EASY,
    ),
    Mode.NO_GUESS: Traits(
        N_("{level} no-guess"),
        N_("No guess"),
        N_("No guess is needed, but some places take two numbers together."),
        N_("no-guess"),
        grade=NoGuessGrade.NORMAL,
    ),
    Mode.NO_GUESS_HARD: Traits(
        N_("{level} hard no-guess"),
        N_("No guess"),
        N_("No guess is needed, but some places take three numbers or more."),
        N_("hard no-guess"),
        grade=NoGuessGrade.HARD,
    ),
    Mode.LUCKY: Traits(
        N_("{level} lucky"),
        N_("Lucky"),
        N_("The board is random, but a guess that you have to make is always safe."),
        N_("lucky"),
        forgives=True,
    ),
    Mode.COMPETITION: Traits(
        N_("{level} competition"),
        N_("Competition"),
        N_("For speed: the first click may open just one cell, and a pause costs the record."),
        N_("competition"),
        opening=False,
        is_raced=True,
    ),
    Mode.DAILY: Traits(N_("Daily board"), grade=NoGuessGrade.NORMAL),
    Mode.IMPORTED: Traits(N_("{level}, imported"), opening=False),
}
CHOOSABLE = [mode for mode, traits in _TRAITS.items() if traits.name]
NO_GUESS_MODES = {grade: mode for mode in CHOOSABLE if (grade := _TRAITS[mode].grade)}
FAMILIES = [mode for mode in CHOOSABLE if mode is mode.family]
GRADE_NAMES = {
    NoGuessGrade.EASY: N_("Easy"),
    NoGuessGrade.NORMAL: N_("Normal"),
    NoGuessGrade.HARD: N_("Hard"),
}
