"""What the line of keys under the board offers: the keys that work now."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sweeper.base.translation import N_, gettext
from sweeper.control.controller import Controller
from sweeper.control.pauses import PauseCause
from sweeper.control.session import Session
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import PAD_WHEN_FINISHED, Command

_MOVES = (Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT)
_ARROWS, _VI_KEYS = ["Up", "Left", "Down", "Right"], ["K", "H", "J", "L"]
_GESTURES = {
    Device.MOUSE: {Command.OPEN: N_("Click"), Command.FLAG: N_("Right-click")},
    Device.TOUCH: {Command.OPEN: N_("Tap"), Command.FLAG: N_("Hold")},
}
# Tips for these commands cannot be clicked, so a tip that slides under a resting pointer cannot end
# the game.
_NOT_FOR_CLICKING = (Command.OPEN, Command.LEAVE)


class Tip(NamedTuple):
    key: str
    word: str
    command: Command | Callable[[], object] | None = None  # what a click on the tip runs
    rank: int = 0  # when room is short, tips of the highest rank are dropped first
    is_a_gesture: bool = False  # `key` names a gesture, so the tip suits a finger too

    @property
    def window_only(self) -> bool:
        return isinstance(self.command, Command) and self.command.window_only


def arrows_name(device: Device) -> str:
    return gettext("D-pad") if device is Device.PAD else gettext("Arrows")


def names_now(
    session: Session, bindings: Bindings, command: Command, device: Device
) -> tuple[str, ...]:
    """The keys or buttons that run a command now. A pad's differ once the board is finished."""
    names = bindings.names(command, device)
    if device is not Device.PAD or not session.game.board.finished:
        return names
    stand_ins = (bindings.pad[old] for old, new in PAD_WHEN_FINISHED.items() if new is command)
    return () if command in PAD_WHEN_FINISHED else sum(stand_ins, names)


def control_name(bindings: Bindings, command: Command, device: Device) -> str:
    """The name of the gesture for a command, or else of its first key or button."""
    if gesture := _GESTURES.get(device, {}).get(command):
        return gettext(gesture)
    return "".join(bindings.names(command, device)[:1])


def move_tips(
    session: Session, bindings: Bindings, device: Device, with_flags: bool = True
) -> list[Tip]:
    """The tips for moving, opening and flagging."""
    if session.paused:
        return []
    chords = session.game.board.chord_targets(session.cursor) and (
        not device.points or session.settings.click_chords
    )
    opens, flags = gettext("open"), gettext("flag")
    if session.flag_mode:
        opens, flags = flags, opens
    if chords:
        opens = gettext("open around")
    name = partial(control_name, bindings, device=device)
    line = [Tip(_movement(bindings, device), gettext("move"), None, 2)]
    if with_flags or chords or not session.flag_mode:
        line.append(Tip(name(Command.OPEN), opens, None, 0, device.points))
    if with_flags or session.flag_mode:
        line.append(Tip(name(Command.FLAG), flags, None, 0, device.points))
    if with_flags and device is Device.MOUSE:
        line.append(Tip(gettext("Ctrl+click"), flags, None, 2))
    return line


def tips(controller: Controller, bindings: Bindings, device: Device) -> list[Tip]:
    session, coach = controller.session, controller.session.coach

    def tip(command: Command, word: str, rank: int = 0) -> Tip:
        key = device.shown_key(*names_now(session, bindings, command, device))
        return Tip(key, word, None if command in _NOT_FOR_CLICKING else command, rank)

    new_game = gettext("your game") if controller.goes_back else gettext("new game")
    if session.dealing:
        return [Tip(device.back, gettext("cancel"), session.cancel_deal)]
    if session.paused:
        was_asked = PauseCause.ASKED in session.pause_causes
        line = [tip(Command.PAUSE, gettext("resume"))] if was_asked else []
    elif session.game.board.finished:
        again = Command.NEW if device.points else Command.OPEN
        line = [
            tip(again, new_game)._replace(command=Command.NEW),
            tip(Command.RETRY, gettext("try again"), 2),
            tip(Command.REPLAY, gettext("review"), 3),
        ]
        if controller.applies(Command.UNDO):
            line.insert(1, tip(Command.UNDO, gettext("take back"), 1))
        if controller.applies(Command.WHY):
            word = coach.hint_steps.next_word if coach.hint_steps else gettext("show why")
            line.insert(1, tip(Command.WHY, word))
    else:
        line = [
            *move_tips(session, bindings, device),
            tip(Command.NEW, new_game, 3),
            tip(Command.LEVEL, gettext("level"), 5),
        ]
        if session.game.in_progress and device is not Device.MOUSE:
            line.insert(3, tip(Command.NEXT_EDGE, gettext("next edge"), 4))
        if coach.hint_steps:
            line.insert(3, tip(Command.HINT, coach.hint_steps.next_word))
        elif session.game.in_progress and session.is_practice:
            line.insert(3, tip(Command.HINT, gettext("hint"), 1))
        if coach.odds_wanted:
            line.insert(3, tip(Command.ODDS, gettext("hide odds"), 1))
    all_actions = tip(Command.ACTIONS, gettext("all actions"))
    line.append(all_actions if all_actions.key else tip(Command.MENU, gettext("menu")))
    if session.shows_a_hint and device in (Device.KEYBOARD, Device.MOUSE):
        line.append(Tip(device.back, gettext("close"), None, 4))
    else:
        line.append(tip(Command.LEAVE, gettext("leave"), 4))
    return [each for each in line if each.key]


def fitting(line: list[Tip], room: float, width: Callable[[Tip], float]) -> list[Tip]:
    line = list(line)
    while len(line) > 1 and sum(map(width, line)) > room:
        line.remove(max(line, key=lambda tip: tip.rank))
    return line


def _movement(bindings: Bindings, device: Device) -> str:
    names = [name for each in _MOVES for name in bindings.names(each, device)[:1]]
    if device.points:
        return ""
    if names == _ARROWS:
        return arrows_name(device)
    if names == _VI_KEYS:
        return "HJKL"
    return ("" if all(len(name) == 1 for name in names) else " ").join(names)
