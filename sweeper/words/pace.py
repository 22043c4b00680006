"""Where the time goes, and the advice, as words."""

from sweeper.base.translation import N_, fill, gettext, ngettext, number
from sweeper.pace.advice import FEWEST_GAMES, Advice
from sweeper.pace.clicks import ClickKind, Habit
from sweeper.pace.report import DAYS, MOST_GAMES, Report
from sweeper.solver.proofs import Pattern
from sweeper.words.hints import pattern_title
from sweeper.words.numbers import in_seconds
from sweeper.words.sentences import labelled, paragraph

_KINDS = {
    ClickKind.PLAIN: N_("Plain moves"),
    ClickKind.JUMP: N_("Jumps"),
    ClickKind.PATTERN: N_("Patterns"),
    ClickKind.WASTE: N_("Waste"),
    ClickKind.GUESS: N_("Guesses"),
}
# Each has a title, and then a remedy with how its cost is estimated.
_HABITS = {
    Habit.LEAVING: (
        N_("You leave, and come back"),
        N_("Finish before you jump. {count} jumps a game each cost their time, less a plain move."),
    ),
    Habit.IDLE_CHORDS: (
        N_("Chords that do nothing"),
        N_("Count the flags before you chord. {count} chords a game each cost their own time."),
    ),
    Habit.IDLE_CLICKS: (
        N_("Clicks that do nothing"),
        N_("Aim first, then click. {count} clicks a game each cost their own time."),
    ),
    Habit.UNUSED_FLAGS: (
        N_("Flags that you never use"),
        N_("Flag only what a chord needs. {count} flags a game each cost the time to place them."),
    ),
}


def tenths_text(ms: float) -> str:
    return in_seconds(number(ms / 1000, ".1f"))


def kind_name(kind: ClickKind) -> str:
    return gettext(_KINDS[kind])


def change_text(ms: float) -> str:
    """A time beside an earlier one."""
    if abs(ms) < 50:
        return gettext("as before")
    text = gettext("{time} faster") if ms < 0 else gettext("{time} slower")
    return fill(text, time=tenths_text(abs(ms)))


def period_text(report: Report) -> str:
    if not (count := len(report.periods.recent)):
        return ""
    text = ngettext("Your latest {count} win", "Your latest {count} wins", count)
    before = gettext("{period}, beside those before")
    if report.periods.is_by_date:
        before = gettext("{period}, beside the {days} days before")
    if report.periods.is_by_date and count < MOST_GAMES:
        text = ngettext(
            "{count} win of the last {days} days", "{count} wins of the last {days} days", count
        )
    period = fill(text, count=count, days=DAYS)
    return fill(before, period=period, days=DAYS) if report.earlier else period


def headline(report: Report) -> str:
    if not report.recent:
        return gettext("No wins yet")
    where = gettext("Where {time} go", time=tenths_text(report.recent.time_ms))
    if not report.earlier:
        return where
    return f"{where} · {change_text(report.recent.time_ms - report.earlier.time_ms)}"


def part_lines(report: Report) -> list[str]:
    lines, earlier = [], report.earlier
    for kind, ms in report.recent.parts.items() if report.recent else ():
        change = f" · {change_text(ms - earlier.parts[kind])}" if earlier else ""
        lines.append(labelled(kind_name(kind), tenths_text(ms) + change))
    return lines


def habit_title(advice: Advice) -> str:
    habit = advice.habit
    if habit is Habit.PATTERNS:
        return gettext("Patterns of every kind")
    return pattern_title(habit) if isinstance(habit, Pattern) else gettext(_HABITS[habit][0])


def cost_text(advice: Advice) -> str:
    return gettext("{time} a game", time=tenths_text(advice.cost_ms))


def estimate_text(advice: Advice) -> str:
    count = number(advice.clicks, ".1f")
    if isinstance(advice.habit, Habit) and not advice.pattern:
        return gettext(_HABITS[advice.habit][1], count=count)
    taken, fitting = (
        in_seconds(number(ms / advice.clicks / 1000, ".2f"))
        for ms in (advice.spent_ms, advice.spent_ms - advice.cost_ms)
    )
    text = gettext("You take {taken} where {fitting} would suit your speed: {count} times a game.")
    return fill(text, taken=taken, fitting=fitting, count=count)


def why_no_advice(report: Report) -> str:
    if len(report.periods.recent) < FEWEST_GAMES:
        text = gettext("Win {count} games at this level without help, and advice appears here.")
        names = gettext("Imported wins count once you have said which names are yours.")
        return paragraph([fill(text, count=FEWEST_GAMES), names])
    return gettext("No habit stands out in these games.")
