"""The words of the status line, the same in every front end."""

from datetime import date
from itertools import count
from typing import NamedTuple

from sweeper.base.translation import N_, gettext
from sweeper.levels import Level
from sweeper.play.coach import Coach
from sweeper.play.session import Session
from sweeper.rules import Action, State
from sweeper.store.saved import Best
from sweeper.words.figures import figures_text
from sweeper.words.levels import kind_title, mines_left_text, mode_remark
from sweeper.words.numbers import clock_text

TOO_TANGLED = N_("This position is too tangled to work out exactly in the time allowed.")


class StatusLine(NamedTuple):
    line: str
    detail: str = ""
    warning: bool = False  # the detail needs attention


def streak(session: Session) -> int:
    """Days in a row on which the daily board was won. A day not yet over does not break it."""
    dailies, day = session.store.scores.dailies, date.today().toordinal()
    if day not in dailies or (
        session.record.day == day and session.in_progress and not session.practice
    ):
        day -= 1
    return next(days for days in count() if not dailies.get(day - days))


def daily_text(session: Session) -> str:
    today = session.store.scores.dailies.get(date.today().toordinal())
    state = "Not played today" if today is None else "Won today" if today else "Played today"
    return f"{state} · streak {streak(session)}"


def best_lines(session: Session) -> tuple[str, str]:
    best_ms, won = session.best
    best = "No best yet" if best_ms is None else f"Best {clock_text(best_ms)}"
    if session.practice:
        return best, "Practice"
    return best, f"Streak {streak(session)}" if session.record.day else f"{won:,} won"


def record_text(session: Session, level: Level) -> str:
    best_ms, won = session.store.scores.bests.get(
        session.settings.kind._replace(level=level), Best()
    )
    return "No best yet" if best_ms is None else f"Best {clock_text(best_ms)} · {won:,} won"


def status_line(session: Session) -> StatusLine:
    warning = _warning(session)
    if session.paused:
        return StatusLine("Paused", warning, bool(warning))
    if session.dealing:
        line = f"Dealing a no-guess board… {session.dealing.progress:.0%}"
    elif advice := coach_text(session.coach):
        return StatusLine(advice, warning, bool(warning))
    else:
        line = " · ".join(filter(None, _headline(session) + _remarks(session)))
    detail = figures_text(session.figures) if session.figures else ""
    if session.board.state is State.READY and session.marks:
        detail = "Start at the marked cell"
    return StatusLine(line, warning or session.notice or detail, bool(warning))


def _headline(session: Session) -> list[str]:
    board, time = session.board, clock_text(session.clock.read_ms())
    if board.state is State.WON:
        return [f"Cleared in {time}"] + ["new best"] * session.new_best
    if board.state is State.LOST:
        return [f"Hit a mine after {time}", *_loss_causes(session)]
    return [mines_left_text(board.mines_left)]


def _loss_causes(session: Session) -> list[str]:
    by_chord, verdict = session.record.moves[-1].action is Action.CHORD, session.coach.verdict
    causes = [gettext("a flag was misplaced")] if by_chord else []
    if verdict:
        from sweeper.words.verdicts import loss_text  # needs the solver, which is loaded by now

        causes.append(loss_text(verdict, briefly=by_chord))
    return causes


def coach_text(coach: Coach) -> str:
    """The hint, or why there is none yet; empty if no help is wanted."""
    if coach.hint:
        from sweeper.words.hints import explanation, where_to_look  # as for the verdict

        return explanation(coach.hint) if coach.explained else where_to_look(coach.hint)
    if coach.thinking:
        return gettext("Thinking…")
    return gettext(TOO_TANGLED) if coach.gave_up else ""


def _remarks(session: Session) -> list[str]:
    remarks = [] if session.board.state is State.LOST else [mode_remark(session.record.mode)]
    if session.practice:
        remarks.append(gettext("practice"))
    if waiting := session.next_kind:
        remarks.append(gettext("next game: {kind}").format(kind=kind_title(waiting)))
    return remarks


def _warning(session: Session) -> str:
    settings_file = session.settings_file
    if session.store.error:
        return f"Cannot save: {session.store.error}"
    if session.store.history_error:
        return f"Cannot update the history: {session.store.history_error}"
    if settings_file.save_error:
        return f"Cannot save settings: {settings_file.save_error}"
    if problems := settings_file.problems:
        return problems[0] + (f" (and {len(problems) - 1} more)" if len(problems) > 1 else "")
    return ""
