"""The player's screen reader, or else a voice of the system, through the extra `speech`.

Its native libraries take over a second to start, and crash if a service hangs up at the wrong
moment. So they run in a process of their own, which a thread waits for.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from queue import SimpleQueue
from threading import Event, Thread, main_thread
from typing import TYPE_CHECKING

from sweeper.base.text import plain
from sweeper.base.translation import N_

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

NO_EXTRA = N_('No speech: in Sweeper\'s source folder, run pip install ".[speech]"')
NO_SERVICE = N_("No speech: no screen reader or speech service answers")
# How long to wait for a service that neither answers nor hangs up. A Mac's voice waits up to 120 s
# for the player to answer the system's question about Personal Voice.
PATIENCE_SECONDS = 140 if sys.platform == "darwin" else 20
_CLOSE = ""


class Voice:
    def __init__(self, fail: Callable[[str], object]) -> None:
        """`fail` gets `NO_EXTRA` or `NO_SERVICE` on another thread, once each time speech fails."""
        self._texts, self._fail = SimpleQueue[str](), fail
        self._unsaid = ""  # taken from the queue, and not yet confirmed as said
        self._has_started = self._has_spoken = False  # started ever; spoken since the last fault
        self._is_reported = False
        Thread(target=self._work, daemon=True).start()

    def say(self, text: str) -> None:
        """Says a text, cutting off whatever is being said."""
        self._texts.put(plain(text))

    def close(self) -> None:
        self._texts.put(_CLOSE)

    def _work(self) -> None:
        """Runs the speaker, and restarts it after a fault, since screen readers get restarted."""
        # The program's end also ends the other process, which is no fault.
        while (fault := self._pass_texts_on()) and main_thread().is_alive():
            if self._has_spoken:
                self._has_spoken = False
                continue
            self._report(fault)
            if not self._wait_for_a_text():
                return

    def _report(self, fault: str) -> None:
        if not self._is_reported:
            self._fail(fault)
        self._is_reported = True

    def _wait_for_a_text(self) -> bool:
        """Waits for a text, or returns False on `close`. A failed first start is never retried."""
        self._unsaid = self._texts.get()
        while self._unsaid != _CLOSE and not self._has_started:
            self._unsaid = self._texts.get()
        return self._unsaid != _CLOSE

    def _pass_texts_on(self) -> str | None:
        """Sends texts to a new speaker. Returns the fault that ended it, or None after `close`."""
        with suppress(EOFError, OSError), _speaker() as pipe:
            if not _answer(pipe):
                return NO_EXTRA
            _answer(pipe)
            self._has_started = True
            while text := self._latest():
                self._unsaid = text
                pipe.send(text)
                self._has_spoken, self._unsaid = bool(_answer(pipe)), ""
                if self._has_spoken:
                    self._is_reported = False
                else:
                    self._report(NO_SERVICE)
            return None
        return NO_SERVICE

    def _latest(self) -> str:
        """The newest text in the queue. Older ones are dropped, but not the last before `close`."""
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
    """The speaker's loop. It hangs up on any fault.

    It sends whether the extra is installed, then that it has started, then whether each text was
    said.
    """
    with pipe, suppress(Exception):
        pipe.send(find_spec("prism") is not None)
        import prism

        # Prism tells of each service that comes or goes after its first look at them all.
        changed, backend = Event(), None
        context = prism.Context(on_availability=lambda *_: changed.set(), on_baseline=changed.set)
        changed.wait()
        pipe.send(None)
        while True:
            text = pipe.recv()
            if changed.is_set() or not backend:
                changed.clear()
                backend = None
                with suppress(ValueError):  # no service answers
                    backend = context.create_best()
            if backend:
                # `output`, unlike `speak`, also reaches a braille display.
                (backend.output if backend.features.supports_output else backend.speak)(text, True)
            pipe.send(backend is not None)
