"""The figures of many games."""

from sweeper.base.translation import gettext
from sweeper.game.win_statistics import Summary
from sweeper.words.numbers import NO_VALUE, seconds_text


def summary_texts(summary: Summary) -> dict[str, str]:
    return {
        gettext("Games"): f"{summary.games:,}",
        gettext("Won"): NO_VALUE if summary.win_rate is None else f"{summary.win_rate:.1%}",
        gettext("Streak"): f"{summary.streak:,}",
        gettext("Best streak"): f"{summary.best_streak:,}",
        gettext("Best time"): seconds_text(summary.best_ms),
        gettext("Median"): seconds_text(summary.median_ms),
    }
