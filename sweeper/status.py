"""The words of the status line, the same in every front end."""

from typing import NamedTuple

from sweeper.levels import Level
from sweeper.rules import Action, State
from sweeper.session import Session
from sweeper.store.archive import Best


class Status(NamedTuple):
    line: str
    detail: str = ""
    warning: bool = False  # the detail needs attention


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if abs(count) == 1 else 's'}"


def best_lines(session: Session) -> tuple[str, str]:
    best_ms, won = session.best
    return "No best yet" if best_ms is None else f"Best {clock_text(best_ms)}", f"{won:,} won"


def record_text(session: Session, level: Level) -> str:
    best_ms, won = session.store.bests.get(level, Best())
    return "No best yet" if best_ms is None else f"Best {clock_text(best_ms)} · {won:,} won"


def status(session: Session) -> Status:
    parts = _headline(session)
    if session.practice and not session.paused:
        parts.append("practice")
    if session.next_level and not session.paused:
        parts.append(f"next game: {session.next_level.title}")
    warning = _warning(session)
    return Status(" · ".join(parts), warning or session.notice, bool(warning))


def _headline(session: Session) -> list[str]:
    board, time = session.board, clock_text(session.clock.read_ms())
    if session.paused:
        return ["Paused"]
    if board.state is State.WON:
        return [f"Cleared in {time}"] + ["new best"] * session.new_best
    if board.state is State.LOST:
        by_chord = session.record.moves[-1].action is Action.CHORD
        return [f"Hit a mine after {time}"] + ["a flag was misplaced"] * by_chord
    return [f"{counted(board.mines_left, 'mine')} left"]


def _warning(session: Session) -> str:
    settings_file = session.settings_file
    if session.store.error:
        return f"Cannot save: {session.store.error}"
    if settings_file.save_error:
        return f"Cannot save settings: {settings_file.save_error}"
    if problems := settings_file.problems:
        return problems[0] + (f" (and {len(problems) - 1} more)" if len(problems) > 1 else "")
    return ""
