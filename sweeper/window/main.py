"""Opens the window on the saved game, and closes it with the game saved."""

import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from sweeper.base.errors import SweeperError
from sweeper.devices.display import Display, start_video
from sweeper.draw import art
from sweeper.draw.canvas import BODY, TITLE
from sweeper.draw.layout import MIN_WINDOW
from sweeper.play.lifecycle import (
    StartOptions,
    check_saved,
    leave_on_signals,
    open_session,
    read_settings_file,
)
from sweeper.play.session import PauseCause, Session
from sweeper.settings.themes import LIGHT
from sweeper.store.lock import AlreadyRunningError
from sweeper.store.store import Store
from sweeper.window.app import App

REFUSAL_SECONDS = 4


def play(start: StartOptions | None) -> int:
    start = start or StartOptions()
    start_video()
    try:
        session = open_session(start, PauseCause.BLUR)
    except SweeperError as error:
        if start.replay and isinstance(error, AlreadyRunningError):
            return _only_watch(start)
        print(f"sweeper: {error}", file=sys.stderr, flush=True)
        _show_refusal(str(error))
        return 1
    _run(session, start)
    check_saved(session)
    return 0


def _only_watch(start: StartOptions) -> int:
    """The running copy has the store, and watching needs none."""
    with TemporaryDirectory() as scratch:
        _run(Session(Store(Path(scratch)), read_settings_file()), start, only_watching=True)
    return 0


def _run(session: Session, start: StartOptions, only_watching: bool = False) -> None:
    with closing(session):
        if start.fullscreen is not None:
            session.remember(fullscreen=start.fullscreen)
        resume_state = session.resume_state
        size = (
            (resume_state.window_width, resume_state.window_height)
            if resume_state.window_width
            else None
        )
        app = App(session, Display(size, resume_state.fullscreen))
        if start.replay or start.board:
            from sweeper.scenes import exchange

            if start.replay:
                exchange.watch(app, start.replay)
            if start.board:
                exchange.offer_board(app, start.board)
        app.only_watching = only_watching
        leave_on_signals(app.leave)
        app.run()
        app.display.window.hide()  # closing the store may wait for the disk


def _show_refusal(message: str) -> None:
    """A packaged game has no console, so the reason is shown in a window too."""
    display = Display(MIN_WINDOW)
    display.set_title(message)
    dismissals = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
    deadline = time.monotonic() + REFUSAL_SECONDS + len(message) / 60
    while time.monotonic() < deadline and not pygame.event.get(dismissals):
        canvas = display.canvas(LIGHT)
        canvas.surface.fill(LIGHT.window)
        x, y = canvas.bounds.center
        canvas.image(art.sprite("icon", canvas.px(72)), (x, y - 84))
        canvas.text("Sweeper cannot start", TITLE, LIGHT.text, (x, y - 16), "center")
        for index, line in enumerate(canvas.wrapped(message, BODY, canvas.bounds.w - 80)):
            canvas.text(line, BODY, LIGHT.text, (x, y + 18 + index * 21), "center")
        display.window.flip()
        time.sleep(0.05)
