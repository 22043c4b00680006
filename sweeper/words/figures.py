"""The figures of one game."""

from typing import TYPE_CHECKING, NamedTuple

from sweeper.base.translation import N_, gettext, ngettext
from sweeper.game.figures import Figures
from sweeper.words.numbers import NO_VALUE, count_text, ratio_text, seconds_text

if TYPE_CHECKING:  # not imported at run time, to keep the start fast
    from sweeper.game.measures import Measures


def bbbv_text(figures: Figures) -> str:
    whole = figures.bbbv_solved == figures.bbbv
    return str(figures.bbbv) if whole else f"{figures.bbbv_solved}/{figures.bbbv}"


def figures_text(figures: Figures) -> str:
    parts = (
        seconds_text(figures.time_ms),
        gettext("3BV {figure}", figure=bbbv_text(figures)),
        gettext("{figure} 3BV/s", figure=ratio_text(figures.speed)),
        ngettext("{count} click", "{count} clicks", figures.clicks, count=figures.clicks),
        gettext("IOE {figure}", figure=ratio_text(figures.efficiency)),
    )
    return " · ".join(parts)


class Explained(NamedTuple):
    name: str
    value: str
    meaning: str


_MEANINGS = {
    N_("Time"): N_("From the first open to the end."),
    N_("3BV"): N_(
        "The fewest clicks that clear this board with no chord. A loss shows solved/all."
    ),
    N_("3BV/s"): N_("Speed: solved 3BV each second. It compares easy boards with hard ones."),
    N_("IOE"): N_("Efficiency: solved 3BV for each click. At 1.00 no click is wasted."),
    N_("Left clicks"): N_("Those that open, also if they changed nothing."),
    N_("Right clicks"): N_("Those that flag, also if they changed nothing."),
    N_("Chords"): N_("Those that open around a number, also if they changed nothing."),
    N_("Estimated time"): N_("What the whole board would take at this speed."),
    N_("STNB"): N_("A score of time and 3BV that compares the three competition levels."),
    N_("ZiNi"): N_("An estimate of the fewest clicks for this board, with flags and chords."),
    N_("Path"): N_("How far the pointer moved on the board, at 16 pixels to a cell."),
    N_("Correctness"): N_("The share of clicks that opened a safe cell or flagged a new mine."),
    N_("Throughput"): N_("Solved 3BV for each click that opened a safe cell or flagged a mine."),
}


def headline_figures(figures: Figures) -> dict[str, str]:
    return {
        gettext("3BV"): bbbv_text(figures),
        gettext("3BV/s"): ratio_text(figures.speed),
        gettext("IOE"): ratio_text(figures.efficiency),
    }


def explained(figures: Figures, measures: "Measures") -> list[Explained]:
    return _with_meanings(
        seconds_text(figures.time_ms),
        *headline_figures(figures).values(),
        *map(count_text, (figures.left, figures.right, figures.double)),
        seconds_text(measures.estimated_ms),
        ratio_text(measures.stnb),
        NO_VALUE if measures.zini is None else count_text(measures.zini),
        count_text(measures.path),
        ratio_text(measures.correctness),
        ratio_text(measures.throughput),
    )


def explained_in_play(clicks: tuple[int, int, int]) -> list[Explained]:
    """The figures shown during play: only the clicks, since most others give the board away."""
    figures = _with_meanings(*[NO_VALUE] * 4, *map(count_text, clicks), *[NO_VALUE] * 6)
    return [figure for figure in figures if figure.value != NO_VALUE]


def _with_meanings(*values: str) -> list[Explained]:
    return [
        Explained(gettext(name), value, gettext(meaning))
        for (name, meaning), value in zip(_MEANINGS.items(), values, strict=True)
    ]
