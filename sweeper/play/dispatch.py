"""What the commands that need no screen of their own do, in every front end."""

from sweeper.play.session import PauseCause, Session
from sweeper.rules import State
from sweeper.settings.commands import DIRECTIONS, Command, When
from sweeper.settings.options import next_choice

_NEED_THE_BOARD = (When.UNFINISHED, When.PLAYING)


def applies(session: Session, command: Command) -> bool:
    return {
        When.ALWAYS: True,
        When.UNFINISHED: not session.board.finished,
        When.PLAYING: session.in_progress,
        When.BEGUN: session.board.state is not State.READY,
        When.LOST: session.board.state is State.LOST,
    }[command.when]


def dispatch(session: Session, command: Command) -> bool:
    """False for a command that is the front end's to carry out."""
    if session.paused and (command in DIRECTIONS or command.when in _NEED_THE_BOARD):
        session.uncover()
    elif command in DIRECTIONS:
        session.move_cursor(session.board.level.step(session.cursor, *DIRECTIONS[command]))
    elif command is Command.OPEN and session.board.finished:
        session.new_game()
    elif applies(session, command):
        return _carry_out(session, command)
    return True


def prepare_for_chosen(session: Session, command: Command) -> None:
    """Help that was picked from a list is meant, so a pause must not swallow it."""
    if command in (Command.HINT, Command.ODDS):
        session.uncover()


def _carry_out(session: Session, command: Command) -> bool:
    settings = session.settings
    match command:
        case Command.OPEN:
            session.open(session.cursor)
        case Command.FLAG:
            session.flag(session.cursor)
        case Command.PAUSE:
            session.set_pause(PauseCause.ASKED, True)
        case Command.LEAVE if session.dealing:
            session.dealing = None
        case Command.HINT | Command.ODDS if not session.in_progress:
            # Nothing to tell yet, so the game need not become practice.
            laid = session.record.start is not None
            session.say("The marked cell is safe" if laid else "The first cell is always safe")
        case Command.HINT:
            session.accept_help().press_hint(session.cursor)
        case Command.ODDS:
            session.accept_help().toggle_odds()
        case Command.UNDO:
            session.take_back()
        case Command.CLOCK:
            session.configure(clock=not settings.clock)
        case Command.THEME:
            session.configure(theme=next_choice("theme", settings.theme))
        case Command.SOUND:
            session.configure(sound=not settings.sound)
            session.say("Sound is off" if settings.sound else "Sound is on")
        case _:
            return False
    return True
