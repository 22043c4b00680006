"""The list of past games, which is the lower part of the statistics screen."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext, ngettext
from sweeper.draw import layout
from sweeper.draw.canvas import CAPTION, SMALL, Canvas
from sweeper.draw.widgets import (
    Target,
    draw_close,
    draw_lines,
    draw_scroll_thumb,
    draw_selection,
    nothing,
)
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.store.past_games import PastGame
from sweeper.store.selection import MINE, Filter, Listing, Order, Selection
from sweeper.store.store import Store
from sweeper.words.cells import place_in_list
from sweeper.words.statistics import (
    COLUMNS,
    DAY_COLUMN,
    SPEED_ORDERS,
    Column,
    filter_text,
    games_text,
    player_text,
)

# A column goes by the order that it sorts into. That of a daily board's day sorts nothing.
_COLUMNS = dict[Order | None, Column]([(None, DAY_COLUMN), *COLUMNS.items()])
_WIDTHS = {
    None: 84,
    Order.DATE: 108,
    Order.PLAYER: 70,
    Order.RESULT: 124,
    Order.TIME: 66,
    Order.BBBV: 54,
}
_NO_GAMES = Listing({}, frozenset(), frozenset())
_NARROW, _INSET = 46, 10
_LEAST_FOR_ALL = 500  # a narrower list has only its first column, the result and the time


class GameList:
    """Reads from the history only the page that is on show."""

    def __init__(self, store: Store, kind: Kind, place: Callable[[], tuple[FRect, int]]) -> None:
        """`place` gives the list's current area, with its headings, and the height of a row."""
        self._store, self._place = store, place
        self.selection = Selection(kind, Filter(short=False))
        self.usual_filter = self.selection.filter  # what the page opens with
        self.listing = _NO_GAMES
        self.selected = self.first = self.count = 0
        self.total = self._folded = 0  # the page's games whatever the filter, and those folded away
        self.fault = ""
        self.shows_speed = False  # whether 3BV, 3BV/s and IOE are listed
        self._page: tuple[object, list[PastGame]] = (None, [])

    @property
    def orders(self) -> list[Order]:
        """The list's columns. Only imported games have a column for the player."""
        orders = [order for order in COLUMNS if self.are_imported or order is not Order.PLAYER]
        return [order for order in orders if self.shows_speed or order not in SPEED_ORDERS]

    @property
    def _columns(self) -> list[Order | None]:
        return [None, *self.orders] if self.selection.kind.mode is Mode.DAILY else [*self.orders]

    @property
    def are_imported(self) -> bool:
        return self.selection.kind.mode is Mode.IMPORTED

    @property
    def are_all_of_others(self) -> bool:
        """Whether the page has imported games, and none under a name of the player's."""
        nobody_is_me = self.are_imported and self.usual_filter.player is None
        return nobody_is_me and self.total > 0 and not self.selection.filter.with_competition

    @property
    def is_filtered(self) -> bool:
        return self.selection.filter != self.usual_filter

    @property
    def row_height(self) -> int:
        return self._place()[1]

    def show(self, selection: Selection) -> None:
        """Shows a selection of games, scrolled to the top."""
        self.selection, self.selected, self.first = selection, 0, 0
        if self.selection.order not in self.orders:
            self.selection = Selection(selection.kind, selection.filter)
        self.reload()

    def turn_to(self, kind: Kind) -> None:
        """The limits carry over to the other page, but its players are others."""
        chosen = self.selection.filter._replace(
            player=self.usual_filter.player, with_competition=False
        )
        self.show(self.selection._replace(kind=kind, filter=chosen))

    def sort_by(self, order: Order) -> None:
        """Sorts the best games first, or reverses the list if that is its order already."""
        again = order is self.selection.order
        descending = not self.selection.descending if again else COLUMNS[order].best_is_largest
        self.show(self.selection._replace(order=order, descending=descending))

    def reload(self) -> None:
        self._page, self.listing, self.fault = (None, []), _NO_GAMES, ""
        try:
            self.listing = self._store.overview(self.selection.kind).listing
        except SweeperError as error:
            self.fault = str(error)
        else:
            self._follow_the_usual_filter()
        kind, chosen = self.selection.kind, self.selection.filter
        count = partial(self.listing.passing, kind)
        self.count = count(chosen)
        self.total = count(Filter(with_competition=chosen.with_competition))
        self._folded = count(chosen.unfolded) - self.count
        self.select(self.selected)

    def _follow_the_usual_filter(self) -> None:
        """A page opens with the player's own games and folds the short ones, unless none is left.

        What the player has not changed in the filter follows that.
        """
        kind, chosen = self.selection.kind, self.selection.filter
        count, before = partial(self.listing.passing, kind), self.usual_filter
        usual = MINE if self.are_imported and count(MINE) else Filter()
        if count(usual._replace(short=False)) or not count(usual):
            usual = usual._replace(short=False)
        if chosen.player == before.player:
            chosen = chosen._replace(player=usual.player)
        if chosen.short == before.short:
            chosen = chosen._replace(short=usual.short)
        self.selection, self.usual_filter = self.selection._replace(filter=chosen), usual

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.count - 1), 0)
        self.first = min(max(self.first, self.selected - self._room + 1), self.selected)

    def scroll_to(self, first: int) -> None:
        self.first = max(min(first, self.count - self._room), 0)
        self.selected = min(max(self.selected, self.first), self.first + self._room - 1)

    def selected_game(self) -> PastGame | None:
        self.select(self.selected)
        return next((game for index, game, _ in self.shown() if index == self.selected), None)

    def shown(self) -> list[tuple[int, PastGame, FRect]]:
        room, area, height = self._room, self._rows_area, self.row_height
        self.first = max(min(self.first, self.count - room), 0)
        if self._page[0] != (self.first, room) and self.count:
            self._page = ((self.first, room), [])
            try:
                with self._store.history() as history:
                    # Asking for more games than exist would search on to the end of the index.
                    wanted = min(room, self.count)
                    games = history.page(self.selection, self.first, wanted, self.listing)
                    self._page[1].extend(games)
            except SweeperError as error:
                self.fault = str(error)
        return [
            (self.first + row, game, FRect(area.x, area.y + row * height, area.w, height))
            for row, game in enumerate(self._page[1])
        ]

    def headings(self) -> dict[Order | None, FRect]:
        area, height = self._place()
        orders = self._columns
        if area.w <= _LEAST_FOR_ALL:
            orders = [orders[0], Order.RESULT, Order.TIME]
        elif None in orders and area.w <= _LEAST_FOR_ALL + _WIDTHS[None]:
            orders.remove(Order.DATE)
        widths = [_WIDTHS.get(order, _NARROW) for order in orders]
        stretch = (area.w - _INSET - height) / sum(widths)
        edges = accumulate((width * stretch for width in widths), initial=area.x + _INSET)
        return {
            order: FRect(left, area.y, right - left, self._rows_area.y - area.y)
            for order, (left, right) in zip(orders, pairwise(edges), strict=True)
        }

    def targets(self, watch: Callable[[], object], delete: Callable[[], object]) -> list[Target]:
        """`watch` and `delete` act on the selected game, which follows the pointer."""
        headings = self.headings().items()
        targets = [Target(rect, partial(self.sort_by, o), o) for o, rect in headings if o]
        drag = Target(self._track, nothing, "track", slide=self._drag_track)
        for _, game, rect in self.shown():
            targets.append(Target(_delete_button(rect), delete, ("delete", game.key)))
            targets.append(Target(rect, watch, game.key))
        return [*targets, drag] if self.count else []

    def draw(self, canvas: Canvas) -> None:
        theme, shown, headings = canvas.theme, self.shown(), self.headings()
        if not shown:
            area, _ = self._place()
            lines = canvas.wrapped(self._why_empty(), SMALL, area.w - 2 * _INSET)
            draw_lines(canvas, [(line, SMALL, theme.text) for line in lines], area, "center")
            return
        for order, rect in headings.items():
            self._draw_heading(canvas, order, rect)
        for index, game, rect in shown:
            if index == self.selected:
                draw_selection(canvas, rect, theme.chosen)
                draw_close(canvas, _delete_button(rect))
            for order, cell in headings.items():
                column = _COLUMNS[order]
                x, anchor = (cell.right, "midright") if column.is_number else (cell.x, "midleft")
                room = None if column.is_number else cell.w - 4
                canvas.text(column.text(game), SMALL, theme.text, (x, rect.centery), anchor, room)
        draw_scroll_thumb(canvas, self._track, self.first, len(shown), self.count)

    def count_text(self) -> str:
        chosen, counted = self.selection.filter, games_text(self.count)
        if self.count + self._folded < self.total:
            text = ngettext("{count:,} of {all:,} game", "{count:,} of {all:,} games", self.total)
            counted = fill(text, count=self.count, all=self.total)
        whose = player_text(chosen.player) if self.are_imported else ""
        folded = (
            gettext("hidden as very short: {count:,}", count=self._folded) if self._folded else ""
        )
        return " · ".join(filter(None, [whose, counted, filter_text(chosen), folded]))

    def spoken(self) -> str:
        for index, game, _ in self.shown():
            if index == self.selected:
                columns = (_COLUMNS[order] for order in self._columns)
                cells = (f"{gettext(each.heading)} {each.text(game)}" for each in columns)
                place = place_in_list(index, self.count)
                return ", ".join([*cells, place])
        return self._why_empty()

    def _drag_track(self, share: float) -> None:
        self.scroll_to(round(share * self.count))

    def _draw_heading(self, canvas: Canvas, order: Order | None, rect: FRect) -> None:
        theme, column, sorts = canvas.theme, _COLUMNS[order], order is self.selection.order
        text = gettext(column.heading)
        width = canvas.width(text, CAPTION)
        left = rect.right - width if column.is_number else rect.x
        colour = theme.text if sorts or (order and canvas.hovered(rect)) else theme.muted
        canvas.text(text, CAPTION, colour, (left, rect.centery))
        if sorts:
            at = (left - 9 if column.is_number else left + width + 9, rect.centery)
            canvas.chevron(at, -90 if self.selection.descending else 90, theme.cursor, 14)

    def _why_empty(self) -> str:
        if self.fault:
            return gettext("The games cannot be shown just now: {fault}", fault=self.fault)
        if self._folded:
            return gettext("“Sort and filter” can list the very short games.")
        if self.total and self.is_filtered:
            return gettext("No game passes this filter. You can clear it in “Sort and filter”.")
        return gettext("Finish a game at this level, and it appears here with its replay.")

    @property
    def _rows_area(self) -> FRect:
        area, height = self._place()
        headings = height if height >= layout.FINGER else 22
        return FRect(area.x, area.y + headings, area.w, area.h - headings)

    @property
    def _room(self) -> int:
        return max(int(self._rows_area.h // self.row_height), 1)

    @property
    def _track(self) -> FRect:
        area = self._rows_area
        return FRect(area.right, area.y, 12, max(area.h, 13))


def _delete_button(row: FRect) -> FRect:
    return FRect(row.right - row.h, row.y, row.h, row.h)
