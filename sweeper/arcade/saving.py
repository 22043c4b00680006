"""A run as the lines of its journal, and the choice of the run to go on with.

| A line may hold | Which is |
| --- | --- |
| `relaxed` | the kind of run, which can change until the first move |
| `layout` | the next stage's level, mines, first cell and untold cells |
| `move` | an action, a cell and a time |
| `began_at` | the Unix milliseconds of the first move, by which a run is known |
| `ms`, `cursor`, `flag_mode` | how the player left things |
| `over` | true on the last line of a finished run |
"""

from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sweeper.arcade.layout import Layout
from sweeper.arcade.run import Run
from sweeper.base.errors import SweeperError
from sweeper.game.record import Move
from sweeper.levels import custom_level
from sweeper.rules import Action
from sweeper.store.journal import StoredJournal
from sweeper.store.lines import Line


class SavedRun(NamedTuple):
    run: Run
    began_at: int
    cursor: int
    flag_mode: bool


def latest(journal: StoredJournal, name: str, default: Any = None) -> Any:
    return next((line[name] for line in reversed(journal.lines) if name in line), default)


def stage_reached(journal: StoredJournal) -> int:
    return sum("layout" in line for line in journal.lines)


def waiting(journals: Sequence[StoredJournal], finished: Container[int]) -> list[StoredJournal]:
    """The runs in progress, each in its furthest version. A synced folder may hold several."""
    furthest = {
        latest(each, "began_at"): each
        for each in sorted(journals, key=lambda each: (latest(each, "over", 0), len(each.lines)))
    }
    return [
        journal
        for journal in journals
        if (began_at := latest(journal, "began_at"))
        and journal is furthest[began_at]
        and not (began_at in finished or latest(journal, "over"))
    ]


def read(journal: StoredJournal) -> SavedRun | None:
    """Plays a journal through. None if it holds no run, although its checksums are right."""
    with suppress(ValueError, TypeError, LookupError, SweeperError):
        first, *others = journal.lines
        run = Run.new(bool(latest(journal, "relaxed")), _layout(first))
        for line in others:
            if "layout" in line:
                run = run.on_to(_layout(line))
            if move := line.get("move"):
                run = run.play(Move(Action(move[0]), *move[1:]))[0]
            run = run.at(line.get("ms", 0))
        level = run.stage.board.level
        return SavedRun(
            run.given_up() if latest(journal, "over") else run,
            latest(journal, "began_at", 0),
            latest(journal, "cursor", level.centre) % level.area,
            bool(latest(journal, "flag_mode")),
        )
    return None


def _layout(line: Line) -> Layout:
    level, mines, start, untold = line["layout"]
    return Layout(custom_level(*level), frozenset(mines), start, frozenset(untold))
