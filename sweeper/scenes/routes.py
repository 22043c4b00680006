"""The commands that need the window or another scene.

Scenes are imported when first opened, which keeps them out of the time to the first frame.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from sweeper.commands import Command
from sweeper.levels import Level
from sweeper.requests import Request, notice, request_change, request_for, request_leave

if TYPE_CHECKING:
    from sweeper.app import App


def run(app: "App", command: Command) -> None:
    session = app.session
    if request := request_for(session, command):
        ask(app, request)
    match command:
        case Command.LEVEL:
            from sweeper.scenes.levels import Levels

            app.push(Levels(app))
        case Command.ACTIONS:
            from sweeper.scenes.actions import Actions

            app.push(Actions(app))
        case Command.SETTINGS:
            from sweeper.scenes.settings import SettingsScreen

            app.push(SettingsScreen(app))
        case Command.HELP:
            from sweeper.scenes.how_to_play import HowToPlay

            session.newcomer = False
            app.push(HowToPlay(app))
        case Command.STATISTICS:
            from sweeper.scenes.statistics import Statistics

            app.push(Statistics(app))
        case Command.REPLAY:
            watch_past_game(app)
        case Command.FILE:
            from sweeper.scenes.exchange import Files

            app.push(Files(app))
        case Command.FULLSCREEN:
            app.toggle_fullscreen()
        case Command.LEAVE:
            leave(app)


def leave(app: "App") -> None:
    request = request_leave(app.session, app.leave)
    if request.needs_asking and not app.only_watching:
        app.close_overlays()  # closing the window sends two events, which must ask once
    ask(app, request)


def ask(app: "App", request: Request) -> None:
    if request.needs_asking:
        from sweeper.scenes.dialog import Dialog

        app.push(
            Dialog(app, request.question, request.text, request.yes, request.grant, request.no)
        )
    else:
        request.grant()


def choose_level(app: "App", level: Level) -> None:
    ask(app, request_change(app.session, difficulty=level))


def watch_past_game(app: "App", game_id: int | None = None) -> None:
    """With no id, the last game that is over."""
    from sweeper.replay import Replay
    from sweeper.scenes.exchange import watch
    from sweeper.store.history import open_history

    session = app.session
    if game_id is None and session.figures:  # from memory, so it works while saving fails
        watch(app, Replay.of(session.record, session.figures.time_ms))
        return
    with open_history(session.store.folder) as history:
        if game_id is None and not history.any():
            session.say("No game is over yet, so there is no replay")
        else:
            watch(app, history.replay(game_id))


def open_dropped(app: "App", path: Path) -> None:
    from sweeper.scenes.exchange import open_file

    open_file(app, path)


def open_custom(app: "App") -> None:
    from sweeper.scenes.custom import Custom

    app.push(Custom(app))


def tell(app: "App", title: str, text: str) -> None:
    ask(app, notice(title, text))
