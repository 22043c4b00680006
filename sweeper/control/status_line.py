"""What the bar and the status line say, the same in every front end."""

from datetime import date
from typing import NamedTuple

from sweeper.base.translation import fill, gettext, lacks_a_font, ngettext
from sweeper.control.coach import Coach
from sweeper.control.controller import Controller
from sweeper.control.daily import streak
from sweeper.control.marks import TOO_TANGLED
from sweeper.control.session import Session
from sweeper.control.shown_board import ShownOdds
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.rules import Action, State
from sweeper.words.dates import day_text
from sweeper.words.figures import figures_text
from sweeper.words.levels import kind_title, mines_left_text, mode_remark
from sweeper.words.numbers import clock_text, fine_time_text, percent, share_text

# This message is not translated, because it is shown only when no font can draw the language.
NO_FONT = "No font here has Chinese letters. Install one, such as Noto Sans CJK."


class StatusLine(NamedTuple):
    line: str
    detail: str = ""
    warning: bool = False  # the detail needs attention


def shown_seconds(session: Session) -> int | None:
    return session.game.elapsed_ms // 1000 if session.settings.clock else None


def best_lines(controller: Controller) -> tuple[str, str]:
    record = controller.session.game.record
    best_ms, won = controller.saver.best(record.kind)
    if controller.session.is_practice:
        return best_text(best_ms), gettext("Practice")
    if record.day:
        return best_text(best_ms), gettext("Streak {days}", days=streak(controller))
    return best_text(best_ms), _won_text(won)


def best_and_won_text(controller: Controller, level: Level) -> str:
    best_ms, won = controller.saver.best(controller.settings._replace(difficulty=level).kind)
    return _joined(best_text(best_ms), _won_text(won) if won else "")


def status_line(controller: Controller, with_hint: bool = True) -> StatusLine:
    """The status line. With `with_hint` a hint replaces it, for front ends with no hint card."""
    session, game = controller.session, controller.session.game
    passing, standing = controller.passing_line, standing_warning(controller)
    warning = "" if passing else standing  # a passing message hides the warning for a moment
    if session.paused:
        return StatusLine(gettext("Paused"), passing or warning, bool(warning))
    if session.dealing:
        line = gettext(
            "Dealing a no-guess board… {share}", share=share_text(session.dealing.progress)
        )
    elif with_hint and (advice := coach_text(session.coach)):
        return StatusLine(advice, standing, bool(standing))
    else:
        line = _joined(*_headline(controller), *_remarks(controller))
    detail = (
        figures_text(game.figures()) if game.board.finished else odds_elsewhere(session.coach.odds)
    )
    if game.board.state is State.READY and session.marks:
        detail = gettext("Start at the marked cell")
    elif game.board.state is State.READY and game.is_raced:
        detail = gettext("A pause or a switch of windows costs the record")
    return StatusLine(line, passing or warning or detail, bool(warning))


def passing_words(controller: Controller) -> str:
    """The controller's latest message while it lasts, or else the standing warning."""
    return controller.passing_line or standing_warning(controller)


def game_remarks(controller: Controller) -> str:
    return _joined(*_remarks(controller))


def coach_text(coach: Coach) -> str:
    """The hint, or why there is none yet; empty if no help is wanted."""
    if coach.hint_steps:
        return coach.hint_steps.note.line
    return gettext(TOO_TANGLED) if coach.odds_gave_up else ""


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def best_text(best_ms: int | None) -> str:
    if best_ms is None:
        return gettext("No best yet")
    return gettext("Best {time}", time=fine_time_text(best_ms))


def _won_text(won: int) -> str:
    return ngettext("{count:,} won", "{count:,} won", won, count=won)


def _headline(controller: Controller) -> list[str]:
    game = controller.session.game
    time = clock_text(game.elapsed_ms)
    if game.board.state is State.WON:
        praise = gettext("new best") if controller.saver.is_new_best else ""
        return [gettext("Cleared in {time}", time=time), praise]
    if game.board.state is State.LOST:
        causes = _loss_causes(controller.session)
        return [gettext("Hit a mine after {time}", time=time), *causes]
    return [mines_left_text(game.board.mines_left)]


def _loss_causes(session: Session) -> list[str]:
    by_chord = session.game.record.moves[-1].action is Action.CHORD
    causes = [gettext("a flag was misplaced")] if by_chord else []
    if verdict := session.coach.verdict:
        from sweeper.words.verdicts import loss_text  # loads with the solver

        causes.append(loss_text(verdict, briefly=by_chord))
    return causes


def _mode_text(record: Record, today: date) -> str:
    if record.day:
        return gettext("daily board of {day}", day=day_text(date.fromordinal(record.day), today))
    return mode_remark(record.mode)


def odds_elsewhere(odds: ShownOdds | None) -> str:
    """Cells that touch no number share one chance, which is said once and not on each."""
    if odds is None or odds.elsewhere is None:
        return ""
    return gettext("Every other closed cell: {chance}", chance=percent(odds.elsewhere))


def _remarks(controller: Controller) -> list[str]:
    session, game = controller.session, controller.session.game
    is_lost = game.board.state is State.LOST
    remarks = [] if is_lost else [_mode_text(game.record, session.clock.today())]
    if session.flag_mode and not game.board.finished:
        remarks.append(gettext("flag mode"))
    if session.is_practice:
        remarks.append(gettext("practice"))
    if waiting := controller.waiting_kind:
        remarks.append(gettext("waiting: {kind}", kind=kind_title(waiting)))
    elif wanted := session.next_kind:
        remarks.append(gettext("next game: {kind}", kind=kind_title(wanted)))
    return remarks


def standing_warning(controller: Controller) -> str:
    store, settings_file = controller.saver.store, controller.settings_file
    if store and store.error:
        return gettext("Cannot save: {reason}", reason=store.error)
    if store and store.history_error:
        return gettext("Cannot update the history: {reason}", reason=store.history_error)
    if settings_file.save_error:
        return gettext("Cannot save settings: {reason}", reason=settings_file.save_error)
    problems = [*settings_file.problems, *filter(None, [controller.skin_problem])]
    if controller.lacks_a_sound_device:
        problems.insert(0, gettext("There is no sound device"))
    first, *others = problems or [""]
    if not others:
        return first or (NO_FONT if lacks_a_font() else "")
    text = ngettext("{problem} (and {count} more)", "{problem} (and {count} more)", len(others))
    return fill(text, problem=first, count=len(others))
