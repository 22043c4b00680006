"""Files in and out: replays, boards and backups."""

import os
from datetime import date
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from sweeper.base import paths
from sweeper.base.errors import SweeperError
from sweeper.draw.rows import Row
from sweeper.formats import READERS, read_replay, write_replay
from sweeper.game.record import Record, local_time
from sweeper.game.replay import Replay
from sweeper.play.prompts import Prompt
from sweeper.scenes import routes
from sweeper.scenes.dialog import Waiting
from sweeper.scenes.files import Files
from sweeper.scenes.menu import ListMenu
from sweeper.store.saved import BackedUp, Imported
from sweeper.words.store import backed_up_text, damaged_file_text, imported_text

if TYPE_CHECKING:
    from sweeper.window.app import App

BACKUP_EXTENSIONS = (".db",)
_FORMATS = {".evf": "EVF replay", ".rawvf": "RAWVF replay, as text", ".mbf": "MBF, the board alone"}


def watch(app: "App", replay: Replay) -> None:
    from sweeper.scenes.replay import ReplayScreen

    app.push(ReplayScreen(app, replay))


def open_file(app: "App", path: Path) -> None:
    try:
        replay = read_replay(path)
    except SweeperError as error:
        routes.tell(app, "Cannot open this file", str(error).replace(str(path), path.name))
        return
    if replay.record.moves:
        below = app.scenes[1:]
        watch(app, replay)
        for scene in below:  # afterwards, so that the clock never runs in between
            app.close(scene)
    else:
        play_board(app, replay)


def play_board(app: "App", replay: Replay, moves: int = 0) -> None:
    try:
        if app.only_watching:
            raise SweeperError("another copy of Sweeper is running; open the file there")
        offer_board(app, replay.to_practise(moves))
    except SweeperError as error:
        routes.tell(app, "Cannot play this board", str(error))


def offer_board(app: "App", record: Record) -> None:
    def begin() -> None:
        app.session.begin(record)
        app.close_overlays()

    routes.ask(app, Prompt("Play this board?", begin, app.session.in_progress, yes="Play"))


def offer_export(app: "App", replay: Replay) -> None:
    rows = [Row(label, partial(_export, app, replay, each)) for each, label in _FORMATS.items()]
    app.push(ListMenu(app, "Export as", rows))


def _export(app: "App", replay: Replay, extension: str) -> None:
    record = replay.record
    when = f"-{local_time(record.started_at):%Y%m%d-%H%M%S}" if record.started_at else ""
    try:
        path = _unused_path(record.level.name.replace("/", "-") + when, extension)
        write_replay(replay, path)
    except SweeperError as error:
        routes.tell(app, "Cannot export", str(error))
    else:
        routes.tell(app, "Exported", str(path))


def _unused_path(stem: str, extension: str) -> Path:
    folder = paths.export_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SweeperError(f"{folder}: {error.strerror}") from None
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / (each + extension)))


def back_up(app: "App") -> None:
    def done(backup: BackedUp) -> None:
        damage = [damaged_file_text(backup.damage)] if backup.damage else []
        waiting.finish("Backed up", " ".join([*damage, backed_up_text(backup)]))

    target = _unused_path(f"sweeper-backup-{date.today()}", BACKUP_EXTENSIONS[0])
    app.push(waiting := Waiting(app, "Backing up…"))
    app.session.store.back_up(target, done, partial(waiting.finish, "Cannot back up"))


def offer_import(app: "App", path: Path) -> None:
    text = f"The games in {path.name} will be added to your history."
    routes.ask(app, Prompt("Import?", partial(_import, app, path), True, text, "Import", "Cancel"))


def _import(app: "App", path: Path) -> None:
    def done(imported: Imported) -> None:
        damage = [damaged_file_text(imported.damage)] if imported.damage else []
        waiting.finish("Imported", " ".join([imported_text(imported), *damage]))

    app.push(waiting := Waiting(app, "Importing…"))
    app.session.store.import_from(path, done, partial(waiting.finish, "Cannot import"))


def pick_replay(app: "App") -> None:
    app.push(Files(app, "Open a replay or board", READERS, partial(open_file, app)))


def pick_backup(app: "App") -> None:
    app.push(Files(app, "Import games from", BACKUP_EXTENSIONS, partial(_import, app)))
