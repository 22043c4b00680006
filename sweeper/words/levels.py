"""The titles of levels and modes. Their names in files and JSON are others, and never change."""

from sweeper.base.translation import N_, gettext, ngettext
from sweeper.game.record import Kind, Mode
from sweeper.levels import BEGINNER, COMPETITION_BEGINNER, EXPERT, INTERMEDIATE, Level

_LEVELS = {BEGINNER: N_("Beginner"), INTERMEDIATE: N_("Intermediate"), EXPERT: N_("Expert")}
_KINDS = {
    Mode.CLASSIC: "{level}",
    Mode.NO_GUESS: N_("{level} no-guess"),
    Mode.NO_GUESS_EASY: N_("{level} easy no-guess"),
    Mode.NO_GUESS_HARD: N_("{level} hard no-guess"),
    Mode.COMPETITION: N_("{level} competition"),
    Mode.DAILY: N_("Daily board"),
    Mode.IMPORTED: N_("{level}, imported"),
}
_REMARKS = {
    Mode.NO_GUESS: N_("no-guess"),
    Mode.NO_GUESS_EASY: N_("easy no-guess"),
    Mode.NO_GUESS_HARD: N_("hard no-guess"),
    Mode.COMPETITION: N_("competition"),
}


def size_text(level: Level) -> str:
    return f"{level.width} × {level.height}"


def mines_text(count: int) -> str:
    return ngettext("{count} mine", "{count} mines", count, count=count)


def board_text(level: Level) -> str:
    return gettext("{size}, {mines}", size=size_text(level), mines=mines_text(level.mines))


def short_title(level: Level) -> str:
    return gettext(_LEVELS[level]) if level in _LEVELS else size_text(level)


def level_title(level: Level) -> str:
    return gettext(_LEVELS[level]) if level in _LEVELS else board_text(level)


def kind_title(kind: Kind) -> str:
    if kind == (COMPETITION_BEGINNER, Mode.IMPORTED):  # which is Beginner in most programs
        return gettext("Beginner 8 × 8, imported")
    return gettext(_KINDS[kind.mode], level=level_title(kind.difficulty))


def mode_remark(mode: Mode) -> str:
    """For the status line; empty for the classic game."""
    return gettext(_REMARKS.get(mode, ""))


def mines_left_text(count: int) -> str:
    return ngettext("{count:,} mine left", "{count:,} mines left", count, count=count)
