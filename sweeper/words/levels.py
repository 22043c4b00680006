"""The titles of levels and modes. Files and JSON use other names, which never change."""

from sweeper.base.translation import N_, gettext, ngettext
from sweeper.game.modes import GRADE_NAMES, Mode
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, COMPETITION_BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.words.sentences import labelled

_LEVELS = {BEGINNER: N_("Beginner"), INTERMEDIATE: N_("Intermediate"), EXPERT: N_("Expert")}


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


def title_in_any_mode(level: Level) -> str:
    """For figures that span the modes, where the two sizes of Beginner must be told apart."""
    is_small = level == COMPETITION_BEGINNER
    return f"{short_title(BEGINNER)} {size_text(level)}" if is_small else level_title(level)


def kind_title(kind: Kind) -> str:
    if kind == (COMPETITION_BEGINNER, Mode.IMPORTED):  # 8x8 is Beginner in most programs
        return gettext("Beginner 8 × 8, imported")
    return gettext(kind.mode.traits.title, level=level_title(kind.difficulty))


def mode_title(mode: Mode) -> str:
    """A mode's name, with its grade if it has one."""
    name, grade = gettext(mode.traits.name), mode.traits.grade
    return labelled(name, gettext(GRADE_NAMES[grade])) if grade else name


def mode_remark(mode: Mode) -> str:
    """What the status line says of a mode; empty for the classic game."""
    return gettext(mode.traits.remark)


def mines_left_text(count: int) -> str:
    return ngettext("{count:,} mine left", "{count:,} mines left", count, count=count)
