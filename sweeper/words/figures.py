"""The figures of one game."""

from typing import TYPE_CHECKING

from sweeper.base.translation import gettext, ngettext
from sweeper.game.figures import Figures
from sweeper.words.numbers import NO_VALUE, ratio_text, seconds_text

if TYPE_CHECKING:  # the first frame does not wait for them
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


def explained_measures(figures: Figures, measures: "Measures") -> list[tuple[str, str, str]]:
    """As `explained_figures`, for the further ones."""
    clicks = f"{figures.left:,} · {figures.right:,} · {figures.double:,}"
    return [
        (
            gettext("Left · right · double"),
            clicks,
            gettext("The clicks that open, that flag, and that chord."),
        ),
        (
            gettext("Estimated time"),
            seconds_text(measures.estimated_ms),
            gettext("What the whole board would have taken at this speed."),
        ),
        (
            gettext("STNB"),
            ratio_text(measures.stnb),
            gettext("A score of time and 3BV that compares the three competition levels."),
        ),
        (
            gettext("ZiNi"),
            NO_VALUE if measures.zini is None else f"{measures.zini:,}",
            gettext("An estimate of the fewest clicks for this board, with flags and chords."),
        ),
        (
            gettext("Path"),
            f"{measures.path:,.0f}",
            gettext("How far the pointer moved on the board, at 16 pixels to a cell."),
        ),
        (
            gettext("Correctness"),
            ratio_text(measures.correctness),
            gettext("The share of clicks that opened a safe cell or flagged a new mine."),
        ),
        (
            gettext("Throughput"),
            ratio_text(measures.throughput),
            gettext("Solved 3BV for each of those useful clicks."),
        ),
    ]


def explained_figures(figures: Figures) -> list[tuple[str, str, str]]:
    """Each one's name, its value, and what it means."""
    clicks = gettext("Opens, flags and chords together, also those that changed nothing.")
    return [
        (
            gettext("3BV"),
            bbbv_text(figures),
            gettext("The fewest clicks that clear this board. After a loss: solved, of all."),
        ),
        (
            gettext("3BV/s"),
            ratio_text(figures.speed),
            gettext("Speed: solved 3BV each second. It compares easy boards with hard ones."),
        ),
        (
            gettext("IOE"),
            ratio_text(figures.efficiency),
            gettext("Efficiency: solved 3BV for each click. At 1.00 no click is wasted."),
        ),
        (gettext("Clicks"), f"{figures.clicks:,}", clicks),
        (
            gettext("Time"),
            seconds_text(figures.time_ms),
            gettext("From the first open to the end."),
        ),
    ]
