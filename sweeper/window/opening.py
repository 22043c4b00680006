"""What becomes of a file that is picked, dropped or named at the start, and of pasted text."""

import os
from collections.abc import Callable, Container
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sweeper import formats
from sweeper.arcade import codes
from sweeper.archive.finding import files_in
from sweeper.base.errors import SweeperError
from sweeper.base.fence import Fence
from sweeper.base.translation import fill, gettext, ngettext
from sweeper.control.prompts import Prompt
from sweeper.draw.rows import Row
from sweeper.formats import Content, ReplaySet, links, positions
from sweeper.game.playhead import Playhead
from sweeper.game.replay import Replay
from sweeper.scenes.parts.background import in_background
from sweeper.scenes.parts.search_list import FixedSearchList
from sweeper.scenes.reviewing.position import PositionScreen
from sweeper.scenes.reviewing.review_screen import ReviewScreen
from sweeper.scenes.scene import Host, Scene
from sweeper.scenes.transferring.file_picker import FilePicker, LastPick
from sweeper.solver.review import Review
from sweeper.store.store import Store
from sweeper.store.transfer import BACKUP_EXTENSION
from sweeper.window.look import Look
from sweeper.words.sentences import sentence

if TYPE_CHECKING:
    from sweeper.scenes.transferring.importing import Importing

_SKIN_EXTENSION = ".bmp"


