"""The statistics screen: figures, two charts and the list of past games."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.translation import N_, gettext
from sweeper.draw import charts, layout
from sweeper.draw.backdrop import draw_backdrop
from sweeper.draw.canvas import CAPTION, SMALL, STRONG, TINY, TITLE, Canvas
from sweeper.draw.rows import Choice
from sweeper.draw.widgets import Target, draw_close, draw_scroll_thumb, draw_selection
from sweeper.game.win_statistics import WinStatistics
from sweeper.play.presses import Pointer, Press
from sweeper.play.prompts import Prompt
from sweeper.play.tips import Tip
from sweeper.scenes.menu import PAGE_KEYS
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.store.history import PastGame
from sweeper.store.store import Store
from sweeper.words.figures import bbbv_text
from sweeper.words.levels import kind_title
from sweeper.words.numbers import date_text, ratio_text, seconds_text, sentence
from sweeper.words.statistics import summary_texts

_WIDEST = 1200
# A column's heading, and where it lies across the list. Numbers end there; words begin there.
_WORDS = {N_("Played"): 0.02, N_("Result"): 0.27}
_NUMBERS = {N_("Time"): 0.61, N_("3BV"): 0.72, N_("3BV/s"): 0.82, N_("IOE"): 0.91}


_RESULTS = {"won": N_("won"), "lost": N_("lost"), "abandoned": N_("given up")}


class _Places(NamedTuple):
    header: FRect
    figures: FRect
    times: FRect
    histogram: FRect
    games: FRect


def _places(bounds: FRect) -> _Places:
    width = min(bounds.w - 2 * layout.MARGIN, _WIDEST)
    header = FRect(round(bounds.centerx - width / 2), 8, width, 36)
    figures = FRect(header.x, header.bottom + 4, width, 48 if bounds.h < 560 else 64)
    bottom = layout.hint_strip(bounds).y
    times = FRect(
        header.x,
        figures.bottom + 8,
        round(width * 0.58),
        min(round((bottom - figures.bottom) * 0.42), 320),
    )
    histogram = FRect(times.right + 8, times.y, width - times.w - 8, times.h)
    top = times.bottom + 26
    return _Places(
        header, figures, times, histogram, FRect(header.x, top, width - 10, bottom - top)
    )


class Statistics(Scene):
    """Reads from the history only the page of games that is on show."""

    fills_window = True

    def __init__(self, host: Host, store: Store) -> None:
        super().__init__(host)
        self._store = store
        self.kind = self.session.game.record.kind
        self.selected = self.first = 0
        self._page: tuple[object, list[PastGame]] = (None, [])
        self.kinds, self.stats, self.count = [self.kind], WinStatistics([]), 0
        self._load()

    def turn(self, step: int) -> None:
        self.kind = self.kinds[(self.kinds.index(self.kind) + step) % len(self.kinds)]
        self.selected = self.first = 0
        self._load()

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.count - 1), 0)
        self.first = min(max(self.first, self.selected - self._room + 1), self.selected)

    def shown(self) -> list[tuple[int, PastGame, FRect]]:
        room, area = self._room, _places(self.host.canvas.bounds).games
        self.first, height = max(min(self.first, self.count - room), 0), self._row_height
        if self._page[0] != (self.first, room):
            self._page = ((self.first, room), [])
            try:
                with self._store.history() as history:
                    self._page[1].extend(history.page(self.kind, self.first, room))
            except SweeperError as error:
                self._fault = str(error)
        return [
            (self.first + row, game, FRect(area.x, area.y + row * height, area.w, height))
            for row, game in enumerate(self._page[1])
        ]

    def press(self, press: Press) -> None:
        if press.direction and press.direction[0]:
            self.turn(press.direction[0])
        elif press.direction:
            self.select(self.selected + press.direction[1] * press.stride)
        elif press.name in PAGE_KEYS:
            self.select(self.selected + PAGE_KEYS[press.name])
        elif press.confirms:
            self.run(Command.OPEN)
        elif press.name in (("X",) if press.device is Device.PAD else ("Delete", "Backspace")):
            self._ask_to_delete()
        elif press.command is Command.STATISTICS:
            self.close()
        else:
            super().press(press)

    def run(self, command: Command) -> None:
        if command is Command.OPEN and (game := self._selected_game()):
            with self._store.history() as history:
                self.host.screens.watch(history.replay(game.key))
        else:
            super().run(command)

    def point(self, pointer: Pointer) -> None:
        if self.scrolls(pointer):
            self._scroll(self.first + self.rows_scrolled(pointer, self._row_height, 3))
        for index, _, rect in self.shown():
            if rect.collidepoint(pointer.at) and not self.held:
                self.selected = index
        super().point(pointer)

    def work(self) -> None:
        if self._revision != self._store.revision:
            self._load()
            self.select(self.selected)

    def picture(self) -> object:
        return self._revision

    def tips(self) -> list[Tip]:
        delete = Tip("X" if self.host.input.device is Device.PAD else "Delete", gettext("delete"))
        games = [self.confirm_tip(gettext("replay")), delete] if self.count else []
        return [self.arrows_tip(gettext("level and game")), *games, self.back_tip()]

    def targets(self, canvas: Canvas) -> list[Target]:
        places = _places(canvas.bounds)
        targets = [
            Target(self._close_button(places), self.close),
            *self._chooser().targets(self._chooser_row(places)),
            Target(
                self._track(places), slide=lambda share: self._scroll(round(share * self.count))
            ),
        ]
        for _, _, rect in self.shown():
            targets.append(Target(self._delete_button(rect), self._ask_to_delete))
            targets.append(Target(rect, partial(self.run, Command.OPEN)))
        return targets

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, _places(canvas.bounds)
        draw_backdrop(canvas, plain=True)
        canvas.text(gettext("Statistics"), TITLE, theme.text, places.header.midleft)
        self._chooser().draw_control(canvas, self._chooser_row(places))
        draw_close(canvas, self._close_button(places))
        canvas.box(places.figures, theme.panel, 10, theme.edge)
        texts, (left, _, width, _) = summary_texts(self.stats.summary), places.figures
        for index, (label, text) in enumerate(texts.items()):
            x, y, room = (
                left + width * (index + 0.5) / len(texts),
                places.figures.centery,
                width / len(texts),
            )
            style = TITLE if width > 700 else STRONG
            canvas.text(text, style, theme.text, (x, y - 8), "center", room)
            canvas.text(label, TINY, theme.muted, (x, y + 12), "center")
        for chart, rect in (
            (charts.times_chart, places.times),
            (charts.histogram, places.histogram),
        ):
            place = canvas.device(rect)
            if min(place.size) > 0:
                canvas.surface.blit(chart(self.stats, place.size, canvas.scale, theme), place)
        self._draw_games(canvas, places)

    def _draw_games(self, canvas: Canvas, places: _Places) -> None:
        def draw_line(texts: list[str], y: float, heading: bool) -> None:
            style, colour = (CAPTION, theme.muted) if heading else (SMALL, theme.text)
            for text, (column, share) in zip(texts, (_WORDS | _NUMBERS).items(), strict=True):
                anchor = "midleft" if column in _WORDS else "midright"
                canvas.text(text, style, colour, (area.x + share * area.w, y), anchor)

        theme, area, shown = canvas.theme, places.games, self.shown()
        if not shown:
            text = gettext("Games appear here, each with its replay, once they are over.")
            if self._fault:
                text = gettext("The games cannot be shown just now: {fault}", fault=self._fault)
            canvas.text(text, SMALL, theme.muted, (area.centerx, area.y + 30), "center", area.w)
            return
        draw_line(list(map(gettext, _WORDS | _NUMBERS)), area.y - 11, heading=True)
        for index, game, rect in shown:
            if index == self.selected:
                draw_selection(canvas, rect, theme.panel)
                draw_close(canvas, self._delete_button(rect))
            draw_line(_columns(game), rect.centery, heading=False)
        draw_scroll_thumb(canvas, self._track(places), self.first, len(shown), self.count)

    def _load(self) -> None:
        self._page, self._revision, self._fault = (None, []), self._store.revision, ""
        try:
            with self._store.history() as history:
                self.kinds = list(dict.fromkeys([*history.kinds(), *self.kinds]))
                self.stats, self.count = (
                    WinStatistics(history.results(self.kind)),
                    history.count(self.kind),
                )
        except SweeperError as error:
            self.stats, self.count, self._fault = WinStatistics([]), 0, str(error)

    def _selected_game(self) -> PastGame | None:
        self.select(self.selected)
        return next((game for index, game, _ in self.shown() if index == self.selected), None)

    def _ask_to_delete(self) -> None:
        if game := self._selected_game():
            played, time = date_text(game.started_at), seconds_text(game.figures.time_ms)
            text = gettext(
                "{played}, {result}, {time}. Its replay, and any record it holds, go too."
            )
            text = text.format(played=played, result=_result_text(game), time=time)
            title, delete = gettext("Delete this game?"), partial(self._delete, game)
            self.controller.ask(Prompt(title, text, gettext("Delete"), gettext("Keep it"), delete))

    def _delete(self, game: PastGame) -> None:
        if (
            game.started_at == self.session.game.record.started_at
            and self.session.game.board.finished
        ):
            self.session.begin()
        self._store.delete(game.key, partial(self.controller.tell, gettext("Cannot delete it")))

    def _scroll(self, first: int) -> None:
        self.first = max(min(first, self.count - self._room), 0)
        self.selected = min(max(self.selected, self.first), self.first + self._room - 1)

    @property
    def _room(self) -> int:
        return max(int(_places(self.host.canvas.bounds).games.h // self._row_height), 1)

    @property
    def _row_height(self) -> int:
        return layout.FINGER if self.host.canvas.bounds.h >= layout.ROOMY_HEIGHT else 26

    def _chooser(self) -> Choice:
        chooser = Choice("", kind_title(self.kind), self.turn)
        chooser.value_width = 240
        return chooser

    @staticmethod
    def _chooser_row(places: _Places) -> FRect:
        return FRect(places.header.x, places.header.y, places.header.w / 2 + 154, places.header.h)

    @staticmethod
    def _close_button(places: _Places) -> FRect:
        return FRect(places.header.right - 40, places.header.y - 2, 40, 40)

    @staticmethod
    def _delete_button(row: FRect) -> FRect:
        return FRect(row.right - row.h, row.y, row.h, row.h)

    @staticmethod
    def _track(places: _Places) -> FRect:
        return FRect(places.games.right, places.games.y, 12, max(places.games.h, 13))


def _result_text(game: PastGame) -> str:
    result = gettext(_RESULTS[game.result])
    return gettext("{result}, practice", result=result) if game.practice else result


def _columns(game: PastGame) -> list[str]:
    figures = game.figures
    return [
        date_text(game.started_at),
        sentence(_result_text(game)),
        seconds_text(figures.time_ms),
        bbbv_text(figures),
        ratio_text(figures.speed),
        ratio_text(figures.efficiency),
    ]
