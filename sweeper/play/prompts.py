"""The questions that every front end asks: before a game is dropped, or left unsaved."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from sweeper.play.session import Session
from sweeper.settings.commands import Command
from sweeper.store.saved import Damage, DamagedAutosave, Repair, StaleLog
from sweeper.store.store import Store
from sweeper.words.levels import kind_title
from sweeper.words.store import damage_text


class Prompt(NamedTuple):
    question: str
    grant: Callable[[], object]
    needs_asking: bool
    text: str = "The game in progress will be given up."
    yes: str = "New game"
    no: str = "Keep playing"  # a notice has none


def request_for(session: Session, command: Command) -> Prompt | None:
    if command is Command.NO_GUESS:
        return request_change(session, no_guess=not session.settings.no_guess)
    first_attempt = session.in_progress and session.record.day and not session.practice
    if command is Command.DAILY and first_attempt:
        return Prompt("", partial(session.say, "Finish this daily board first"), False)
    question, grant, yes = {
        Command.NEW: ("Start a new game?", session.new_game, "New game"),
        Command.RETRY: ("Start this board again?", session.retry, "Retry"),
        Command.DAILY: ("Play the daily board?", session.begin_daily, "Play"),
    }.get(command, ("", None, ""))
    return Prompt(question, grant, session.in_progress, yes=yes) if grant else None


def request_change(session: Session, **changes: Any) -> Prompt:
    """For another level or mode. Choosing those of the game in progress leaves it alone."""
    kind = session.settings._replace(**changes).kind
    if session.in_progress and kind == session.record.kind:
        return Prompt("", partial(session.configure, **changes), False)
    choose = partial(session.choose, **changes)
    return Prompt(f"Switch to {kind_title(kind)}?", choose, session.in_progress)


def request_leave(session: Session, leave: Callable[[], object]) -> Prompt:
    """At once, because the game is saved; with a question only when it is not."""
    store = session.store
    if store.error:
        store.flush()
    text = f"What you played since saving began to fail will be lost: {store.error}."
    return Prompt("Leave without saving?", leave, bool(store.error), text, "Leave", "Stay")


def notice(title: str, text: str) -> Prompt:
    return Prompt(title, lambda: None, True, text, "OK", "")


def damage_notices(store: Store) -> Iterator[Prompt]:
    """Each is given once."""
    while store.repairs:
        yield _repair_notice(store.repairs.pop(0))


def _repair_notice(repair: Repair) -> Prompt:
    match repair:
        case Damage(path):
            text = f"{damage_text(repair)} The damaged file is kept, untouched, at {path}"
            return notice("The history was damaged", text)
        case DamagedAutosave(path):
            text = f"Its moves from the damage on are lost. The file is kept, untouched, at {path}"
            return notice("A saved game was damaged", text)
        case StaleLog(added, game_kept):
            text = (
                f"All its games are here. Games added from the log that the crash left: {added:,}."
            )
            lost = "" if game_kept else " The game that was on the table could not be read from it."
            return notice("The history was replaced after a crash", text + lost)
