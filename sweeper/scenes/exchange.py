"""Files in and out: opening replays and boards, and exporting."""

import os
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from sweeper import paths
from sweeper.draw.rows import Row
from sweeper.errors import SweeperError
from sweeper.formats import READERS, read_replay, write_replay
from sweeper.record import Record, local_time
from sweeper.replay import Replay
from sweeper.requests import Request
from sweeper.scenes import routes
from sweeper.scenes.menu import ListMenu, SearchMenu

if TYPE_CHECKING:
    from sweeper.app import App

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

    routes.ask(app, Request("Play this board?", begin, app.session.in_progress, yes="Play"))


def offer_export(app: "App", replay: Replay) -> None:
    rows = [Row(label, partial(_export, app, replay, each)) for each, label in _FORMATS.items()]
    app.push(ListMenu(app, "Export as", rows))


def _export(app: "App", replay: Replay, extension: str) -> None:
    record, folder = replay.record, paths.export_folder()
    when = f"-{local_time(record.started_at):%Y%m%d-%H%M%S}" if record.started_at else ""
    stem = record.level.name.replace("/", "-") + when
    names = (folder / f"{stem}{f'-{n}' * (n > 1)}{extension}" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_replay(replay, path := next(name for name in names if not os.path.lexists(name)))
    except (OSError, SweeperError) as error:
        routes.tell(app, "Cannot export", str(error))
    else:
        routes.tell(app, "Exported", str(path))


class Files(SearchMenu):
    title = "Open a replay or board"
    width = 600

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        exports = paths.export_folder()
        self.enter(app.folder or (exports if os.path.isdir(exports) else paths.home_folder()))

    def enter(self, folder: Path) -> None:
        self.folder, self.query, self.selected, self.first = folder, "", 0, 0
        self._fault = ""
        try:
            entries = [
                (not os.path.isdir(path), path) for path in folder.iterdir() if path.name[0] != "."
            ]
        except OSError as error:
            entries, self._fault = [], f"{error.strerror}: "
        self._rows = [Row("Up one folder", partial(self.enter, folder.parent), synonyms="..")]
        for is_file, path in sorted(entries, key=lambda each: (each[0], each[1].name.lower())):
            if not is_file:
                self._rows.append(Row(f"{path.name}/", partial(self.enter, path)))
            elif path.suffix.lower() in READERS:
                self._rows.append(Row(path.name, partial(self._open, path)))

    def all_rows(self) -> list[Row]:
        return self._rows

    def content_height(self) -> float:
        return 14 * Row.height  # the same in every folder

    def footer(self) -> tuple[str, bool]:
        return f"{self._fault}{self.folder}", bool(self._fault)

    def _open(self, path: Path) -> None:
        self.app.folder = self.folder
        self.close()
        open_file(self.app, path)
