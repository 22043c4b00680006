"""Work on a replay, which is nearly always instant but takes seconds for a file near the limits."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread
from typing import TypeVar

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import gettext
from sweeper.control.prompts import Prompt
from sweeper.scenes.parts.dialog import Dialog
from sweeper.scenes.scene import Host

T = TypeVar("T")

UNNOTICED_SECONDS = 0.2  # the window waits this long for the work before it shows a dialog


def in_background(
    host: Host, work: Callable[[], T], then: Callable[[T], object], failure: str
) -> None:
    """`work` must touch nothing that the window uses. `failure` is the title of its errors."""

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    def finish() -> None:
        try:
            value = result.result()
        except SweeperError as error:
            host.controller.tell(failure, _without_folder(error))
        else:
            then(value)

    result = Future[T]()
    Thread(target=run, daemon=True).start()
    if wait([result], UNNOTICED_SECONDS).done:
        finish()
    else:
        host.push(Working(host, result.done, finish))


def _without_folder(error: SweeperError) -> str:
    if isinstance(error, FileError):
        return f"{Path(str(error.path)).name}: {error.reason}"
    return str(error)


class Working(Dialog):
    """The dialog for slow work. Closing it discards the work's outcome."""

    def __init__(self, host: Host, is_done: Callable[[], bool], finish: Callable[[], None]) -> None:
        text = gettext("This is a very long game, so it takes a few seconds.")
        super().__init__(host, Prompt(gettext("One moment…"), text, gettext("Cancel")))
        self._is_done, self._finish = is_done, finish

    @property
    def busy(self) -> bool:
        return True

    def work(self) -> None:
        if self._is_done() and self.host.is_on_top(self):
            # Finishing comes first, so that the clock of the game below never runs in between.
            self._finish()
            if self.host.is_open(self):
                self.close()
