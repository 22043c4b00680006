"""Choosing which past games are listed, and in what order."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any, NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.draw.rows import Choice, Primary, Row, Switch, Typed
from sweeper.game.record import local_time
from sweeper.scenes.parts.list_screen import ListScreen, PickList
from sweeper.scenes.parts.text_entry import TextEntry
from sweeper.scenes.past_games import deleting
from sweeper.scenes.past_games.game_list import GameList
from sweeper.scenes.past_games.own_names import choose_own_names
from sweeper.scenes.scene import Host
from sweeper.store.selection import Filter, Who
from sweeper.store.store import Store
from sweeper.words.dates import day_figures, example_day, read_day
from sweeper.words.sentences import sentence
from sweeper.words.statistics import (
    COLUMNS,
    FLAG_USES,
    RESULTS,
    SHORT_GAMES,
    games_text,
    player_text,
)

_FIRST_DAY, _LAST_DAY = date(1990, 1, 1), date(2099, 12, 31)
_MOST_BBBV = 99_999


def _day_ms(day: date, is_end: bool) -> int:
    """The first or the last millisecond of a day."""
    day = min(max(day, _FIRST_DAY), _LAST_DAY) + timedelta(is_end)
    return int(datetime.combine(day, time()).timestamp()) * 1000 - is_end


def _read_day(text: str, is_end: bool) -> int:
    return _day_ms(read_day(text, is_end), is_end)


def _step_day(ms: int | None, days: int, is_end: bool, today: date) -> int | None:
    """Moves a date limit by some days. A step beyond today removes the limit."""
    day = local_time(ms).date() + timedelta(days) if ms else today
    return None if day > today else _day_ms(day, is_end)


def _read_bbbv(text: str, _: bool) -> int:
    if not (text.isdecimal() and int(text) <= _MOST_BBBV):
        reason = gettext("{value!r} is not a whole number from {least} to {most}")
        raise SweeperError(fill(reason, value=text, least=0, most=_MOST_BBBV))
    return int(text)


def _step_bbbv(bbbv: int | None, step: int, _is_upper: bool, _today: date) -> int | None:
    return min(max((bbbv or 0) + step, 0), _MOST_BBBV) or None


class _Scale(NamedTuple):
    """How a limit is shown, typed and stepped. `read` and `step` learn if it is an upper one."""

    example: Callable[[], str]
    text: Callable[[int], str]
    read: Callable[[str, bool], int]
    step: Callable[[int | None, int, bool, date], int | None]


_DAYS = _Scale(example_day, lambda ms: day_figures(local_time(ms)), _read_day, _step_day)
_BBBV = _Scale(lambda: "30", str, _read_bbbv, _step_bbbv)
# For each limit's field in the filter: a label, a scale, and whether it is an upper limit.
_LIMITS = {
    "first_ms": (N_("Played from"), _DAYS, False),
    "last_ms": (N_("Played until"), _DAYS, True),
    "least_bbbv": (N_("Least 3BV"), _BBBV, False),
    "most_bbbv": (N_("Most 3BV"), _BBBV, True),
}


class GameFilter(ListScreen):
    """Each change to the filter shows at once in the list below it."""

    heading = N_("Sort and filter")
    confirm_word = N_("change")
    width = 440

    def __init__(self, host: Host, store: Store, games: GameList) -> None:
        super().__init__(host)
        self._store, self._games, self._fault = store, games, ""
        self._revision, self.selected = store.revision, 1

    def rows(self) -> list[Row]:
        games = self._games
        order, descending = games.selection.order, games.selection.descending
        direction = gettext("Descending") if descending else gettext("Ascending")
        show = ngettext("Show {count:,} game", "Show {count:,} games", games.count)
        clear = partial(self._filter, **games.usual_filter._asdict())
        limits = [
            field
            for field, (_, scale, _) in _LIMITS.items()
            if games.shows_speed or scale is not _BBBV
        ]
        return [
            Primary(fill(show, count=games.count), self.close),
            *(self._player_rows() if games.are_imported else ()),
            self._choice(gettext("Result"), "result", RESULTS),
            self._choice(gettext("Flags"), "flagged", FLAG_USES),
            *map(self._limit, limits),
            self._short_games(),
            Choice(gettext("Sort by"), gettext(COLUMNS[order].heading), self._next_order),
            Choice(gettext("Direction"), direction, lambda _: games.sort_by(order)),
            Row(gettext("Clear the filter"), clear if games.is_filtered else None),
            Row(gettext("Delete the listed games…"), self._ask_to_delete if games.count else None),
        ]

    def footer(self) -> tuple[str, bool] | None:
        return (self._fault, True) if self._fault else None

    def work(self) -> None:
        if self._revision != self._store.revision:  # as after a change of the own names
            self._revision = self._store.revision
            self._games.reload()

    def redraw_key(self) -> object:
        return self._revision

    def _player_rows(self) -> list[Row]:
        def turn(step: int) -> None:
            index = players.index(chosen.player) if chosen.player in players else 0
            self._filter(player=players[(index + step) % len(players)])

        def offer() -> None:
            count, rows = partial(listing.passing, kind), []
            for each in players:
                games = named[each] if isinstance(each, str) else count(Filter(player=each))
                choose = partial(self._filter, player=each)
                rows.append(Row(player_text(each), choose, note=games_text(games)))
            self.host.push(PickList(self.host, gettext("Player"), rows))

        selection, listing = self._games.selection, self._games.listing
        kind, chosen = selection.kind, selection.filter
        named = listing.players()
        players = [Who.ME, None, Who.OTHERS, *(name for name, _ in named.most_common())]
        return [
            Typed(gettext("Player"), player_text(chosen.player), turn, offer),
            Row(
                gettext("Which names are yours?"), partial(choose_own_names, self.host, self._store)
            ),
            Switch(
                gettext("Add my competition games"),
                chosen.with_competition,
                lambda on: self._filter(with_competition=on),
            ),
        ]

    def _short_games(self) -> Row:
        def turn(step: int) -> None:
            self._filter(short=values[(values.index(value) + step) % len(values)])

        values, value = [*SHORT_GAMES], self._games.selection.filter.short
        return Choice(gettext("Very short games"), gettext(SHORT_GAMES[value]), turn)

    def _ask_to_delete(self) -> None:
        deleting.ask_about_all(self.controller, self._store, self._games.selection, self.close)

    def _choice(self, label: str, field: str, names: Mapping[Any, str]) -> Row:
        def turn(step: int) -> None:
            self._filter(**{field: values[(values.index(value) + step) % len(values)]})

        values, value = [None, *names], getattr(self._games.selection.filter, field)
        return Choice(label, sentence(gettext(names.get(value, N_("Any")))), turn)

    def _limit(self, field: str) -> Row:
        def keep(typed: str) -> None:
            try:
                self._filter(**{field: scale.read(typed, is_upper) if typed else None})
            except SweeperError as error:
                self._fault = str(error)

        (label, scale, is_upper), today = _LIMITS[field], self.controller.clock.today
        value = getattr(self._games.selection.filter, field)
        text = "" if value is None else scale.text(value)
        title = gettext("{limit}, such as {example}", limit=gettext(label), example=scale.example())
        return Typed(
            gettext(label),
            text or gettext("Any"),
            lambda step: self._filter(**{field: scale.step(value, step, is_upper, today())}),
            lambda: self.host.push(TextEntry(self.host, title, text, 10, keep)),
        )

    def _next_order(self, step: int) -> None:
        orders = self._games.orders
        self._games.sort_by(
            orders[(orders.index(self._games.selection.order) + step) % len(orders)]
        )

    def _filter(self, **changes: Any) -> None:
        selection, self._fault = self._games.selection, ""
        self._games.show(selection._replace(filter=selection.filter._replace(**changes)))
