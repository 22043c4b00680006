"""An error in a window of its own, for a game that was not started from a terminal."""

import time

import pygame

from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.lifecycle import leave_on_signals
from sweeper.devices.display import Display
from sweeper.draw import art
from sweeper.draw.canvas import BODY, TITLE, Canvas
from sweeper.draw.keycaps import draw_tips
from sweeper.draw.layout import SMALL_WINDOW
from sweeper.settings.themes import LIGHT

_LINE = 21


def show_notice(title: str, message: str, seconds: float) -> None:
    """The notice closes by itself after `seconds`, so that no script waits for it for ever."""
    display = Display(SMALL_WINDOW)
    display.set_title(message)
    display.set_icon()
    pygame.event.clear()
    leave_on_signals(lambda: pygame.event.post(pygame.Event(pygame.QUIT)))
    deadline = time.monotonic() + seconds + len(message) / 60
    while time.monotonic() < deadline and not is_asked_to_close():
        draw_notice(display.canvas(LIGHT), title, message)
        display.window.flip()
        time.sleep(0.05)


def is_asked_to_close() -> bool:
    """Of the keys only Esc counts, because a player may be pressing others for the game."""
    return any(
        event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
        or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE)
        for event in pygame.event.get()
    )


def draw_notice(canvas: Canvas, title: str, message: str) -> tuple[float, float]:
    """Fills the window, and returns the centre of a further line below the message."""
    theme, (x, y) = canvas.theme, canvas.bounds.center
    canvas.surface.fill(theme.window)
    canvas.image(art.sprite("icon", canvas.px(72)), (x, y - 84))
    canvas.text(title, TITLE, theme.text, (x, y - 16), "center")
    lines = canvas.wrapped(message, BODY, canvas.bounds.w - 80)
    for index, line in enumerate(lines):
        canvas.text(line, BODY, theme.text, (x, y + 18 + index * _LINE), "center")
    draw_tips(canvas, [Tip("Esc", gettext("close"))], canvas.bounds)
    return x, y + 26 + len(lines) * _LINE
