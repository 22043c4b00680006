"""Decides what is said, from how a screen's words differ from those of a moment ago."""

from collections.abc import Callable, Iterable, Sequence

from sweeper.base.text import clipped
from sweeper.base.translation import gettext
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.speech.spoken_board import around_the_cursor, row_of_the_cursor
from sweeper.rules import is_number
from sweeper.settings.commands import Command
from sweeper.words.cells import opened_text

PATIENCE_SECONDS = 0.6  # the longest wait for a screen whose words are still pending
MOST_LETTERS = 600  # limits a spoken line, which may quote a file or a pasted text
_ENDS = tuple(".!?…:。！？：")


class Narrator:
    """Speaks once in a turn of the loop, because each utterance cuts off the one before."""

    def __init__(self, say: Callable[[str], object], now: Callable[[], float]) -> None:
        self._say, self._now = say, now
        self._last: Spoken | None = None
        self._asked: Command | None = None
        self._screen: object = None
        self._alerts: Sequence[str] = ()
        self._owes_an_answer = False
        self._pending_since: float | None = None

    def forget(self) -> None:
        """The next screen is said in full."""
        self._last = None

    def note_press(self) -> None:
        """Notes a key press. If it changes nothing, as at an edge, the focus is said again."""
        self._owes_an_answer = True

    def ask(self, reading: Command) -> None:
        self._asked = reading

    def follow(self, screen: object, spoken: Spoken, keys: Iterable[str]) -> None:
        """Says what is new in `spoken`. The `keys` are said on a new screen, and on request."""
        if self._waits_for(spoken):
            return
        last = self._last if self._last and screen == self._screen else None
        lines = [alert for alert in spoken.alerts if alert and alert not in self._alerts]
        if self._asked:
            lines = _reading(self._asked, spoken, keys)
        elif last is None or last.topic != spoken.topic:
            next_keys = spoken.next_keys if last else keys
            lines += [*spoken.before, spoken.focus, *spoken.after, *next_keys]
        else:
            lines += _news(last, spoken)
            if not lines and self._owes_an_answer:
                lines = [spoken.focus]
        if self._asked is not Command.READ_ROW:  # a row is read in full, however wide the board
            lines = [clipped(line, MOST_LETTERS) for line in lines]
        self._screen, self._last, self._alerts = screen, spoken, spoken.alerts
        self._asked, self._owes_an_answer = None, False
        if text := utterance(lines):
            self._say(text)

    def _waits_for(self, spoken: Spoken) -> bool:
        if not spoken.is_pending:
            self._pending_since = None
            return False
        if self._pending_since is None:
            self._pending_since = self._now()
        return self._now() < self._pending_since + PATIENCE_SECONDS


def utterance(lines: Iterable[str]) -> str:
    """Joins lines for a voice, which pauses at full stops and commas but may read "·" aloud."""
    lines = (line.replace(" · ", ", ") for line in dict.fromkeys(lines) if line)
    return " ".join(line if line.endswith(_ENDS) else f"{line}." for line in lines)


def _news(last: Spoken, spoken: Spoken) -> list[str]:
    known = {"", *last.on_change, *last.before, *last.after}
    before = [line for line in (*spoken.on_change, *spoken.before) if line not in known]
    after = [line for line in spoken.after if line not in known]
    opened = _opened(last.board, spoken.board) if last.board and spoken.board else []
    focus = [] if spoken.focus in ("", last.focus) else [spoken.focus]
    return [*before, *opened, *focus, *after, *(spoken.next_keys if before or after else ())]


def _opened(last: ShownBoard, board: ShownBoard) -> list[str]:
    """Names the cells just opened, unless that is only the cursor's, which is said anyway."""
    if last.view == board.view:
        return []
    pairs = enumerate(zip(last.view, board.view, strict=True))
    cells = [cell for cell, (old, new) in pairs if old != new and is_number(new)]
    return [] if cells in ([], [board.cursor]) else [opened_text(board.level, board.view, cells)]


def _reading(command: Command, spoken: Spoken, keys: Iterable[str]) -> list[str]:
    if command is Command.READ_STATUS:
        state = *spoken.on_request, *spoken.alerts, *spoken.before, *spoken.after
        return [*state, spoken.focus, *keys]
    if not (board := spoken.board):
        return [gettext("No board is on show")]
    if command is Command.READ_ROW:
        return [row_of_the_cursor(board)]
    return around_the_cursor(board)
