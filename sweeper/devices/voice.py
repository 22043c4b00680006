"""The player's screen reader, or else a voice of the system, through the extra `speech`.

Its native libraries take over a second to start, and crash if a service hangs up at the wrong
moment. So they run in a process of their own, which a thread waits for.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from queue import SimpleQueue
from threading import Thread, main_thread
from typing import TYPE_CHECKING

from sweeper.base.text import plain
from sweeper.base.translation import N_

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

NO_EXTRA = N_('No speech: in Sweeper\'s source folder, run pip install ".[speech]"')
NO_SERVICE = N_("No speech: no screen reader or speech service answers")
PATIENCE_SECONDS = 20  # with a service that neither answers nor hangs up
_CLOSE = ""


class Voice:
    def __init__(self, fail: Callable[[str], object]) -> None:
        """`fail` is called on another thread with one of the messages above, once for each loss."""
        self._texts, self._fail = SimpleQueue[str](), fail
        self._unsaid = ""  # taken from the queue, and not yet confirmed as said
        self._has_found_a_service = self._has_spoken = False  # ever, and since the last fault
        Thread(target=self._work, daemon=True).start()

    def say(self, text: str) -> None:
        """Cuts off whatever is being said."""
        self._texts.put(plain(text))

    def close(self) -> None:
        self._texts.put(_CLOSE)

    def _work(self) -> None:
        """A service that was there once is looked for again: screen readers get restarted."""
        is_reported = False
        # The program's end also ends the other process, which is no fault.
        while (fault := self._pass_texts_on()) and main_thread().is_alive():
            if self._has_spoken:
                self._has_spoken = is_reported = False
                continue
            if not is_reported:
                self._fail(fault)
                is_reported = True
            if not self._wait_for_a_text():
                return

    def _wait_for_a_text(self) -> bool:
        """Until `close`, if there never was a service to say it."""
        self._unsaid = self._texts.get()
        while self._unsaid != _CLOSE and not self._has_found_a_service:
            self._unsaid = self._texts.get()
        return self._unsaid != _CLOSE

    def _pass_texts_on(self) -> str | None:
        """Gives what ended it, unless that was `close`."""
        with suppress(EOFError, OSError), _speaker() as pipe:
            if not _answer(pipe):
                return NO_EXTRA
            _answer(pipe)
            self._has_found_a_service = True
            while text := self._latest():
                self._unsaid = text
                pipe.send(text)
                _answer(pipe)
                self._unsaid, self._has_spoken = "", True
            return None
        return NO_SERVICE

    def _latest(self) -> str:
        """What was overtaken while it waited is dropped, but not the last words before closing."""
        text = self._unsaid or self._texts.get()
        while text != _CLOSE and not self._texts.empty():
            if (later := self._texts.get()) == _CLOSE:
                self._texts.put(_CLOSE)
                break
            text = later
        return text


def _answer(pipe: "Connection") -> object:
    if not pipe.poll(PATIENCE_SECONDS):
        raise TimeoutError
    return pipe.recv()


@contextmanager
def _speaker() -> "Iterator[Connection]":
    from multiprocessing import Pipe  # these load here, and not in a frame

    from sweeper.base.processes import in_a_process

    if sys.platform == "darwin":  # VoiceOver speaks only for the process that has the window
        ours, theirs = Pipe()
        Thread(target=_speak, args=[theirs], daemon=True).start()
        with ours:
            yield ours
    else:
        with in_a_process(_speak) as pipe:
            yield pipe


def _speak(pipe: "Connection") -> None:
    """Sends whether the extra is there, then that it is ready for each text. A fault hangs up."""
    with pipe, suppress(Exception):
        pipe.send(find_spec("prism") is not None)
        import prism

        context = prism.Context()
        backend = context.create_best()
        # The first also reaches a braille display.
        say = backend.output if backend.features.supports_output else backend.speak
        while True:
            pipe.send(None)
            say(pipe.recv(), True)
