"""What Learn says: a task, why a move was wrong, and how it went."""

from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.learn.courses import (
    Course,
    Lessons,
    MistakeDrills,
    PatternDrill,
    PuzzleRush,
    Rush,
    TimedDrill,
)
from sweeper.learn.exercise import Exercise, Fault, Slip
from sweeper.learn.lessons import LESSONS, Lesson
from sweeper.learn.progress import Progress
from sweeper.medals.earning import MEDALS, MedalGoal
from sweeper.rules import UNTOLD
from sweeper.solver.proofs import Pattern
from sweeper.words.hints import pattern_title
from sweeper.words.medals import new_medals_text
from sweeper.words.numbers import clock_text, percent
from sweeper.words.sentences import paragraph

_WARNED_AT_MS = (60_000, 10_000)
_SLIPS = {
    Slip.OPENS_A_MINE: N_("That cell is a mine."),
    Slip.FLAGS_A_SAFE_CELL: N_("That cell is safe."),
    Slip.NOT_CERTAIN: N_("That would be a guess: its chance of a mine is {risk}."),
    Slip.NOT_THE_SAFEST: N_("That cell has a risk of {risk}, and another has only {lowest}."),
    Slip.REMOVES_A_FLAG: N_("That flag is right, so it stays."),
    Slip.NOT_A_CHORD: N_(
        "It is safe, but try a chord: open a number beside it that has all its flags ({chord})."
    ),
}


def lesson_title(lesson: Lesson) -> str:
    number = LESSONS.index(lesson) + 1
    return gettext("Lesson {number}: {title}", number=number, title=gettext(lesson.title))


def heading(course: Course) -> tuple[str, str]:
    """A course's title, and how far the player has got in it."""
    match course:
        case Lessons(lesson=lesson, board=board):
            title, boards = lesson_title(lesson), len(lesson.boards)
            progress = gettext("{step} of {steps}", step=board, steps=boards)
            return title, progress if boards > 1 else ""
        case MistakeDrills(waiting=waiting):
            more = ngettext("{count} more", "{count} more", len(waiting), count=len(waiting))
            return gettext("Your mistakes"), more if waiting else ""
        case PatternDrill(pattern=pattern, streak=streak):
            in_a_row = ngettext("{count} in a row", "{count} in a row", streak, count=streak)
            return pattern_title(pattern), in_a_row if streak else ""
        case TimedDrill(pattern=pattern):
            return pattern_title(pattern), ""
    return gettext("Puzzle rush"), ""


def task(course: Course, exercise: Exercise, controls: dict[str, str]) -> list[str]:
    if exercise.text:
        return [gettext(exercise.text, **controls)]
    lines = [gettext("Open a cell that must be safe, or flag one that must be a mine.")]
    if isinstance(course, MistakeDrills):
        lines.insert(0, gettext("You guessed here in one of your games, but there was no need."))
    if exercise.is_whole:
        lines.append(gettext("The counter shows how many mines are left."))
    if UNTOLD in exercise.board.view:
        lines.append(gettext("A dot is an open cell whose number is not told."))
    return lines


def rush_rules(course: Course) -> list[str]:
    return [
        gettext("One minute, three lives, and this pattern again and again.")
        if isinstance(course, TimedDrill)
        else gettext("Three minutes, three lives, and puzzles that get harder."),
        gettext("Open a cell that must be safe, or flag one that must be a mine."),
        gettext("A dot is an open cell whose number is not told."),
    ]


def fault_text(fault: Fault, controls: dict[str, str], is_explained: bool) -> str:
    if fault.slip is Slip.NOT_CERTAIN and fault.risk is None:
        return gettext("That would be a guess: the numbers do not settle that cell.")
    risks = {"risk": percent(fault.risk or 0), "lowest": percent(fault.lowest_risk)}
    why = gettext("Here is why.") if is_explained and fault.has_a_proof else ""
    return paragraph([gettext(_SLIPS[fault.slip], **risks, **controls), why])


def praise(course: Course, exercise: Exercise) -> list[str]:
    if isinstance(course, Lessons):
        lines = [gettext("Lesson finished!") if course.is_finished else gettext("Well done.")]
        if course.is_last_board and not course.is_finished:
            lines.append(gettext("You skipped a board, so this does not finish the lesson."))
        if course.has_just_finished_all:
            lines.append(
                new_medals_text([each for each in MEDALS if each.goal is MedalGoal.LESSONS])
            )
        luck = gettext("No cell had less risk. In a real game, even the best guess can fail.")
        return [*lines, luck] if exercise.pattern is Pattern.GUESS else lines
    if isinstance(course, MistakeDrills):
        return [gettext("Right."), gettext("Pattern: {name}", name=pattern_title(exercise.pattern))]
    return [gettext("Right.")]


def due_text(progress: Progress, is_searched: bool) -> str:
    if not is_searched:
        return gettext("Searching your games…")
    due = len(progress.due())
    text = ngettext("{count} is due today", "{count} are due today", due, count=due)
    return text if due else gettext("None is due today")


def best_score_text(score: int) -> str:
    return gettext("Best score {score}", score=score) if score else gettext("No best yet")


def rush_text(rush: Rush) -> str:
    return gettext("Score: {score}. Lives: {lives}.", score=rush.score, lives=rush.lives)


def time_left_text(ms: int) -> str:
    return gettext("Time left: {time}", time=clock_text(ms))


def rush_warning(rush: Rush) -> str:
    """The latest warning that a rush's time is running out, or "" if none is due."""
    due = [ms for ms in _WARNED_AT_MS if 0 < rush.ms_left <= ms]
    return time_left_text(due[-1]) if due else ""


def ending(course: Course) -> list[str]:
    if isinstance(course, Rush):
        solved = ngettext("You solved {count} puzzle.", "You solved {count} puzzles.", course.score)
        why = gettext("Time is up.") if course.lives else gettext("No lives are left.")
        lines = [why, fill(solved, count=course.score)]
        if isinstance(course, PuzzleRush):
            is_best = course.score > course.earlier_best
            earlier = best_score_text(course.earlier_best)
            lines.append(gettext("That is your new best!") if is_best else earlier)
        return lines
    if isinstance(course, MistakeDrills) and course.were_skipped:
        return [gettext("Those that you skipped are still due.")]
    if isinstance(course, MistakeDrills):
        return [gettext("That is all for today. Each one comes back later, until it sticks.")]
    return [gettext("That was the last lesson. Drills and Puzzle rush never run out.")]
