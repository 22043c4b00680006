"""Opens the window on the saved game, and closes it with the game saved."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from sweeper.control.controller import Controller
from sweeper.control.lifecycle import check_saved, leave_on_signals, open_saved_game
from sweeper.control.pauses import PauseCause
from sweeper.control.starting import StartOptions, read_settings_file
from sweeper.devices.display import Display
from sweeper.store.lock import AlreadyRunningError
from sweeper.window.app import App


@contextmanager
def shown_window(start: StartOptions | None) -> Iterator[App]:
    """Gives the app with its first frame on show, for the caller to run."""
    start, only_watching = start or StartOptions(), False
    try:
        controller = open_saved_game(start, PauseCause.BLUR, _upgrade_window)
    except AlreadyRunningError:
        if not start.content:
            raise
        # The running copy holds the store, and watching a replay needs none.
        controller, only_watching = Controller(read_settings_file(), None), True
    with closing(controller):
        app = _app_for(controller, start, only_watching)
        leave_on_signals(app.leave)
        try:
            app.show_first_frame()
            yield app
        finally:
            app.display.window.hide()  # closing the store may wait for the disk
    if not only_watching:
        check_saved(controller)


def _upgrade_window() -> AbstractContextManager[Callable[[float], object]]:
    from sweeper.window.upgrading import upgrade_window  # an ordinary start never loads it

    return upgrade_window()


def _app_for(controller: Controller, start: StartOptions, only_watching: bool) -> App:
    if start.fullscreen is not None:
        controller.saver.save(fullscreen=start.fullscreen)
    state = controller.saver.state
    size = (state.window_width, state.window_height) if state.window_width else None
    display = Display(size, state.fullscreen, state.maximised, state.monitor)
    app = App(controller, display, only_watching)
    if start.content:
        app.screens.files.show(start.content, start.path)
    if start.board:
        controller.offer_board(start.board, app.close_overlays)
    if state.in_arcade or state.in_duel:  # the screen that opens says so again
        controller.saver.save(in_arcade=False, in_duel=False)
    if start.arcade or (state.in_arcade and start.is_plain):
        app.screens.play_run(start.run)
    elif start.duel or (state.in_duel and start.is_plain):
        app.screens.open_duel(start.duel, as_it_was_left=True)
    return app
