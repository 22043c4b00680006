"""The words of the status line, the same in every front end."""

from datetime import date
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from sweeper.game.figures import seconds_text
from sweeper.game.record import Mode, local_time
from sweeper.levels import Level
from sweeper.play.session import Session
from sweeper.rules import Action, State
from sweeper.store.saved import Best

if TYPE_CHECKING:
    from sweeper.game.win_statistics import Summary


class StatusLine(NamedTuple):
    line: str
    detail: str = ""
    warning: bool = False  # the detail needs attention


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def date_text(unix_ms: int) -> str:
    return f"{local_time(unix_ms):%Y-%m-%d %H:%M}"


def led_text(value: int | None) -> str:
    return "   " if value is None else f"{min(max(value, -99), 999):03}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if abs(count) == 1 else 's'}"


def summary_texts(summary: "Summary") -> dict[str, str]:
    def time(ms: int | None) -> str:
        return "–" if ms is None else f"{seconds_text(ms)} s"

    return {
        "Games": f"{summary.games:,}",
        "Won": "–" if summary.win_rate is None else f"{summary.win_rate:.1%}",
        "Streak": f"{summary.streak:,}",
        "Best streak": f"{summary.best_streak:,}",
        "Best time": time(summary.best_ms),
        "Median": time(summary.median_ms),
    }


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
    elif session.coach.text:
        return StatusLine(session.coach.text, warning, bool(warning))
    else:
        line = " · ".join(_headline(session) + _remarks(session))
    detail = session.figures.text if session.figures else ""
    if session.board.state is State.READY and session.marks:
        detail = "Start at the marked cell"
    return StatusLine(line, warning or session.notice or detail, bool(warning))


def _headline(session: Session) -> list[str]:
    board, time = session.board, clock_text(session.clock.read_ms())
    if board.state is State.WON:
        return [f"Cleared in {time}"] + ["new best"] * session.new_best
    if board.state is State.LOST:
        verdict = session.coach.verdict
        if session.record.moves[-1].action is Action.CHORD:
            causes = ["a flag was misplaced", verdict.partition(":")[0]]
        else:
            causes = [verdict]
        return [f"Hit a mine after {time}", *filter(None, causes)]
    return [f"{counted(board.mines_left, 'mine')} left"]


def _remarks(session: Session) -> list[str]:
    mode, waiting = session.record.mode, session.next_kind
    return [
        *[mode.value] * (mode is not Mode.CLASSIC and session.board.state is not State.LOST),
        *["practice"] * session.practice,
        *([f"next game: {waiting.title}"] if waiting else []),
    ]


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
