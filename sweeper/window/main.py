"""Opens the window on the saved game, and closes it with the game saved."""

import time
from contextlib import closing

import pygame

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.devices.display import Display
from sweeper.draw import art
from sweeper.draw.canvas import BODY, TITLE
from sweeper.draw.layout import MIN_WINDOW
from sweeper.play.controller import Controller
from sweeper.play.lifecycle import (
    StartOptions,
    check_saved,
    leave_on_signals,
    open_saved_game,
    read_settings_file,
    warn,
)
from sweeper.play.pauses import PauseCause
from sweeper.settings.themes import LIGHT
from sweeper.store.lock import AlreadyRunningError
from sweeper.window.app import App

REFUSAL_SECONDS = 4


def play(start: StartOptions | None) -> int:
    start = start or StartOptions()
    try:
        controller = open_saved_game(start, PauseCause.BLUR)
    except SweeperError as error:
        if start.content and isinstance(error, AlreadyRunningError):
            # The running copy has the store, and watching needs none.
            _run(Controller(read_settings_file(), None), start, only_watching=True)
            return 0
        warn(str(error))
        _show_refusal(str(error))
        return 1
    _run(controller, start)
    check_saved(controller)
    return 0


def _run(controller: Controller, start: StartOptions, only_watching: bool = False) -> None:
    with closing(controller):
        if start.fullscreen is not None:
            controller.saver.save(fullscreen=start.fullscreen)
        state = controller.saver.state
        size = (state.window_width, state.window_height) if state.window_width else None
        app = App(controller, Display(size, state.fullscreen), only_watching)
        if start.content:
            app.screens.files.show(start.content, start.path)
        if start.board:
            controller.offer_board(start.board, app.close_overlays)
        leave_on_signals(app.leave)
        app.run()
        app.display.hide_for_good()  # closing the store may wait for the disk


def _show_refusal(message: str) -> None:
    """A packaged game has no console, so the reason is shown in a window too."""
    display = Display(MIN_WINDOW)
    display.set_title(message)
    display.set_icon()
    dismissals = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
    deadline = time.monotonic() + REFUSAL_SECONDS + len(message) / 60
    while time.monotonic() < deadline and not pygame.event.get(dismissals):
        canvas = display.canvas(LIGHT)
        canvas.surface.fill(LIGHT.window)
        x, y = canvas.bounds.center
        canvas.image(art.sprite("icon", canvas.px(72)), (x, y - 84))
        canvas.text(gettext("Sweeper cannot start"), TITLE, LIGHT.text, (x, y - 16), "center")
        for index, line in enumerate(canvas.wrapped(message, BODY, canvas.bounds.w - 80)):
            canvas.text(line, BODY, LIGHT.text, (x, y + 18 + index * 21), "center")
        display.window.flip()
        time.sleep(0.05)
