"""The player's screen reader, or else a voice of the system, through the extra `speech`."""

from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sweeper.base.text import plain
from sweeper.base.translation import N_

NO_EXTRA = N_('No speech: in Sweeper\'s source folder, run pip install ".[speech]"')
NO_SERVICE = N_("No speech: no screen reader or speech service answers")


class Voice:
    """Works on a thread of its own, because finding a speech service takes over a second."""

    def __init__(self, fail: Callable[[str], object]) -> None:
        """`fail` is called on that thread with one of the messages above, and then it is silent."""
        self._texts, self._fail = SimpleQueue[str | None](), fail
        self._is_alive = True
        Thread(target=self._work, daemon=True).start()

    def say(self, text: str) -> None:
        """Cuts off whatever is being said."""
        if self._is_alive:
            self._texts.put(plain(text))

    def close(self) -> None:
        self._texts.put(None)

    def _work(self) -> None:
        try:
            import prism
        except (ImportError, OSError):
            self._give_up(NO_EXTRA)
            return
        try:
            context = prism.Context()
            backend = context.create_best()
            while text := self._latest():
                with suppress(prism.PrismError):
                    _output(backend, text)
                    continue
                _output(backend := context.create_best(), text)  # a reader may have been restarted
        except (prism.PrismError, RuntimeError, ValueError):
            self._give_up(NO_SERVICE)

    def _latest(self) -> str | None:
        """What was overtaken while it waited is dropped, but not the last words before closing."""
        text = self._texts.get()
        while text and not self._texts.empty():
            if (later := self._texts.get()) is None:
                self._texts.put(None)
                break
            text = later
        return text

    def _give_up(self, message: str) -> None:
        self._is_alive = False
        self._fail(message)


def _output(backend: Any, text: str) -> None:
    """To a braille display too, where the screen reader has one."""
    (backend.output if backend.features.supports_output else backend.speak)(text, True)
