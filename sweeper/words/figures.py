"""The figures of one game."""

from sweeper.base.translation import gettext, ngettext
from sweeper.game.figures import Figures
from sweeper.words.numbers import ratio_text, seconds_text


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
