"""What a screen has to say to a player who listens. It tells no more than the picture does."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from sweeper.base.translation import N_, gettext
from sweeper.levels import Level
from sweeper.play.coach import ShownOdds
from sweeper.play.hint_steps import HintSteps, Note
from sweeper.play.marks import Mark
from sweeper.rules import OPENABLE
from sweeper.words.cells import around_texts, cell_name, listed, place_text, placed
from sweeper.words.numbers import percent

_MARKS = {
    Mark.LOOK: N_("Marked numbers: {cells}"),
    Mark.MINE: N_("Marked as mines: {cells}"),
    Mark.SAFE: N_("Marked as safe: {cells}"),
    Mark.GUESS: N_("Best guess: {cells}"),
}
_MARKED_CELL = {
    Mark.MINE: N_("{cell}, marked as a mine"),
    Mark.SAFE: N_("{cell}, marked as safe"),
    Mark.GUESS: N_("{cell}, the best guess"),
}


class SpokenBoard(NamedTuple):
    level: Level
    view: bytes
    cursor: int
    marks: Mapping[int, Mark] = MappingProxyType({})
    odds: ShownOdds | None = None

    def at_the_cursor(self) -> str:
        return placed(self._name(self.cursor), self.level, self.cursor)

    def around_the_cursor(self) -> list[str]:
        names = {near: self._name(near) for near in self.level.neighbours[self.cursor]}
        return around_texts(self.level, self.view, self.cursor, names)

    def mark_lines(self) -> list[str]:
        marked = {kind: [c for c, mark in self.marks.items() if mark is kind] for kind in _MARKS}
        return [
            gettext(_MARKS[kind], cells=self._list(cells, kind is Mark.LOOK))
            for kind, cells in marked.items()
            if cells
        ]

    def note_lines(self, note: Note) -> list[str]:
        """Each step of a proof comes between the places of its number and of its group."""
        lines = [note.heading]
        for passage in note.passages:
            parts = [passage.text]
            if passage.number is not None:
                parts.insert(0, self._list([passage.number], True) + ".")
            if passage.cells:
                cells = self._list(passage.cells, False)
                parts.append(gettext("Group {group}: {cells}", group=passage.letter, cells=cells))
            lines.append(" ".join(parts))
        return lines

    def hint_lines(self, hint_steps: HintSteps | None) -> list[str]:
        return [*(self.note_lines(hint_steps.note) if hint_steps else ()), *self.mark_lines()]

    def _name(self, cell: int) -> str:
        name, odds = cell_name(self.view[cell]), self.odds
        if (mark := self.marks.get(cell)) in _MARKED_CELL and mark:
            name = gettext(_MARKED_CELL[mark], cell=name)
        risk = odds.on_the_edge.get(cell, odds.elsewhere) if odds else None
        if risk is None or self.view[cell] not in OPENABLE:
            return name
        return gettext("{cell}, {risk} risk", cell=name, risk=percent(risk))

    def _list(self, cells: Sequence[int], with_names: bool) -> str:
        level, cells = self.level, sorted(cells, key=lambda c: self.level.distance(c, self.cursor))
        if with_names:
            return listed([placed(cell_name(self.view[cell]), level, cell) for cell in cells])
        return listed([place_text(level, cell) for cell in cells])


class Spoken(NamedTuple):
    """Each line is said when it is new: first those `before`, then the focus, then the rest."""

    before: Sequence[str] = ()
    focus: str = ""  # the cell, row or button that keys act on
    after: Sequence[str] = ()
    on_request: Sequence[str] = ()  # what changes too often to be said each time, like the clock
    board: SpokenBoard | None = None
    topic: object = None  # when it changes, as for a new game, all is said again
    on_change: Sequence[str] = ()  # switches that are mostly off, and so not said at first
    is_pending: bool = False  # more is about to come, which would cut this off
    way_on: Sequence[str] = ()  # the keys that go on from here, said after any such line
    alerts: Sequence[str] = ()  # said once, first, whichever screens they outlast


def flag_mode_text(is_on: bool) -> str:
    return gettext("Flag mode is on") if is_on else gettext("Flag mode is off")
