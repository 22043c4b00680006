"""A hint that is shown press by press: where to look, and then each step of its proof."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sweeper.base.job import Job, Work
from sweeper.base.translation import gettext
from sweeper.control.marks import TOO_TANGLED, Mark
from sweeper.solver.proofs import THE_COUNT, Hint, ProofStep, Rule
from sweeper.words import hints as words
from sweeper.words.sentences import paragraph

_MOST_MARKS = 300  # the count of mines may settle thousands of cells at once
_WITHOUT_A_NUMBER = (Rule.SUPPOSE, Rule.NO_LAYOUT)


class Passage(NamedTuple):
    """One step, as its sentence and what it shows on the board."""

    text: str
    style: int | None = None  # picks the colour and shape; None for a conclusion
    letter: str = ""
    number: int | None = None  # the cell whose number the step reasons from
    cells: tuple[int, ...] = ()  # the cells to shade
    label: str = ""
    short_label: str = ""
    is_spent: bool = False  # the group is no longer needed, so only its letter stays on the board
    is_supposed: bool = False  # the step rests on a supposition, so it may be false


class Note(NamedTuple):
    """What the card beside the board says. The last passage is the latest."""

    title: str
    progress: str
    passages: tuple[Passage, ...]

    @property
    def heading(self) -> str:
        """The title and progress, joined by a dot because the title may end in a question mark."""
        return " · ".join(filter(None, (self.title, self.progress)))

    @property
    def line(self) -> str:
        """The heading and the latest passage on one line, for where there is no room for a card."""
        return " · ".join(filter(None, (self.heading, self.passages[-1].text)))


class HintSteps:
    """One hint on one board, or several in turn, from the first press until it is hidden."""

    def __init__(
        self, find: Callable[[], Work[Hint | Sequence[Hint]]], looks_first: bool = False
    ) -> None:
        """With `looks_first`, the first press only says where to look, so the player can try.

        Without it, the steps explain an answer whose cell is marked from the start.
        """
        self.hint: Hint | None = None
        self.gave_up = False
        self._job = Job(find())
        self._later: list[Hint] = []
        self._shown, self._is_in_play = 0 if looks_first else 1, looks_first

    @property
    def thinking(self) -> bool:
        return not self._job.done

    @property
    def shown(self) -> int:
        """How many steps are shown. A guess has no numbers to look at, so it shows at once."""
        if self.hint is None:
            return 0
        return 1 if self.hint.guess else min(self._shown, self.hint.length)

    @property
    def is_at_its_end(self) -> bool:
        return self.gave_up or (self._is_proved and not self._later)

    @property
    def _is_proved(self) -> bool:
        return self.hint is not None and self.shown == self.hint.length

    def go_on(self) -> "HintSteps | None":
        """Moves on to the next step. Returns None after the last, which hides the hint."""
        if self.is_at_its_end:
            return None
        if self._is_proved:
            self.hint, self._shown = self._later.pop(0), 0
        self._shown += 1
        return self

    def advance(self) -> None:
        """Runs one slice of the search for the hint."""
        try:
            self._job.advance()
        except TimeoutError:
            self._job.done = self.gave_up = True
        if found := self._job.result:
            self.hint, *self._later = [found] if isinstance(found, Hint) else found

    @property
    def marks(self) -> dict[int, Mark]:
        if (hint := self.hint) is None:
            return {}
        if hint.guess:
            return {hint.cell: Mark.GUESS}
        marks = dict.fromkeys(hint.unflagged_mines, Mark.MINE)
        if not self.shown or hint.steps[self.shown - 1].rule in _WITHOUT_A_NUMBER:
            marks |= dict.fromkeys(hint.numbers, Mark.LOOK)
        settled = hint.settled(self.shown)
        if not self._is_in_play:
            settled[hint.cell] = hint.is_mine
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
        # Steps up to the last finished conclusion are dropped, because no later step needs them.
        # That includes the steps under a supposition that has failed.
        first = max((i + 1 for i in range(self.shown - 1) if i not in hint.groups), default=0)
        passages = tuple(_passage(hint, index, self.shown) for index in range(first, self.shown))
        if self._is_proved and (self._is_in_play or self._later):
            next_keys = gettext("Next comes a cell that was safe.") if self._later else ""
            text = paragraph([passages[-1].text, next_keys or words.what_to_do(hint)])
            passages = (*passages[:-1], passages[-1]._replace(text=text))
        return Note(words.hint_title(hint), progress if hint.length > 1 else "", passages)

    @property
    def cells_in_view(self) -> list[int]:
        """The cells of the latest step, which a board that scrolls should bring into sight."""
        if not (self.hint and self.hint.steps and self.shown):
            return []
        step = self.hint.steps[self.shown - 1]
        cells, number = step.cells if self.shown - 1 in self.hint.groups else (), _number_of(step)
        return [*cells] if number is None else [*cells, number]

    @property
    def next_word(self) -> str:
        """What the next press does, for the line of keys."""
        if self.is_at_its_end:
            return gettext("hide")
        return gettext("next step") if self.shown else gettext("show why")


def _number_of(step: ProofStep) -> int | None:
    return step.clue.cell if step.clue and step.clue.cell != THE_COUNT else None


def _passage(hint: Hint, index: int, shown: int) -> Passage:
    text = words.step_text(hint, index)
    if hint.guess:
        return Passage(text)
    step = hint.steps[index]
    number = _number_of(step)
    if step.rule is Rule.REFUTED:  # it names the supposed cell, which keeps only its letter
        return Passage(text, 0, words.group_letter(hint, 0), cells=step.cells, is_spent=True)
    if index not in hint.groups:
        return Passage(text, number=number)
    labels = words.group_labels(hint, index)
    style, letter = hint.groups.index(index), words.group_letter(hint, index)
    is_spent, is_supposed = hint.is_spent(index, shown), hint.is_supposed(index)
    return Passage(text, style, letter, number, step.cells, *labels, is_spent, is_supposed)
