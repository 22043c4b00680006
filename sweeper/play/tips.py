"""What the line under the board offers: the keys that work now."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.play.dispatch import applies
from sweeper.play.session import PauseCause, Session
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import PAD_WHEN_FINISHED, Command

_CLUSTERS = {"Up Left Down Right": "Arrows", "K H J L": "HJKL"}
_MOUSE = {Command.OPEN: "Click", Command.FLAG: "Right-click"}


class Tip(NamedTuple):
    key: str
    word: str
    command: Command | Callable[[], object] | None = None  # what a click on the tip runs
    rank: int = 0  # where room is short, the highest go first

    @property
    def window_only(self) -> bool:
        return isinstance(self.command, Command) and self.command.window_only


def names_now(
    session: Session, bindings: Bindings, command: Command, device: Device
) -> tuple[str, ...]:
    """The keys or buttons that run a command on the board as it is."""
    names = bindings.names(command, device)
    if device is not Device.PAD or not session.board.finished:
        return names
    stand_ins = (bindings.pad[old] for old, new in PAD_WHEN_FINISHED.items() if new is command)
    return () if command in PAD_WHEN_FINISHED else sum(stand_ins, names)


def tips(session: Session, bindings: Bindings, device: Device) -> list[Tip]:
    def tip(command: Command, word: str, rank: int = 0) -> Tip:
        if device is Device.MOUSE and command in _MOUSE:
            return Tip(_MOUSE[command], word, None, rank)
        names = names_now(session, bindings, command, device)
        clickable = command not in _MOUSE
        return Tip(names[0] if names else "", word, command if clickable else None, rank)

    if session.dealing:
        return [Tip(device.back, "cancel", Command.LEAVE)]
    if session.paused:
        line = [tip(Command.PAUSE, "resume")] if PauseCause.ASKED in session.pause_causes else []
    elif session.board.finished:
        again = Command.NEW if device is Device.MOUSE else Command.OPEN
        line = [
            tip(again, "new game")._replace(command=Command.NEW),
            *[tip(Command.UNDO, "take back", 1)] * applies(session, Command.UNDO),
            tip(Command.RETRY, "retry", 2),
            tip(Command.REPLAY, "replay", 3),
            tip(Command.STATISTICS, "statistics", 6),
            tip(Command.LEVEL, "level", 5),
        ]
    else:
        chords = session.board.chord_targets(session.cursor) and (
            device is not Device.MOUSE or session.settings.click_chords
        )
        line = [
            Tip(_movement(bindings, device), "move", None, 2),
            tip(Command.OPEN, "open around" if chords else "open"),
            tip(Command.FLAG, "flag"),
            tip(Command.NEW, "new", 3),
            tip(Command.LEVEL, "level", 5),
            tip(Command.CLOCK, "clock", 6),
        ]
        if session.coach.hint:
            line.insert(3, tip(Command.HINT, "hide hint" if session.coach.explained else "explain"))
        elif session.in_progress and session.practice:
            line.insert(3, tip(Command.HINT, "hint", 1))
        if session.coach.odds_wanted:
            line.insert(3, tip(Command.ODDS, "hide odds", 1))
    if session.newcomer:
        line.append(tip(Command.HELP, "how to play", 1))
    line += [tip(Command.ACTIONS, "all actions"), tip(Command.LEAVE, "leave", 4)]
    return [each for each in line if each.key]


def fitting(line: list[Tip], room: float, width: Callable[[Tip], float]) -> list[Tip]:
    line = list(line)
    while len(line) > 1 and sum(map(width, line)) > room:
        line.remove(max(line, key=lambda tip: tip.rank))
    return line


def _movement(bindings: Bindings, device: Device) -> str:
    order = (Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT)
    names = [name for each in order for name in bindings.names(each, device)[:1]]
    if device is Device.MOUSE:
        return ""
    cluster = _CLUSTERS.get(" ".join(names))
    if cluster and device is Device.PAD:
        return "D-pad"
    return cluster or ("" if all(len(name) == 1 for name in names) else " ").join(names)
