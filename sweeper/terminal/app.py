"""Connects a pane to Textual."""

import asyncio
import codecs
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import WorkerFailed

from sweeper.control.controller import Controller
from sweeper.control.input.clicks import Button
from sweeper.control.lifecycle import check_saved, leave_on_signals, open_saved_game
from sweeper.control.pauses import PauseCause
from sweeper.control.starting import StartOptions
from sweeper.settings.commands import Command
from sweeper.terminal.keys import keep_every_escape, read_key
from sweeper.terminal.pane import SUSPEND, Pane
from sweeper.words.store import upgrade_progress_text

if sys.platform != "win32":
    import termios

    from textual.drivers import linux_driver

TICK_SECONDS = 0.1
_WHEEL: dict[type, Command] = {
    events.MouseScrollUp: Command.UP,
    events.MouseScrollDown: Command.DOWN,
    events.MouseScrollLeft: Command.LEFT,
    events.MouseScrollRight: Command.RIGHT,
}


def play(start: StartOptions) -> int:
    for name in ("COLUMNS", "LINES"):  # if a shell exports these, resizes go unnoticed
        os.environ.pop(name, None)
    with closing(open_saved_game(start, PauseCause.UNWATCHED, _upgrade_line)) as controller:
        keep_every_escape()
        if sys.platform != "win32":
            sys.__stderr__ = io.TextIOWrapper(io.BufferedWriter(_Output()), "utf-8")  # type: ignore[misc]
            # Textual would end the game at the first byte that is not UTF-8, such as Latin-1's é.
            lenient = partial(codecs.getincrementaldecoder("utf-8"), "replace")
            vars(linux_driver)["getincrementaldecoder"] = lambda _: lenient
        app = Terminal(controller)
        app.run()
        if app.failure:
            raise app.failure
    check_saved(controller)
    return app.return_code or 0


@contextmanager
def _upgrade_line() -> Iterator[Callable[[float], object]]:
    def show(share: float) -> None:
        print(f"\r{upgrade_progress_text(share)}", end="", flush=True)

    try:
        yield show
        show(1)
    finally:
        print()


def _shell_can_resume() -> bool:
    """Whether a shell can resume the game. Under `ssh -t` or `xterm -e` it would stay frozen."""
    return hasattr(os, "getsid") and os.getsid(0) != os.getpgrp()


def _wait_for_the_foreground() -> None:
    """Blocks until `fg`: the system stops a background process that drains the terminal."""
    if sys.platform != "win32":
        with suppress(termios.error):  # the terminal is gone
            termios.tcdrain(0)


class _Output(io.FileIO):
    """Textual's output. A failed write ends the game, or Textual would hang holding its lock."""

    def __init__(self) -> None:
        super().__init__(2, "w", closefd=False)

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:  # the terminal is gone
            signal.raise_signal(signal.SIGTERM)
            return len(data)


class _View(Widget):
    DEFAULT_CSS = "_View { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[tuple[str, str]]] = []

    def render_line(self, y: int) -> Strip:
        runs = self.rows[y] if y < len(self.rows) else []
        strip = Strip(Segment(text, Style.parse(style or "none")) for text, style in runs)
        return strip.adjust_cell_length(self.size.width)


class Terminal(App[None], inherit_bindings=False):
    """Passes Textual's events to the pane, and the pane's sheet to the screen."""

    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { background: ansi_default; color: ansi_default; overflow: hidden; }"

    def __init__(self, controller: Controller) -> None:
        super().__init__(ansi_color=True)  # text keeps the terminal's own colours
        shades = self.console.color_system in ("256", "truecolor") and not self.no_color
        self._pane = Pane(controller, self.exit, colour=shades)
        self._view = _View()
        self._had_input = asyncio.Event()

    @property
    def failure(self) -> BaseException | None:
        """The error that ended the app, or None if the player ended it."""
        error = self._exception
        return error.error if isinstance(error, WorkerFailed) else error

    def _print_error_renderables(self) -> None:
        """Silences Textual's traceback: a fault goes to the crash log, as in the window."""

    def compose(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        loop = asyncio.get_running_loop()

        def leave() -> None:
            # This saves the time, in case the terminal is gone.
            self._pane.set_away(PauseCause.HIDDEN, True)
            self.exit()

        leave_on_signals(lambda: loop.is_closed() or loop.call_soon_threadsafe(leave))
        if hasattr(signal, "SIGTSTP") and callable(stop := signal.getsignal(signal.SIGTSTP)):
            # Textual starts its threads anew at every SIGCONT, and a closing terminal sends one.
            # A second set of them would never end. Also, any thread may take the signal and pass it
            # on late. So Textual never hears it, and is told when a suspension is over.
            go_on: Any = signal.signal(signal.SIGCONT, signal.SIG_DFL)

            def suspend() -> None:
                self._pane.set_away(PauseCause.HIDDEN, True)
                stop(signal.SIGTSTP, None)  # Textual's handler; returns once the shell resumes us
                _wait_for_the_foreground()
                go_on(signal.SIGCONT, None)
                self._pane.set_away(PauseCause.HIDDEN, False)
                self.refresh(layout=True)

            loop.add_signal_handler(signal.SIGTSTP, suspend)
        self.run_worker(self._keep_time())

    async def on_event(self, event: events.Event) -> None:
        """Input is taken here, before Textual routes it, so that it keeps its order."""
        pane = self._pane
        if isinstance(event, events.Key):
            self._press(*read_key(event))
        elif type(event) in _WHEEL:
            pane.scroll(_WHEEL[type(event)])
        elif isinstance(event, events.MouseDown | events.MouseUp) and 1 <= event.button <= 3:
            button = Button.RIGHT if event.ctrl and event.button == 1 else Button(event.button)
            pane.point(event.x, event.y, button, isinstance(event, events.MouseDown))
        elif isinstance(event, events.MouseEvent):
            pane.point(event.x, event.y)
        else:
            if isinstance(event, events.AppBlur | events.AppFocus):
                pane.set_away(PauseCause.BLUR, isinstance(event, events.AppBlur))
            elif isinstance(event, events.Resize):
                pane.size = (event.size.width, event.size.height)
            await super().on_event(event)
        self._had_input.set()

    def _press(self, name: str, text: str) -> None:
        if self._exit:
            return
        if name == "Ctrl+C":
            self.exit()
        elif name == SUSPEND and _shell_can_resume():
            self.action_suspend_process()
        else:
            self._pane.press(name, text)

    async def _keep_time(self) -> None:
        while True:
            self._pane.tick()
            if (rows := self._pane.sheet().runs()) != self._view.rows:
                self._view.rows = rows
                self._view.refresh()
            self._had_input.clear()
            with suppress(TimeoutError):
                rest = 0.001 if self._pane.session.busy else TICK_SECONDS
                await asyncio.wait_for(self._had_input.wait(), rest)
