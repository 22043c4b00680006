"""The figures of many games, and the list of them."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from sweeper.base.translation import N_, fill, gettext, ngettext, number, pgettext
from sweeper.game.record import local_time
from sweeper.game.win_statistics import WinSummary
from sweeper.store.past_games import PastGame, RecordKind
from sweeper.store.rows import UNNAMED
from sweeper.store.selection import Filter, Order, Who
from sweeper.words.dates import date_text, day_figures
from sweeper.words.figures import bbbv_text
from sweeper.words.numbers import NO_VALUE, count_text, ratio_text, seconds_text
from sweeper.words.sentences import sentence

RESULTS = {"won": N_("won"), "lost": N_("lost"), "abandoned": N_("given up")}
FLAG_USES = {False: N_("no flags"), True: N_("with flags")}
SHORT_GAMES = {False: N_("Folded away"), None: N_("Listed"), True: N_("Only these")}
_PLAYERS = {None: N_("All players"), Who.ME: N_("My games"), Who.OTHERS: N_("Other players")}
RECORD_NAMES = {
    RecordKind.TIME: N_("Best time"),
    RecordKind.SPEED: N_("Best 3BV/s"),
    RecordKind.NO_FLAG_TIME: N_("No-flag time"),
    RecordKind.NO_FLAG_SPEED: N_("No-flag 3BV/s"),
}


def summary_texts(summary: WinSummary, with_best_time: bool = True) -> dict[str, str]:
    """A summary's figures as texts, keyed by their labels."""
    rate = summary.win_rate
    won = NO_VALUE if rate is None else gettext("{figure}%", figure=number(100 * rate, ".1f"))
    return {
        gettext("Games"): count_text(summary.games),
        pgettext("share of games", "Won"): won,
        gettext("Streak"): _streak_text(summary.streak),
        gettext("Best streak"): _streak_text(summary.best_streak),
        **({gettext("Best time"): seconds_text(summary.best_ms)} if with_best_time else {}),
        gettext("Median"): seconds_text(summary.median_ms),
    }


def _streak_text(wins: int | None) -> str:
    return NO_VALUE if wins is None else count_text(wins)


def shown_figures(summary: WinSummary) -> dict[str, str]:
    """The figures beside the records. Rates that say nothing are left out."""
    if summary.streak is None:
        return {
            gettext("Games"): count_text(summary.games),
            gettext("Median"): seconds_text(summary.median_ms),
        }
    return summary_texts(summary, with_best_time=False)


def games_text(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count, count=count)


def player_text(player: Who | str | None) -> str:
    if isinstance(player, str) and player.startswith(UNNAMED):
        return f"{gettext('No name')} #{player.removeprefix(UNNAMED)}"
    if isinstance(player, str):
        return player if player.strip() else gettext("No name")
    return gettext(_PLAYERS[player])


def renamed_text(games: int) -> str:
    text = gettext("Games whose player's name was restored: {count:,}. Check your names.")
    return fill(text, count=games) if games else ""


def record_text(record_kind: RecordKind, game: PastGame | None) -> str:
    if not game:
        return NO_VALUE
    figures = game.figures
    return ratio_text(figures.speed) if record_kind.is_speed else seconds_text(figures.time_ms)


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
SPEED_ORDERS = (Order.BBBV, Order.SPEED, Order.EFFICIENCY)  # the columns of speed play


def _board_day_text(game: PastGame) -> str:
    is_a_date = game.day and game.day <= date.max.toordinal()
    return day_figures(date.fromordinal(game.day or 1)) if is_a_date else NO_VALUE


DAY_COLUMN = Column(N_("Board of"), _board_day_text, False)


def filter_text(chosen: Filter) -> str:
    """Describes a filter's limits, apart from the player and the folding; empty if it has none."""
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
    if chosen.short:
        parts.append(gettext("very short games"))
    if chosen.with_competition and chosen.player in (None, Who.ME):
        parts.append(gettext("with competition games"))
    return " · ".join(parts)
