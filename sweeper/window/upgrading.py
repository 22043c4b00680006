"""A window with the progress of a long upgrade, until the game's own can open."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

import pygame

from sweeper.base import paths
from sweeper.devices.display import Display
from sweeper.devices.voice import Voice
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import SMALL_WINDOW
from sweeper.draw.widgets import draw_meter
from sweeper.settings.file import SettingsFile
from sweeper.settings.themes import THEMES
from sweeper.window.notice import draw_notice, is_asked_to_close
from sweeper.words.sentences import labelled
from sweeper.words.store import upgrade_progress_text, upgrade_texts

_METER = (240, 8)


@contextmanager
def upgrade_window() -> Iterator[Callable[[float], object]]:
    """Closing the window ends the program."""

    def show(share: float) -> None:
        if is_asked_to_close():
            raise SystemExit(0)
        display.set_title(upgrade_progress_text(share))
        draw_upgrade(display.canvas(THEMES[settings.theme]), share)
        display.window.flip()

    settings, display = SettingsFile(paths.settings_path()).values, Display(SMALL_WINDOW)
    with ExitStack() as cleanup:
        cleanup.callback(pygame.event.clear)  # what was pressed here is no move of the game
        cleanup.callback(display.window.destroy)
        display.set_icon()
        if settings.speech:  # if the voice fails, the game says why a moment later
            cleanup.enter_context(closing(Voice(lambda _: None))).say(labelled(*upgrade_texts()))
        yield show


def draw_upgrade(canvas: Canvas, share: float) -> None:
    below = draw_notice(canvas, *upgrade_texts())
    draw_meter(canvas, pygame.FRect((0, 0), _METER).move_to(center=below), share)
