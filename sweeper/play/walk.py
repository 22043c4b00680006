"""A hint that is shown press by press: where to look, and then each step of its proof."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.base.job import Job, Work
from sweeper.base.translation import gettext
from sweeper.play.marks import TOO_TANGLED, Mark
from sweeper.solver.proofs import THE_COUNT, Hint, Step
from sweeper.words import hints as words
from sweeper.words.sentences import labelled, paragraph, series

_MOST_MARKS = 300  # the count of mines may settle thousands of cells at once


class Passage(NamedTuple):
    """One step, as its sentence and what it shows on the board."""

    text: str
    style: int | None = None  # which colour and shape it has; None for that of a conclusion
    letter: str = ""
    number: int | None = None  # the cell that speaks
    cells: tuple[int, ...] = ()  # to shade
    label: str = ""
    short_label: str = ""
    is_spent: bool = False  # only its letter is left on the board


class Note(NamedTuple):
    """What the card beside the board says. The last passage is the latest."""

    title: str
    progress: str
    passages: tuple[Passage, ...]

    @property
    def line(self) -> str:
        """For where there is room for little."""
        heading = series((self.title, self.progress))
        text = self.passages[-1].text
        return labelled(heading, text) if heading else text


class Walk:
    """One hint on one board, from the first press until it is hidden."""

    def __init__(self, find: Callable[[], Work[Hint]], looks_first: bool = False) -> None:
        """If it `looks_first`, the player gets a chance to work the steps out alone."""
        self.hint: Hint | None = None
        self.gave_up = False
        self._job = Job(find())
        self._shown, self._is_in_play = 0 if looks_first else 1, looks_first

    @property
    def thinking(self) -> bool:
        return not self._job.done

    @property
    def shown(self) -> int:
        """How many steps. A guess has nothing to look at, so it is explained at once."""
        if self.hint is None:
            return 0
        return 1 if self.hint.guess else min(self._shown, self.hint.length)

    @property
    def is_at_its_end(self) -> bool:
        return self.gave_up or (self.hint is not None and self.shown == self.hint.length)

    def go_on(self) -> "Walk | None":
        """None where that hides it."""
        if self.is_at_its_end:
            return None
        self._shown += 1
        return self

    def advance(self) -> None:
        """One slice of the search."""
        try:
            self._job.advance()
        except TimeoutError:
            self._job.done = self.gave_up = True
        self.hint = self._job.result

    @property
    def marks(self) -> dict[int, Mark]:
        if (hint := self.hint) is None:
            return {}
        if hint.guess:
            return {hint.cell: Mark.GUESS}
        marks = dict.fromkeys(hint.unflagged_mines, Mark.MINE)
        if not self.shown or hint.steps[self.shown - 1].clue is None:
            marks |= dict.fromkeys(hint.numbers, Mark.LOOK)
        settled = hint.settled(self.shown)
        # The hint's own cell comes last, so that a board that scrolls ends up showing it.
        for cell in sorted(settled, key=lambda cell: cell == hint.cell)[-_MOST_MARKS:]:
            marks[cell] = Mark.MINE if settled[cell] else Mark.SAFE
        return marks

    @property
    def note(self) -> Note:
        if (hint := self.hint) is None:
            text = gettext(TOO_TANGLED) if self.gave_up else gettext("Thinking…")
            return Note("", "", (Passage(text),))
        if not self.shown:
            return Note(words.hint_title(hint), "", (Passage(words.where_to_look(hint)),))
        progress = gettext("{step} of {steps}", step=self.shown, steps=hint.length)
        # A row is proved in two halves, and the second needs nothing of the first.
        first = max((i + 1 for i in range(self.shown - 1) if i not in hint.groups), default=0)
        passages = tuple(
            _passage(hint, index)._replace(is_spent=hint.is_spent(index, self.shown))
            for index in range(first, self.shown)
        )
        if self._is_in_play and self.is_at_its_end:
            text = paragraph([passages[-1].text, words.what_to_do(hint)])
            passages = (*passages[:-1], passages[-1]._replace(text=text))
        return Note(words.hint_title(hint), progress if hint.length > 1 else "", passages)

    @property
    def cells_in_view(self) -> list[int]:
        """Those of the latest step, which a board that scrolls should show."""
        if not (self.hint and self.hint.steps and self.shown):
            return []
        step = self.hint.steps[self.shown - 1]
        cells, number = step.cells if self.shown - 1 in self.hint.groups else (), _number_of(step)
        return [*cells] if number is None else [*cells, number]

    @property
    def next_word(self) -> str:
        """What the next press does, for the hint line."""
        if self.is_at_its_end:
            return gettext("hide")
        return gettext("next step") if self.shown else gettext("explain")


def _number_of(step: Step) -> int | None:
    return step.clue.cell if step.clue and step.clue.cell != THE_COUNT else None


def _passage(hint: Hint, index: int) -> Passage:
    text = words.step_text(hint, index)
    if hint.guess:
        return Passage(text)
    step = hint.steps[index]
    number = _number_of(step)
    if index not in hint.groups:
        return Passage(text, number=number)
    labels = words.group_label(step), words.short_group_label(step)
    style, letter = hint.groups.index(index), words.group_letter(hint, index)
    return Passage(text, style, letter, number, step.cells, *labels)
