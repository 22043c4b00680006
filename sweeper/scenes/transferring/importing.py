"""An import under way, and then what came of it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pygame import FRect

from sweeper.archive.importing import Import
from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import N_, gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.speech.spoken import Spoken
from sweeper.control.starting import warn
from sweeper.draw.canvas import Canvas
from sweeper.draw.rows import Described, Primary, ProgressRow, Row
from sweeper.draw.widgets import Target
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.past_games.own_names import choose_own_names
from sweeper.scenes.scene import Host
from sweeper.store.saved import Damage
from sweeper.store.store import Store
from sweeper.words.sentences import sentence
from sweeper.words.statistics import renamed_text
from sweeper.words.store import (
    added_text,
    damaged_import_text,
    import_progress_text,
    imported_text,
    left_out_text,
    unread_games_text,
)

_MOST_LISTED = 1000  # the most bad files to list; standard error has them all


class Importing(ListScreen):
    """Closing this screen stops the import. What was stored by then stays."""

    heading = N_("Importing…")
    width = 680

    def __init__(self, host: Host, store: Store, paths: Sequence[Path]) -> None:
        super().__init__(host)
        self._store, self._paths, self._faults = store, paths, list[Row]()
        self.job = Import(paths, self._note, self.controller.clock)
        self.is_running, self._is_stopping, self._failure = True, False, ""
        self._is_due, self.selected = True, 1
        self._knows_no_name = True  # whether none of the names that were found is the player's

    def rows(self) -> list[Row]:
        job = self.job
        if self.is_running:
            share = job.files_read / job.files if job.files else 0
            top: Row = ProgressRow(import_progress_text(job), share)
            button = Primary(gettext("Stop"), None if self._is_stopping else self._stop)
        else:
            top = Described(added_text(job), "", self._failure or self._outcome())
            label = gettext("Show the games") if job.kinds else gettext("Close")
            button = Primary(label, self._show_games if job.kinds else self.close)
            if job.players:
                must_ask = self._knows_no_name or job.renamed
                choose = Primary if must_ask else Row
                ask = choose(gettext("Which names are yours?"), self._ask_for_names)
                buttons = [ask, Row(label, button.run)] if must_ask else [button, ask]
                return [top, *buttons, *self._faults]
        return [top, button, *self._faults]

    def footer(self) -> tuple[str, bool] | None:
        text = added_text(self.job) if self.is_running else left_out_text(self.job)
        return (text, False) if text else None

    def spoken(self) -> Spoken:
        spoken, top = super().spoken(), self.rows()[0]
        if self.is_running:
            return spoken._replace(after=(), focus=gettext("Stop"), on_request=[top.label])
        return spoken._replace(before=[*spoken.before, *top.spoken])

    def panel(self, canvas: Canvas) -> FRect:
        """The panel's top is fixed, so listing a bad file does not move the button away."""
        panel = super().panel(canvas)
        panel.y = min(panel.y, 40 + self.slide_offset)
        return panel

    def tips(self) -> list[Tip]:
        return [self.back_tip(gettext("stop"))] if self.is_running else super().tips()

    def targets(self, canvas: Canvas) -> list[Target]:
        """A stray click beside the panel does not stop a running import."""
        return super().targets(canvas)[: -1 if self.is_running else None]

    def work(self) -> None:
        if self._is_due and self.is_running:
            self._is_due = False
            self._store.bring_in(self.job.step, self._stepped, self._failed)

    def redraw_key(self) -> object:
        return self.is_running, self.job.files_read, self.footer()

    def _note(self, fault: FileError | Damage) -> None:
        """Notes a bad file or damage. This runs on the store's worker thread."""
        if isinstance(fault, Damage):
            reason = unread_games_text(fault)
            warn(damaged_import_text(fault))
        else:
            reason = sentence(fault.reason or "")
            warn(str(fault))
        if len(self._faults) < _MOST_LISTED:
            path = Path(str(fault.path))
            named = (each.parent for each in self._paths if path.is_relative_to(each))
            self._faults.append(Described(str(path.relative_to(next(named))), "", reason))

    def _stepped(self, _: None) -> None:
        self._is_due = True
        if self.job.done:
            self._end(gettext("Imported"))
        elif self._is_stopping or not self.host.is_open(self):
            self._end(gettext("Import stopped"))

    def _failed(self, reason: str) -> None:
        self._failure = sentence(reason)
        self._end(gettext("Cannot import"))

    def _end(self, title: str) -> None:
        self.job.close()
        self.title, self.is_running = title, False
        with suppress(SweeperError), self._store.history() as history:
            self._knows_no_name = history.own_names().isdisjoint(self.job.players)
        if not self.host.is_open(self):
            self.controller.say(f"{title}: {self._failure or imported_text(self.job)}")

    def _outcome(self) -> str:
        if not self.job.done:
            return gettext("Import it again to go on. No game is stored twice.")
        if self.job.renamed:
            return renamed_text(self.job.renamed)
        if self.job.kinds:
            return gettext("Replays are listed in the statistics, apart from games played here.")
        if self.job.added or self.job.known:
            return gettext("The backup's games are in your history.")
        return gettext("No game was found.")

    def _stop(self) -> None:
        self._is_stopping = True

    def _ask_for_names(self) -> None:
        then = self._show_games if self.job.kinds else self.close
        choose_own_names(self.host, self._store, self.job.players, then)

    def _show_games(self) -> None:
        self.host.screens.show_statistics(self.job.kinds.most_common(1)[0][0])
        self.close()