class FileOpener:
    def __init__(self, host: Host, store: Store | None, look: Look) -> None:
        self._host, self._controller, self._store = host, host.controller, store
        self._last_opened, self._last_imported = LastPick(), LastPick()
        self._look, self._last_skin = look, LastPick()
        self._importing: Importing | None = None
        self._fence: Fence | None = None
        self._may_show_host_files = False

    def keep_inside(self, fence: Fence) -> None:
        """Limits files to `fence` for good, and closes screens that may show other files."""
        if self._may_show_host_files:
            self._host.close_overlays()
        self._fence, self._last_opened, self._last_imported = fence, LastPick(), LastPick()
        self._last_skin = LastPick()

    def pick_to_open(self) -> None:
        self._pick(gettext("Open a file"), self._last_opened, formats.EXTENSIONS, self.open)

    def pick_to_import(self) -> None:
        title, extensions = gettext("Import games from"), (*formats.REPLAYS, BACKUP_EXTENSION)
        self._pick(title, self._last_imported, extensions, self._import, takes_folders=True)

    def pick_a_skin(self) -> None:
        """Opens the picker in the folder of the skin in use, where the others are likely to be."""
        worn = self._look.skin_path
        if worn and not self._fence and os.path.isdir(worn.parent):
            self._last_skin.folder = worn.parent
        self._pick(gettext("Choose a skin"), self._last_skin, [_SKIN_EXTENSION], self._wear)

    def _wear(self, path: Path) -> None:
        if self._may_read(path):
            self._look.wear(path)

    def _pick(
        self,
        title: str,
        last: LastPick,
        extensions: Container[str],
        pick: Callable[[Path], object],
        takes_folders: bool = False,
    ) -> None:
        self._may_show_host_files = True
        files = FilePicker(self._host, title, last, extensions, pick, takes_folders, self._fence)
        self._host.push(files)

    def take_drop(self, paths: list[Path]) -> None:
        """Opens one dropped file. Several files, a folder or a backup are imported after asking."""
        if self._must_wait_for_an_import() or not self._may_read(*paths):
            return
        first, *others = paths
        if not (others or os.path.isdir(first) or first.suffix.lower() == BACKUP_EXTENSION):
            self.open(first)
            return
        text = (
            ngettext(
                "The games in {name} and {count:,} other file will be added to your history.",
                "The games in {name} and {count:,} other files will be added to your history.",
                len(others),
            )
            if others
            else gettext("The games in {name} will be added to your history.")
        )
        text, grant = fill(text, name=first.name, count=len(others)), partial(self._import, *paths)
        self._controller.ask(
            Prompt(gettext("Import?"), text, gettext("Import"), gettext("Cancel"), grant)
        )

    def open(self, path: Path) -> None:
        if not self._may_read(path):
            return
        if path.suffix.lower() == _SKIN_EXTENSION:
            self._look.wear(path)
            return
        read, show = partial(formats.read_content, path), partial(self.show, path=path)
        in_background(self._host, read, show, gettext("Cannot open this file"))

    def show(self, content: Content, path: Path | None = None) -> None:
        """Shows what was read. Given its `path`, a replay or a set can be imported from there."""
        keep = partial(self._import, path) if path and self._store else None
        if isinstance(content, positions.PositionView):
            self._show_alone(PositionScreen(self._host, content))
        elif isinstance(content, ReplaySet):
            self._show_alone(self._set_menu(content, keep))
        elif content.record.moves:
            self._review(lambda: content, self._show_alone, keep)
        else:
            self._host.screens.play_board(content)

    def watch(
        self,
        load: Callable[[], Replay],
        at_the_loss: bool = False,
        example: tuple[int, str] | None = None,
    ) -> None:
        def show(screen: ReviewScreen) -> None:
            if example:
                screen.play_up_to(*example)
            if at_the_loss:
                # The panels would bury the proof, so only a player who asked for them gets them.
                screen.shows_figures = screen.session.settings.always_figures
                screen.scrub(1)
                screen.explain()
            self._host.push(screen)

        self._review(load, show, None)

    def take_text(self, pasted: Callable[[], str]) -> None:
        if self._must_wait_for_an_import():
            return
        try:
            text = pasted()[: positions.MAX_BYTES].removeprefix("\N{BOM}")
            if self._takes_a_code(text):
                return
            if (board := links.read(text)) or positions.resembles(text):
                self.show(board or positions.read(text))
                return
            reason = gettext(
                "The clipboard holds no board. You can paste a board link from Sweeper, "
                "LlamaSweeper or the ZiNi calculator, or a position in the text of a .mine file. "
                "A friend's result from Arcade plays that run."
            )
        except SweeperError as error:
            reason = gettext(
                "The clipboard holds no board link or position: {reason}.", reason=error
            )
        self._controller.tell(gettext("Cannot paste this"), reason)

    def _takes_a_code(self, text: str) -> bool:
        """Plays the run whose code is in the text, or says why not. False if there is no code."""
        try:
            wanted = codes.read(text)
            if not self._store:
                raise SweeperError(gettext("another copy of Sweeper is running; paste it there"))
        except codes.NoCodeError:
            return False
        except SweeperError as error:
            if links.read(text):  # a link's letters may spell the mark by chance
                return False
            self._controller.tell(gettext("Cannot play this run"), f"{sentence(str(error))}.")
        else:
            self._host.screens.play_run(wanted)
        return True

    def _may_read(self, *paths: Path) -> bool:
        """Whether the paths are inside the fence. If not, the player is told so."""
        self._may_show_host_files = True
        if self._fence and not all(map(self._fence.holds, paths)):
            text = gettext("While the game is served as a page, only its exports can be opened.")
            self._controller.tell(gettext("Cannot open this file"), text)
            return False
        return True

    def _must_wait_for_an_import(self) -> bool:
        """Whether an import is running, which another screen would end. Tells the player if so."""
        if is_running := bool(self._importing and self._importing.is_running):
            text = gettext("Wait until it is done, or stop it, and then try this again.")
            self._controller.tell(gettext("An import is under way"), text)
        return is_running

    def _review(
        self,
        load: Callable[[], Replay],
        show: Callable[[ReviewScreen], object],
        keep: Callable[[], object] | None,
    ) -> None:
        in_background(
            self._host,
            lambda: Review(Playhead(load())),
            lambda review: show(ReviewScreen(self._host, review, keep)),
            gettext("Cannot open this replay"),
        )

    def _set_menu(self, replays: ReplaySet, keep: Callable[[], object] | None) -> Scene:
        rows = [Row(gettext("Add them all to the imported games"), keep)] if keep else []
        rows += [
            Row(f"{number}. {source.member}", partial(self.watch, source.read))
            for number, source in enumerate(replays.sources, 1)
        ]
        warning = sentence(replays.fault.reason or "") if replays.fault else ""
        return FixedSearchList(self._host, replays.sources[0].path.name, rows, warning)

    def _show_alone(self, scene: Scene) -> None:
        self._host.push(scene)
        self._host.close_overlays(but_the_top=True)  # only now, or the clock would run in between

    def _import(self, *paths: Path) -> None:
        from sweeper.scenes.transferring.importing import (
            Importing,  # few openings of a file need it
        )

        if not self._may_read(*paths):
            return
        if fence := self._fence:
            paths = tuple(each for path in paths for each in _without_links_out(path, fence))
        if self._store:
            self._importing = Importing(self._host, self._store, paths)
            self._host.push(self._importing)
        else:
            reason = gettext("another copy of Sweeper is running; open the file there")
            self._controller.tell(gettext("Cannot import"), reason)


def _without_links_out(path: Path, fence: Fence) -> list[Path]:
    """The paths to import: `path` itself, or its other replays if some link out of the fence."""
    replays = [each for each in files_in(path) if isinstance(each, Path)]
    inside = list(filter(fence.holds, replays))
    return [path] if inside == replays else inside
