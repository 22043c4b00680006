"""The commands that need the window or another scene.

Scenes are imported when first opened, which keeps them out of the time to the first frame.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from sweeper.levels import Level
from sweeper.play.prompts import Prompt, notice, request_change, request_for, request_leave
from sweeper.settings.commands import Command

if TYPE_CHECKING:
    from sweeper.window.app import App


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
            watch_last_game(app)
        case Command.FILE:
            from sweeper.scenes.exchange import pick_replay

            pick_replay(app)
        case Command.BACK_UP:
            from sweeper.scenes.exchange import back_up

            back_up(app)
        case Command.IMPORT:
            from sweeper.scenes.exchange import pick_backup

            pick_backup(app)
        case Command.FULLSCREEN:
            app.toggle_fullscreen()
        case Command.LEAVE:
            leave(app)


def leave(app: "App") -> None:
    request = request_leave(app.session, app.leave)
    if request.needs_asking and not app.only_watching:
        app.close_overlays()  # closing the window sends two events, which must ask once
    ask(app, request)


def ask(app: "App", request: Prompt) -> None:
    if request.needs_asking:
        from sweeper.scenes.dialog import Dialog

        app.push(
            Dialog(app, request.question, request.text, request.yes, request.grant, request.no)
        )
    else:
        request.grant()


def choose_level(app: "App", level: Level) -> None:
    ask(app, request_change(app.session, difficulty=level))


def watch_last_game(app: "App") -> None:
    from sweeper.game.replay import Replay
    from sweeper.scenes.exchange import watch

    session, unfiled = app.session, app.session.store.last_unfiled()
    if session.figures:  # from memory, so it works while saving fails
        watch(app, Replay.of(session.record, session.figures.time_ms))
    elif unfiled and unfiled.ending:
        watch(app, Replay.of(unfiled.record, unfiled.ending.figures.time_ms))
    else:
        with session.store.history() as history:
            if key := history.last():
                watch(app, history.replay(key))
            else:
                session.say("No game is over yet, so there is no replay")


def open_dropped(app: "App", path: Path) -> None:
    from sweeper.scenes import exchange

    if path.suffix.lower() in exchange.BACKUP_EXTENSIONS and not app.only_watching:
        exchange.offer_import(app, path)
    else:
        exchange.open_file(app, path)


def open_custom(app: "App") -> None:
    from sweeper.scenes.custom import Custom

    app.push(Custom(app))


def tell(app: "App", title: str, text: str) -> None:
    ask(app, notice(title, text))
