"""The text around the board: the bar with its face, the status and the line of keys."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.face import Mood
from sweeper.control.input.key_tips import Tip, fitting
from sweeper.control.status_line import StatusLine, best_lines, shown_seconds
from sweeper.settings.commands import Command
from sweeper.terminal.sheet import Sheet, cut, lines_of
from sweeper.words.keys import terminal_key_label
from sweeper.words.levels import kind_title
from sweeper.words.numbers import led_clock_text, led_text

_FEATURES = {
    Mood.SMILE: "•‿•",
    Mood.BLINK: "-‿-",
    Mood.WINK: "•‿-",
    Mood.BEAM: "^‿^",
    Mood.OH: "°o°",
    Mood.READ: "¬_¬",
    Mood.ASLEEP: "-_-",
    Mood.COOL: "⌐■‿■",
    Mood.DEAD: "x_x",
}
_LED, _FACE = "bold #ff5147 on #170a0a", "#000000 on #ffd83d"
_MIDDLE_WIDTH = 19

Run = Callable[[Command], object]


def face(mood: Mood, gaze: float) -> str:
    """Draws the face. `gaze` slides the features inside the head, from -1 (left) to 1 (right)."""
    still = mood in (Mood.ASLEEP, Mood.COOL, Mood.DEAD)
    margin = int(mood is not Mood.COOL) if still else round(gaze) + 1
    return f"({(' ' * margin + _FEATURES[mood]).ljust(5)})"


def draw_bar(sheet: Sheet, controller: Controller, face_text: str, run: Run) -> None:
    session, left = controller.session, (sheet.width - _MIDDLE_WIDTH) // 2
    title = cut(kind_title(session.game.record.kind), left - 2)
    sheet.put(1, 0, title, "bold", partial(run, Command.LEVEL))
    x = sheet.put(left, 0, f" {led_text(session.game.board.mines_left)} ", _LED)
    x = sheet.put(x + 1, 0, face_text, _FACE, partial(run, Command.NEW))
    time = led_clock_text(shown_seconds(session))
    x = sheet.put(x + 1, 0, f" {time} ", _LED, partial(run, Command.CLOCK))
    best = cut(" · ".join(best_lines(controller)), sheet.width - x - 2)
    sheet.put(sheet.width - cell_len(best) - 1, 0, best)


def draw_status(sheet: Sheet, status: StatusLine, rows: int, more: str) -> None:
    suffix = "  " + gettext("more {arrows}", arrows=more) if more else ""
    room = max(sheet.width - cell_len(suffix), 4)
    if rows > 1 and not status.detail:
        lines = lines_of(status.line, room, 2)
    else:
        lines = [status.detail] if status.warning and rows == 1 else [status.line, status.detail]
    for index, line in enumerate(lines[:rows]):
        text = cut(line, room) + ("" if index else suffix)
        sheet.centre(1 + index, text, "bold" if status.warning or not index else "")


def draw_tips(sheet: Sheet, tips: list[Tip], run: Run) -> None:
    def width(tip: Tip) -> int:
        return cell_len(terminal_key_label(tip.key) + tip.word) + 3

    tips = fitting(tips, sheet.width + 2, width)
    x, y = max((sheet.width + 2 - sum(map(width, tips))) // 2, 0), sheet.height - 1
    for key, word, command, *_ in tips:
        click = partial(run, command) if isinstance(command, Command) else command
        x = sheet.put(x, y, terminal_key_label(key), "bold", click)
        x = sheet.put(x, y, f" {word}", "", click) + 2
