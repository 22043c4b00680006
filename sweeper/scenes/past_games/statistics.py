"""The statistics screen: figures, records, two charts and the list of past games."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext, language, ngettext
from sweeper.draw import charts, layout
from sweeper.draw.backdrop import draw_backdrop
from sweeper.draw.buttons import (
    ButtonLook,
    button_width,
    draw_button,
    draw_tabs,
    in_rows,
    side_by_side,
)
from sweeper.draw.canvas import CAPTION, SMALL, STRONG, TINY, TITLE, Canvas
from sweeper.draw.rows import Choice, Row
from sweeper.draw.widgets import Target, draw_close
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.game.win_statistics import WinStatistics
from sweeper.play.key_tips import Tip
from sweeper.play.presses import Pointer, Press
from sweeper.play.prompts import Prompt
from sweeper.play.shortcuts import Shortcut, shortcut_tips, yielding_to
from sweeper.play.spoken import Spoken
from sweeper.scenes.parts.list_screen import PAGE_KEYS, PickList
from sweeper.scenes.past_games.game_filter import GameFilter
from sweeper.scenes.past_games.game_list import GameList
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.store.history import Overview, PastGame, RecordKind
from sweeper.store.selection import Filter
from sweeper.store.store import Store
from sweeper.words.dates import date_text
from sweeper.words.levels import kind_title
from sweeper.words.numbers import NO_VALUE, seconds_text
from sweeper.words.sentences import paragraph
from sweeper.words.statistics import (
    RECORD_NAMES,
    filter_text,
    record_text,
    result_text,
    summary_texts,
)

_WIDEST, _GAP = 1200, 6
_NOTHING = Overview(WinStatistics.of("", None, None), {}, [])


class _Places(NamedTuple):
    header: FRect
    chooser: FRect
    close: FRect
    figures: FRect
    records: dict[RecordKind, FRect]
    course: FRect
    tabs: dict[charts.Charted, FRect]
    histogram: FRect
    bar: FRect  # above the list
    games: FRect


def _tall_places(bounds: FRect) -> _Places:
    """The tall layout has one thing to a line, and only the first of the two charts."""
    heights, lines, y = (40, 40, 42, 84, 40, bounds.h * 0.36 - 126, 40), [], 2.0
    for height in heights:
        lines.append(FRect(layout.GAP, y, bounds.w - 2 * layout.GAP, round(height)))
        y += round(height) + 4
    header, chooser, figures, records, tabs, course, bar = lines
    return _Places(
        header,
        FRect(chooser.topleft, (chooser.w / 2 + 154, chooser.h)),
        FRect(header.right - 40, header.y, 40, 40),
        figures,
        dict(zip(RecordKind, in_rows(records, len(RecordKind), 2, 4), strict=True)),
        course,
        dict(zip((charts.TIMES, charts.SPEEDS), side_by_side(tabs, 2, tabs.w, 0), strict=True)),
        FRect(),
        bar,
        FRect(bar.x, bar.bottom, bar.w - 6, layout.key_tips_strip(bounds).y - bar.bottom),
    )


def _places(bounds: FRect) -> _Places:
    if layout.is_tall(bounds):
        return _tall_places(bounds)
    width, roomy = min(bounds.w - 2 * layout.MARGIN, _WIDEST), bounds.h >= layout.ROOMY_HEIGHT
    header = FRect(round(bounds.centerx - width / 2), 8 if roomy else 4, width, 36)
    figures = FRect(header.x, header.bottom + 4, width, 56 if roomy else 38)
    records = figures.move(0, figures.h + _GAP)
    if width >= 880 or layout.is_low(bounds):
        figures.w = round(width * 0.48)
        records = FRect(figures.right + _GAP, figures.y, width - figures.w - _GAP, figures.h)
    bottom = layout.key_tips_strip(bounds).y
    height = min(round((bottom - records.bottom) * 0.36), 320)
    course = FRect(header.x, records.bottom + _GAP, round(width * 0.58), height)
    bar = FRect(header.x, course.bottom + _GAP, width, 36 if roomy else 28)
    tab = FRect(course.right - 124, course.y + 4, 60, 24)
    return _Places(
        header,
        FRect(header.x, header.y, header.w / 2 + 154, header.h),
        FRect(header.right - 40, header.y - 2, 40, 40),
        figures,
        dict(zip(RecordKind, side_by_side(records, len(RecordKind), records.w, _GAP), strict=True)),
        course,
        {charts.TIMES: tab, charts.SPEEDS: tab.move(tab.w, 0)},
        FRect(course.right + _GAP, course.y, width - course.w - _GAP, course.h),
        bar,
        FRect(header.x, bar.bottom, width - 10, bottom - bar.bottom),
    )


class Statistics(Scene):
    """Shows one level and mode at a time. The filter applies to the list alone."""

    fills_window = True
    closed_by = (Command.STATISTICS,)

    def __init__(self, host: Host, store: Store, kind: Kind | None = None) -> None:
        super().__init__(host)
        self._store = store
        self.games = GameList(store, kind or self.session.game.record.kind, self._list_place)
        self.kinds, self.overview, self.charted = [self.kind], _NOTHING, charts.TIMES
        self._load()

    @property
    def kind(self) -> Kind:
        return self.games.selection.kind

    def turn(self, step: int) -> None:
        kind = self.kinds[(self.kinds.index(self.kind) + step) % len(self.kinds)]
        self.games.show(self.games.selection._replace(kind=kind))
        self._load_overview()

    def shortcuts(self) -> list[Shortcut]:
        other = charts.SPEEDS if self.charted is charts.TIMES else charts.TIMES
        shortcuts = [
            Shortcut(Command.FILTER, self._filter, "", gettext("sort and filter"), pad="Y"),
            Shortcut(Command.REPLAY, self._offer_records, "", gettext("records"), 2, "RB"),
            Shortcut(Command.CHART, partial(self._chart, other), "", gettext("chart"), 3, "LB"),
        ]
        return yielding_to(self.host.bindings, shortcuts)

    def press(self, press: Press) -> None:
        games = self.games
        if press.direction and press.direction[0]:
            self.turn(press.direction[0])
        elif press.direction:
            games.select(games.selected + press.direction[1] * press.stride)
        elif press.name in PAGE_KEYS:
            games.select(games.selected + PAGE_KEYS[press.name])
        elif press.confirms:
            self.run(Command.OPEN)
        elif press.name in (("X",) if press.device is Device.PAD else ("Delete", "Backspace")):
            self._ask_to_delete()
        else:
            super().press(press)

    def run(self, command: Command) -> None:
        if command is Command.OPEN and (game := self.games.selected_game()):
            self._watch(game)
        else:
            super().run(command)

    def point(self, pointer: Pointer) -> None:
        games = self.games
        if self.scrolls(pointer):
            games.scroll_to(games.first + self.rows_scrolled(pointer, games.row_height, 3))
        for index, _, rect in games.shown():
            if rect.collidepoint(pointer.at) and not self.held:
                games.selected = index
        super().point(pointer)

    def work(self) -> None:
        if self._revision != self._store.revision:
            self._load()

    def redraw_key(self) -> object:
        return self._revision

    def tips(self) -> list[Tip]:
        device = self.host.input.device
        delete = Tip("X" if device is Device.PAD else "Delete", gettext("delete"), None, 4)
        game = [self.confirm_tip(gettext("review")), delete] if self.games.count else []
        shortcuts = shortcut_tips(self.shortcuts(), self.host.bindings, device)
        return [self.arrows_tip(gettext("level and game")), *game, *shortcuts, self.back_tip()]

    def commands_on_buttons(self) -> Collection[Command]:
        return [Command.FILTER]

    def spoken(self) -> Spoken:
        games, overview = self.games, self.overview
        figures = summary_texts(overview.statistics.summary, with_best_time=False)
        figures |= {
            gettext(RECORD_NAMES[f]): record_text(f, game) for f, game in overview.records.items()
        }
        summary = ". ".join(f"{name}: {text}" for name, text in figures.items() if text != NO_VALUE)
        before = [gettext("Statistics"), f"{kind_title(self.kind)}. {summary}", self._count_text()]
        return Spoken(before, games.spoken())

    def targets(self, canvas: Canvas) -> list[Target]:
        places, records = _places(canvas.bounds), self.overview.records
        return [
            Target(places.close, self.close, "close"),
            *self._chooser().targets(places.chooser),
            *(
                Target(places.records[which], partial(self._watch, records[which]), which)
                for which in records
            ),
            *(Target(rect, partial(self._chart, each), each) for each, rect in places.tabs.items()),
            Target(self._filter_button(canvas, places)[0], self._filter, "filter"),
            *self.games.targets(partial(self.run, Command.OPEN), self._ask_to_delete),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, _places(canvas.bounds)
        draw_backdrop(canvas)
        canvas.text(gettext("Statistics"), TITLE, theme.text, places.header.midleft)
        self._chooser().draw_control(canvas, places.chooser)
        draw_close(canvas, places.close)
        self._draw_figures(canvas, places)
        self._draw_charts(canvas, places)
        button, look = self._filter_button(canvas, places)
        draw_button(canvas, button, look)
        at, room = (places.bar.x + 10, places.bar.centery), button.x - places.bar.x - 20
        canvas.text(self._count_text(), SMALL, theme.muted, at, room=room)
        self.games.draw(canvas)

    def _draw_figures(self, canvas: Canvas, places: _Places) -> None:
        def draw(rect: FRect, label: str, text: str, colour: str) -> None:
            style = TITLE if rect.h > 40 and canvas.width(text, TITLE) < rect.w - 12 else STRONG
            (x, y), apart = rect.center, min(rect.h / 5, 10)
            canvas.text(text, style, colour, (x, y - apart + 1), "center", rect.w)
            canvas.text(label, TINY, theme.muted, (x, y + apart + 1), "center", rect.w)

        theme = canvas.theme
        # The best time is left out here because it is among the records.
        texts = summary_texts(self.overview.statistics.summary, with_best_time=False)
        canvas.box(places.figures, theme.panel, 10, theme.edge)
        rects = side_by_side(places.figures, len(texts), places.figures.w, 0)
        for rect, (label, text) in zip(rects, texts.items(), strict=True):
            draw(rect, label, text, theme.text)
        for which, rect in places.records.items():
            game = self.overview.records.get(which)
            draw_button(canvas, rect, ButtonLook("", enabled=bool(game)))
            colour = theme.praise if game else theme.muted
            draw(rect, gettext(RECORD_NAMES[which]), record_text(which, game), colour)

    def _draw_charts(self, canvas: Canvas, places: _Places) -> None:
        theme, statistics = canvas.theme, self.overview.statistics
        series = statistics.times if self.charted is charts.TIMES else statistics.speeds
        for chart, rect in ((charts.course, places.course), (charts.histogram, places.histogram)):
            if min((place := canvas.device(rect)).size) > 0:
                paper = charts.Paper(place.size, canvas.scale, theme, language())
                canvas.surface.blit(chart(series, self.charted, paper), place)
        tabs = {gettext(each.name): rect for each, rect in places.tabs.items()}
        draw_tabs(canvas, tabs, gettext(self.charted.name), CAPTION)

    def _count_text(self) -> str:
        count = self.games.count
        if chosen := filter_text(self.games.selection.filter):
            listed = self.overview.count(Filter())
            text = ngettext("{count:,} of {all:,} game", "{count:,} of {all:,} games", listed)
            return f"{fill(text, count=count, all=listed)} · {chosen}"
        return ngettext("{count:,} game", "{count:,} games", count, count=count)

    def _filter_button(self, canvas: Canvas, places: _Places) -> tuple[FRect, ButtonLook]:
        device = self.host.input.device
        key = device.shown_key(*self.shortcuts()[0].names(self.host.bindings, device))
        is_on = bool(filter_text(self.games.selection.filter))
        look, rect = ButtonLook(Command.FILTER.label, key=key, primary=is_on), FRect(places.bar)
        if canvas.width(self._count_text(), SMALL) + button_width(canvas, look) + 28 > rect.w:
            look = look._replace(key="")
        rect.w = button_width(canvas, look) + 8
        rect.right = places.bar.right
        return rect, look

    def _load(self) -> None:
        self._revision = self._store.revision
        self.games.reload()
        self._load_overview()

    def _load_overview(self) -> None:
        self.overview = _NOTHING
        try:
            with self._store.history() as history:
                self.kinds = list(dict.fromkeys([*history.kinds(), *self.kinds]))
            self.overview = self._store.overview(self.kind)
        except SweeperError as error:
            self.games.fault = str(error)

    def _list_place(self) -> tuple[FRect, int]:
        bounds = self.host.canvas.bounds
        return _places(bounds).games, layout.FINGER if bounds.h >= layout.ROOMY_HEIGHT else 26

    def _chooser(self) -> Choice:
        chooser = Choice("", kind_title(self.kind), self.turn)
        chooser.value_width = 240
        return chooser

    def _chart(self, charted: charts.Charted) -> None:
        self.charted = charted

    def _filter(self) -> None:
        self.host.push(GameFilter(self.host, self.games))

    def _offer_records(self) -> None:
        rows = [
            Row(
                gettext(RECORD_NAMES[which]),
                partial(self._watch, game),
                note=record_text(which, game),
            )
            for which, game in self.overview.records.items()
        ]
        if rows:
            self.host.push(PickList(self.host, gettext("Review a record"), rows))

    def _watch(self, game: PastGame) -> None:
        with self._store.history() as history:
            row = history.row(game.key)
        self.host.screens.watch(row.replay)

    def _ask_to_delete(self) -> None:
        if game := self.games.selected_game():
            played, time = date_text(game.started_at), seconds_text(game.figures.time_ms)
            text = gettext(
                "{played}, {result}, {time}. Its replay, and any record it holds, go too."
            )
            text = fill(text, played=played, result=result_text(game), time=time)
            if game.kind.mode is Mode.DAILY and game.result == "won" and not game.practice:
                text = paragraph([text, gettext("Its day will no longer count for your streak.")])
            title, delete = gettext("Delete this game?"), partial(self._delete, game)
            self.controller.ask(Prompt(title, text, gettext("Delete"), gettext("Keep it"), delete))

    def _delete(self, game: PastGame) -> None:
        current = self.session.game
        if game.started_at == current.record.started_at and current.board.finished:
            self.session.begin()
        self._store.delete(game.key, partial(self.controller.tell, gettext("Cannot delete it")))
