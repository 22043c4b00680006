"""An error in a window of its own, for a game that was not started from a terminal."""

import time

import pygame

from sweeper.base.translation import gettext
from sweeper.devices.display import Display
from sweeper.draw import art
from sweeper.draw.canvas import BODY, TITLE
from sweeper.draw.keycaps import draw_tips
from sweeper.draw.layout import SMALL_WINDOW
from sweeper.play.key_tips import Tip
from sweeper.play.lifecycle import leave_on_signals
from sweeper.settings.themes import LIGHT


def show_notice(title: str, message: str, seconds: float) -> None:
    """The notice closes by itself after `seconds`, so that no script waits for it for ever.

    Of the keys only Esc closes it, because a player may still be pressing others for the game.
    """
    display = Display(SMALL_WINDOW)
    display.set_title(message)
    display.set_icon()
    pygame.event.clear()
    leave_on_signals(lambda: pygame.event.post(pygame.Event(pygame.QUIT)))
    deadline = time.monotonic() + seconds + len(message) / 60
    while time.monotonic() < deadline:
        for event in pygame.event.get():
            is_asked = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or is_asked:
                return
        canvas = display.canvas(LIGHT)
        canvas.surface.fill(LIGHT.window)
        x, y = canvas.bounds.center
        canvas.image(art.sprite("icon", canvas.px(72)), (x, y - 84))
        canvas.text(title, TITLE, LIGHT.text, (x, y - 16), "center")
        for index, line in enumerate(canvas.wrapped(message, BODY, canvas.bounds.w - 80)):
            canvas.text(line, BODY, LIGHT.text, (x, y + 18 + index * 21), "center")
        draw_tips(canvas, [Tip("Esc", gettext("close"))], canvas.bounds)
        display.window.flip()
        time.sleep(0.05)
