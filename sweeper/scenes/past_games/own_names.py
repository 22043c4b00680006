"""Saying which names in the imported games are the player's own."""

from collections import Counter
from collections.abc import Callable, Collection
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
        self.note, self.name = games_text(games), name

    @property
    def spoken(self) -> list[str]:
        return [self.label, self.note, gettext("mine") if self.on else gettext("not mine")]

    def targets(self, rect: FRect) -> list[Target]:
        return [each._replace(name=("name", self.name)) for each in super().targets(rect)]

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        right = super().draw_control(canvas, rect) - 10
        canvas.text(self.note, SMALL, canvas.theme.muted, (right, rect.centery), "midright")
        return right - canvas.width(self.note, SMALL)


class _AllOfThese(Switch):
    """Changes several names at once, but only after each of them has been on the screen."""

    def __init__(
        self, listed: list[str], unseen: int, on: bool, change: Callable[[bool], object]
    ) -> None:
        super().__init__(gettext("All of these"), on, change)
        self._listed = listed
        if unseen:
            self.run, self.note = None, gettext("Not seen yet: {count:,}", count=unseen)

    @property
    def spoken(self) -> list[str]:
        if not self.enabled:
            return [self.label, self.note]
        return [*super().spoken, *map(player_text, self._listed)]

    def adjust(self, step: int) -> None:
        if self.enabled and self.on != (step > 0):
            super().adjust(step)

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        return (Switch if self.enabled else Row).draw_control(self, canvas, rect)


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
        self._answers = store.entries(names.PREFIX)
        self._own = set(names.own_names(self._answers))
        self._seen = set[str]()
        self._view: object = None  # the part of the list whose names were last added to those seen
        self._taken_together = set[str]()  # the names that "All of these" has added
        self.selected = len(self.all_rows()) - len(players)

    def all_rows(self) -> list[Row]:
        return self._rows_for(self._ranked)

    def rows(self) -> list[Row]:
        found = searched(self._ranked, self.query, lambda name: (player_text(name), ""))
        return self._rows_for(found) if found else []

    def set_query(self, query: str, by_place: str) -> None:
        super().set_query(query, by_place)
        if self.query.strip():
            self.select(1)  # so that Enter takes all that were found

    def work(self) -> None:
        canvas = self.host.canvas
        if self._view != (view := (self.first, self.query, canvas.bounds.size)):
            self._view, on_show = view, (row for _, row, _ in self.placed(canvas))
            self._seen.update(row.name for row in on_show if isinstance(row, _Name))

    def redraw_key(self) -> object:
        return len(self._seen)

    def footer(self) -> tuple[str, bool]:
        return gettext("Only your own games count for figures and drills."), False

    def _rows_for(self, shown: list[str]) -> list[Row]:
        rows: list[Row] = [Primary(gettext("Done"), self._finish)]
        if len(shown) > 1:
            unseen, are_own = len(set(shown) - self._seen), self._own.issuperset(shown)
            rows.append(_AllOfThese(shown, unseen, are_own, partial(self._answer_for_all, shown)))
        return [
            *rows,
            *self._similar_rows(),
            *(
                _Name(name, self._players[name], name in self._own, partial(self._answer, [name]))
                for name in shown
            ),
        ]

    def _similar_rows(self) -> list[Row]:
        def offer() -> None:
            players = Counter({name: self._players[name] for name in alike})
            self.host.push(SimilarSpellings(self, players))

        if len(self._ranked) <= 2 or self.query:
            return []
        alike = names.alike(self._ranked, self._own) - self._own
        note = count_text(len(alike)) if alike else ""
        return [Row(gettext("Add similar spellings…"), offer if alike else None, note=note)]

    def _answer_for_all(self, shown: list[str], is_own: bool) -> None:
        """Switching it off again leaves the names that were the player's before."""
        if is_own:
            self._taken_together = set(shown) - self._own
        self._answer(self._taken_together.intersection(shown) or shown, is_own)

    def _answer(self, chosen: Collection[str], is_own: bool) -> None:
        entries = names.answers(chosen, is_own, self._answers, self.controller.clock.unix_ms())
        self._answers += entries
        (self._own.update if is_own else self._own.difference_update)(chosen)
        self._store.keep_entries(entries)

    def _finish(self) -> None:
        self.close()
        if self._then:
            self._then()


class SimilarSpellings(OwnNames):
    """Some names of the list below, with which it shares its answers."""

    heading = N_("Similar spellings")

    def __init__(self, below: OwnNames, players: Counter[str]) -> None:
        super().__init__(below.host, below._store, players)
        self._answers, self._own = below._answers, below._own

    def _similar_rows(self) -> list[Row]:
        return []


def choose_own_names(
    host: Host,
    store: Store,
    among: set[str] | None = None,
    then: Callable[[], object] | None = None,
) -> None:
    host.push(OwnNames(host, store, store.ask(lambda history: history.players(among)), then))
