"""The figures of many games, and the list of them."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.base.translation import N_, gettext, number, pgettext
from sweeper.game.record import local_time
from sweeper.game.win_statistics import Summary
from sweeper.store.history import PastGame, RecordKind
from sweeper.store.selection import Filter, Order
from sweeper.words.dates import date_text, day_figures
from sweeper.words.figures import bbbv_text
from sweeper.words.numbers import NO_VALUE, count_text, ratio_text, seconds_text
from sweeper.words.sentences import sentence

RESULTS = {"won": N_("won"), "lost": N_("lost"), "abandoned": N_("given up")}
FLAG_USES = {False: N_("no flags"), True: N_("with flags")}
RECORD_NAMES = {
    RecordKind.TIME: N_("Best time"),
    RecordKind.SPEED: N_("Best 3BV/s"),
    RecordKind.NO_FLAG_TIME: N_("No-flag time"),
    RecordKind.NO_FLAG_SPEED: N_("No-flag 3BV/s"),
}


def summary_texts(summary: Summary, with_best_time: bool = True) -> dict[str, str]:
    """A summary's figures as texts, keyed by their labels."""
    rate = summary.win_rate
    won = NO_VALUE if rate is None else gettext("{figure}%", figure=number(100 * rate, ".1f"))
    return {
        gettext("Games"): count_text(summary.games),
        pgettext("share of games", "Won"): won,
        gettext("Streak"): count_text(summary.streak),
        gettext("Best streak"): count_text(summary.best_streak),
        **({gettext("Best time"): seconds_text(summary.best_ms)} if with_best_time else {}),
        gettext("Median"): seconds_text(summary.median_ms),
    }


def record_text(record_kind: RecordKind, game: PastGame | None) -> str:
    if not game:
        return NO_VALUE
    return (
        ratio_text(game.figures.speed)
        if record_kind.is_speed
        else seconds_text(game.figures.time_ms)
    )


def result_text(game: PastGame) -> str:
    result = gettext(RESULTS[game.result])
    if game.practice:
        return gettext("{result}, practice", result=result)
    return gettext("won, no flags") if game.result == "won" and not game.flagged else result


class Column(NamedTuple):
    heading: str
    text: Callable[[PastGame], str]
    is_number: bool = True
    best_is_largest: bool = True  # if so, the first click on the heading sorts downwards


COLUMNS = {
    Order.DATE: Column(N_("Played"), lambda game: date_text(game.started_at), False),
    Order.PLAYER: Column(N_("Player"), lambda g: g.origin.player if g.origin else "", False, False),
    Order.RESULT: Column(N_("Result"), lambda game: sentence(result_text(game)), False),
    Order.TIME: Column(N_("Time"), lambda game: seconds_text(game.figures.time_ms), True, False),
    Order.BBBV: Column(N_("3BV"), lambda game: bbbv_text(game.figures)),
    Order.SPEED: Column(N_("3BV/s"), lambda game: ratio_text(game.figures.speed)),
    Order.EFFICIENCY: Column(N_("IOE"), lambda game: ratio_text(game.figures.efficiency)),
}


def filter_text(chosen: Filter) -> str:
    """Describes a filter; empty if it lets every game pass."""
    parts = [gettext(RESULTS[chosen.result])] if chosen.result else []
    if chosen.flagged is not None:
        parts.append(gettext(FLAG_USES[chosen.flagged]))
    if chosen.first_ms is not None:
        parts.append(gettext("from {day}", day=day_figures(local_time(chosen.first_ms))))
    if chosen.last_ms is not None:
        parts.append(gettext("until {day}", day=day_figures(local_time(chosen.last_ms))))
    if chosen.least_bbbv is not None:
        parts.append(gettext("3BV from {figure}", figure=chosen.least_bbbv))
    if chosen.most_bbbv is not None:
        parts.append(gettext("3BV up to {figure}", figure=chosen.most_bbbv))
    return " · ".join(parts)
