"""How the game reaches its front end: with events, dialogs and a line that passes."""

from collections.abc import Callable

from sweeper.control import prompts
from sweeper.control.events import Asked, Event, Listener
from sweeper.control.prompts import Prompt

LINE_SECONDS = 3.0


class Messages:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.listeners: list[Listener] = []
        self._line, self._line_ends = "", 0.0

    @property
    def passing_line(self) -> str:
        """The latest message from `say`, or "" once its time is up."""
        return self._line if self._now() < self._line_ends else ""

    def send(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    def ask(self, prompt: Prompt) -> None:
        self.send(Asked(prompt))

    def tell(self, title: str, text: str) -> None:
        """Shows a message in a dialog, which the player has to close."""
        self.ask(prompts.notice(title, text))

    def say(self, text: str) -> None:
        """Shows a few words under the status line, for longer the more there is to read."""
        self._line, self._line_ends = text, self._now() + LINE_SECONDS + len(text) / 20
