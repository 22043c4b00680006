"""The ways to a new board. Each asks first in the middle of a game, in every front end."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from sweeper.commands import Command
from sweeper.session import Session

GIVING_UP = "The game in progress will be given up."


class Request(NamedTuple):
    question: str
    grant: Callable[[], object]
    needs_asking: bool


def request_for(session: Session, command: Command) -> Request | None:
    if command is Command.NO_GUESS:
        return request_change(session, no_guess=not session.settings.no_guess)
    if (
        command is Command.DAILY
        and session.in_progress
        and session.record.day
        and not session.practice
    ):
        return Request("", partial(session.say, "Finish this daily board first"), False)
    question, grant = {
        Command.NEW: ("Start a new game?", session.new_game),
        Command.RETRY: ("Start this board again?", session.retry),
        Command.DAILY: ("Play the daily board?", session.begin_daily),
    }.get(command, ("", None))
    return Request(question, grant, session.in_progress) if grant else None


def request_change(session: Session, **changes: Any) -> Request:
    """For another level or mode. Choosing those of the game in progress leaves it alone."""
    kind = session.settings._replace(**changes).kind
    if session.in_progress and kind == session.record.kind:
        return Request("", partial(session.configure, **changes), False)
    return Request(
        f"Switch to {kind.title}?", partial(session.choose, **changes), session.in_progress
    )
