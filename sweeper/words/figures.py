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
