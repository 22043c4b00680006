"""The figures of one game, and of many."""

from sweeper.base.translation import gettext, ngettext
from sweeper.game.figures import Figures
from sweeper.game.win_statistics import Summary
from sweeper.words.numbers import NO_VALUE, ratio_text, seconds_text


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


def summary_texts(summary: Summary) -> dict[str, str]:
    return {
        gettext("Games"): f"{summary.games:,}",
        gettext("Won"): NO_VALUE if summary.win_rate is None else f"{summary.win_rate:.1%}",
        gettext("Streak"): f"{summary.streak:,}",
        gettext("Best streak"): f"{summary.best_streak:,}",
        gettext("Best time"): seconds_text(summary.best_ms),
        gettext("Median"): seconds_text(summary.median_ms),
    }
