"""Saying which names in the imported games are the player's own."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from sweeper.base.text import searched
from sweeper.base.translation import N_, gettext
from sweeper.draw.canvas import SMALL, Canvas
from sweeper.draw.rows import Primary, Row, Switch
from sweeper.draw.widgets import Target
from sweeper.scenes.parts.search_list import SearchList
from sweeper.scenes.scene import Host
from sweeper.store import names
from sweeper.store.store import Store
from sweeper.words.numbers import count_text
from sweeper.words.statistics import games_text, player_text


class _Name(Switch):
    def __init__(self, name: str, games: int, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(player_text(name), on, change)
        self.note, self._name = games_text(games), name

    @property
    def spoken(self) -> list[str]:
        return [self.label, self.note, gettext("mine") if self.on else gettext("not mine")]

    def targets(self, rect: FRect) -> list[Target]:
        return [each._replace(name=("name", self._name)) for each in super().targets(rect)]

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        right = super().draw_control(canvas, rect) - 10
        canvas.text(self.note, SMALL, canvas.theme.muted, (right, rect.centery), "midright")
        return right - canvas.width(self.note, SMALL)


class OwnNames(SearchList):
    """Each answer is kept at once. The names with the most games come first."""

    heading = N_("Your names")
    confirm_word = N_("change")

    def __init__(
        self,
        host: Host,
        store: Store,
        players: Counter[str],
        then: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(host)
        self._store, self._players, self._then = store, players, then
        self._ranked = sorted(players, key=lambda name: (-players[name], name.casefold()))
        self._answers = store.learned(names.PREFIX)
        self._own = names.own_names(self._answers)
        self.selected = len(self.all_rows()) - len(players)

    def all_rows(self) -> list[Row]:
        return self._rows_for(self._ranked)

    def rows(self) -> list[Row]:
        found = searched(self._ranked, self.query, lambda name: (player_text(name), ""))
        return self._rows_for(found) if found else []

    def set_query(self, query: str, by_place: str) -> None:
        super().set_query(query, by_place)
        self.select(1)  # so that Enter takes all that were found

    def footer(self) -> tuple[str, bool]:
        return gettext("Only your own games count for figures and drills."), False

    def _rows_for(self, shown: list[str]) -> list[Row]:
        rows: list[Row] = [Primary(gettext("Done"), self._finish)]
        if len(shown) > 1:
            are_own = self._own.issuperset(shown)
            rows.append(Switch(gettext("All of these"), are_own, partial(self._answer, shown)))
        if len(self._ranked) > 2 and not self.query:
            alike = names.alike(shown, self._own) - self._own
            add = partial(self._answer, alike, True) if alike else None
            note = count_text(len(alike)) if alike else ""
            rows.append(Row(gettext("Add similar spellings"), add, note=note))
        return rows + [
            _Name(name, self._players[name], name in self._own, partial(self._answer, [name]))
            for name in shown
        ]

    def _answer(self, chosen: Iterable[str], is_own: bool) -> None:
        entries = names.answers(chosen, is_own, self._answers, self.controller.clock.unix_ms())
        self._answers += entries
        self._own = names.own_names(self._answers)
        self._store.keep_learned(entries)

    def _finish(self) -> None:
        self.close()
        if self._then:
            self._then()


def choose_own_names(
    host: Host,
    store: Store,
    among: set[str] | None = None,
    then: Callable[[], object] | None = None,
) -> None:
    host.push(OwnNames(host, store, store.ask(lambda history: history.players(among)), then))
