"""The statistics screen: figures, records, two charts and the list of past games."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext, language
from sweeper.control.daily import streak
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Pointer, Press
from sweeper.control.input.shortcuts import Shortcut, shortcut_tips, yielding_to
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import charts, layout
from sweeper.draw.buttons import ButtonLook, button_width, draw_button, draw_tabs, side_by_side
from sweeper.draw.canvas import CAPTION, SMALL, STRONG, TINY, TITLE, Canvas
from sweeper.draw.rows import Choice, Row
from sweeper.draw.widgets import Target
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.medals.earning import longest_daily_streak
from sweeper.scenes.controls import Control, button_control, close_control
from sweeper.scenes.parts.list_screen import PAGE_KEYS, PickList
from sweeper.scenes.past_games import deleting
from sweeper.scenes.past_games.filtered_figures import FilteredFigures
from sweeper.scenes.past_games.game_filter import GameFilter
from sweeper.scenes.past_games.game_list import GameList
from sweeper.scenes.past_games.own_names import choose_own_names
from sweeper.scenes.past_games.statistics_layout import StatisticsPlaces, places_in
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.store.past_games import PastGame, RecordKind, RecordsAndFigures
from sweeper.store.store import Store
from sweeper.words.levels import kind_title
from sweeper.words.numbers import NO_VALUE
from sweeper.words.statistics import RECORD_NAMES, record_text, shown_figures


class Statistics(Scene):
    """Shows one level and mode at a time. The figures and charts follow the list's filter.

    3BV, 3BV/s and IOE are only for players who have raced, imported or asked for them.
    """

    fills_window = True
    closed_by = (Command.STATISTICS,)

    def __init__(self, host: Host, store: Store, kind: Kind | None = None) -> None:
        super().__init__(host)
        self._store = store
        self.games = GameList(store, kind or self.session.game.record.kind, self._list_place)
        self.figures = FilteredFigures(store, self.games, host.redraw)
        self.kinds, self.charted = [self.kind], charts.TIMES
        self._load()

    @property
    def kind(self) -> Kind:
        return self.games.selection.kind

    @property
    def records(self) -> dict[RecordKind, PastGame]:
        standing = self.figures.standing()
        records = standing.records if standing else {}
        return {which: game for which, game in records.items() if which in self.places.records}

    @property
    def places(self) -> StatisticsPlaces:
        return places_in(self.host.canvas.bounds, self.games.shows_speed)

    @property
    def content_key(self) -> object:
        return self.games.shows_speed

    def turn(self, step: int) -> None:
        self.games.turn_to(self.kinds[(self.kinds.index(self.kind) + step) % len(self.kinds)])

    def shortcuts(self) -> list[Shortcut]:
        other = charts.CHARTED[(charts.CHARTED.index(self.charted) + 1) % len(charts.CHARTED)]
        word = gettext("chart") if self.games.shows_speed else gettext("More figures")
        shortcuts = [
            Shortcut(Command.FILTER, self._filter, "", gettext("sort and filter"), pad="Y"),
            Shortcut(Command.REPLAY, self._offer_records, "", gettext("records"), 2, "RB"),
            Shortcut(Command.CHART, partial(self._chart, other), "", word, 3, "LB"),
            Shortcut(Command.PACE, self._show_pace, "", gettext("Pace"), 3, "Start"),
        ]
        # The pad's own buttons for this command are the shoulders, which the others need.
        picker = Shortcut(Command.LEVEL, self._offer_levels, "", gettext("all levels"), 3, "Back")
        return [*yielding_to(self.host.bindings, shortcuts), picker]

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
        self.figures.work()

    def redraw_key(self) -> object:
        return self._revision

    def tips(self) -> list[Tip]:
        device = self.host.input.device
        delete = Tip("X" if device is Device.PAD else "Delete", gettext("delete"), None, 4)
        game = [self.confirm_tip(gettext("review")), delete] if self.games.count else []
        shortcuts = shortcut_tips(self.shortcuts(), self.host.bindings, device)
        return [self.arrows_tip(gettext("level and game")), *game, *shortcuts, self.back_tip()]

    def spoken(self) -> Spoken:
        games, standing = self.games, self.figures.standing()
        figures = self._shown_figures(standing) if standing else {}
        figures |= {
            gettext(RECORD_NAMES[f]): record_text(f, game) for f, game in self.records.items()
        }
        summary = ". ".join(f"{name}: {text}" for name, text in figures.items() if text != NO_VALUE)
        before = [gettext("Statistics"), f"{kind_title(self.kind)}. {summary}", games.count_text()]
        if games.are_all_of_others:
            before.append(gettext("Which names are yours?"))
        return Spoken(before, games.spoken())

    def controls(self, canvas: Canvas) -> list[Control]:
        places, pace = self.places, ButtonLook(gettext("Pace"))
        return [
            close_control(places.close, self.close),
            *self._level_controls(places.chooser),
            self._button(canvas, Command.PACE, pace, places.pace, places.pace.w - 8),
            *self._record_controls(places),
            self._chart_tabs(places) if self.games.shows_speed else self._more(canvas, places),
            self._filter_button(canvas, places),
        ]

    def targets(self, canvas: Canvas) -> list[Target]:
        games = self.games.targets(partial(self.run, Command.OPEN), self._ask_to_delete)
        return [*super().targets(canvas), *games]

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, self.places
        draw_backdrop(canvas)
        canvas.text(gettext("Statistics"), TITLE, theme.text, places.header.midleft)
        self._draw_figures(canvas, places)
        self._draw_charts(canvas, places)
        canvas.card(places.panel)
        self.draw_controls(canvas)
        button = self._filter_button(canvas, places).rect
        at, room = (places.bar.x + 10, places.bar.centery), button.x - places.bar.x - 20
        canvas.text(self.games.count_text(), SMALL, theme.muted, at, room=room)
        self.games.draw(canvas)

    def _shown_figures(self, standing: RecordsAndFigures) -> dict[str, str]:
        """Daily boards have the game's own streak, which is of days and not of games."""
        summary = standing.statistics.summary
        if self.kind.mode is Mode.DAILY and summary.streak is not None:
            best = longest_daily_streak(self._store.scores)
            summary = summary._replace(streak=streak(self.controller), best_streak=best)
        return shown_figures(summary)

    def _draw_figures(self, canvas: Canvas, places: StatisticsPlaces) -> None:
        theme = canvas.theme
        canvas.card(places.figures)
        if not (standing := self.figures.standing()):
            canvas.text(gettext("Summing up…"), SMALL, theme.muted, places.figures.center, "center")
            return
        texts = self._shown_figures(standing)
        rects = side_by_side(places.figures, len(texts), places.figures.w, 0)
        for rect, (label, text) in zip(rects, texts.items(), strict=True):
            _draw_figure(canvas, rect, label, text, theme.text)

    def _draw_charts(self, canvas: Canvas, places: StatisticsPlaces) -> None:
        theme, standing = canvas.theme, self.figures.standing()
        for chart, rect in ((charts.course, places.course), (charts.histogram, places.histogram)):
            if min((place := canvas.device(rect)).size) <= 0:
                continue
            if not standing:
                canvas.card(rect)
            else:
                wins = standing.statistics
                all_series = wins.times, wins.speeds, wins.efficiencies
                series = all_series[charts.CHARTED.index(self.charted)]
                paper = charts.Paper(place.size, canvas.scale, theme, language())
                canvas.surface.blit(chart(series, self.charted, paper), place)

    def _level_controls(self, place: FRect) -> list[Control]:
        """The title, which opens the list of levels, and an arrow on each side of it."""
        title = kind_title(self.kind)
        chooser = Choice("", title, self.turn)
        chooser.value_width = 240
        back, on = chooser.arrows(place)
        between = FRect(back.right, back.y, on.x - back.right, back.h)
        draw, arrows = chooser.draw_control, chooser.targets
        return [
            Control("levels", title, between, self._offer_levels, _draw_picker),
            Control("arrows", title, place, None, draw, inner_targets=arrows),
        ]

    def _record_controls(self, places: StatisticsPlaces) -> Iterator[Control]:
        if not (standing := self.figures.standing()):
            return
        if self.games.are_all_of_others:
            look = ButtonLook(gettext("Which names are yours?"))
            yield button_control("names", look, places.all_records, self._ask_for_names)
            return
        for which, rect in places.records.items():
            game = standing.records.get(which)
            name, look = gettext(RECORD_NAMES[which]), ButtonLook("", enabled=bool(game))
            watch = partial(self._watch, game) if game else None
            draw = partial(_draw_record, look, name, record_text(which, game))
            yield Control(which, name, rect, watch, draw)

    def _chart_tabs(self, places: StatisticsPlaces) -> Control:
        def draw(canvas: Canvas, _: FRect) -> None:
            draw_tabs(canvas, {gettext(each.name): tab for each, tab in tabs}, chosen, CAPTION)

        def targets(_: FRect) -> list[Target]:
            return [Target(tab, partial(self._chart, each), each) for each, tab in tabs]

        tabs, chosen = places.tabs.items(), gettext(self.charted.name)
        return Control("charts", chosen, places.all_tabs, None, draw, inner_targets=targets)

    def _more(self, canvas: Canvas, places: StatisticsPlaces) -> Control:
        """The button that asks for the figures of speed play. Their tabs then take its place."""
        look, area = ButtonLook(gettext("More figures")), places.all_tabs
        return self._button(canvas, Command.CHART, look, area, area.w - 8)

    def _filter_button(self, canvas: Canvas, places: StatisticsPlaces) -> Control:
        room = places.bar.w - canvas.width(self.games.count_text(), SMALL) - 28
        look = ButtonLook(Command.FILTER.label, primary=self.games.is_filtered)
        return self._button(canvas, Command.FILTER, look, places.bar, room)

    def _button(
        self, canvas: Canvas, command: Command, look: ButtonLook, area: FRect, room: float
    ) -> Control:
        """A button at the right of an area. It shows its key if there is room for that."""
        device = self.host.input.device
        shortcut = next(each for each in self.shortcuts() if each.command is command)
        keyed = look._replace(key=device.shown_key(*shortcut.names(self.host.bindings, device)))
        look = keyed if button_width(canvas, keyed) <= room else look
        width = min(button_width(canvas, look) + 8, area.w)
        rect = FRect(area.right - width, area.y, width, area.h)
        return button_control(command, look, rect, shortcut.run)

    def _show_pace(self) -> None:
        self.host.screens.show_pace(self.kind.level)

    def _load(self) -> None:
        self._revision = self._store.revision
        self.games.reload()
        try:
            with self._store.history() as history:
                self.kinds = list(dict.fromkeys([*history.kinds(), *self.kinds]))
        except SweeperError as error:
            self.games.fault = str(error)
        settings = self.controller.settings
        modes = {settings.mode, *(kind.mode for kind in self.kinds)}
        self.games.shows_speed = (
            settings.speed_statistics
            or settings.always_figures
            or any(mode.is_for_speed for mode in modes)
        )

    def _list_place(self) -> tuple[FRect, int]:
        bounds = self.host.canvas.bounds
        return self.places.games, layout.FINGER if bounds.h >= layout.ROOMY_HEIGHT else 26

    def _offer_levels(self) -> None:
        rows = [Row(kind_title(kind), partial(self.games.turn_to, kind)) for kind in self.kinds]
        self.host.push(picker := PickList(self.host, Command.LEVEL.label, rows))
        picker.select(self.kinds.index(self.kind))

    def _chart(self, charted: charts.Charted) -> None:
        self.charted = charted
        if not self.games.shows_speed:
            self.games.shows_speed = True
            self.controller.configure(speed_statistics=True)

    def _filter(self) -> None:
        self.host.push(GameFilter(self.host, self._store, self.games))

    def _offer_records(self) -> None:
        rows = []
        for which, game in self.records.items():
            name, watch = gettext(RECORD_NAMES[which]), partial(self._watch, game)
            rows.append(Row(name, watch, note=record_text(which, game)))
        if self.games.are_all_of_others:  # only the player's own games hold a record
            rows = [Row(gettext("Which names are yours?"), self._ask_for_names)]
        if rows:
            self.host.push(PickList(self.host, gettext("Review a record"), rows))

    def _ask_for_names(self) -> None:
        choose_own_names(self.host, self._store)

    def _watch(self, game: PastGame) -> None:
        with self._store.history() as history:
            row = history.row(game.key)
        self.host.screens.watch(row.replay)

    def _ask_to_delete(self) -> None:
        if game := self.games.selected_game():
            deleting.ask_about_one(self.controller, self._store, game)


def _draw_picker(canvas: Canvas, rect: FRect) -> None:
    edge = canvas.theme.cursor if canvas.hovered(rect) else canvas.theme.edge
    canvas.card(rect.inflate(16, 0), edge)


def _draw_figure(canvas: Canvas, rect: FRect, label: str, text: str, colour: str) -> None:
    style = TITLE if rect.h > 40 and canvas.width(text, TITLE) < rect.w - 12 else STRONG
    (x, y), apart = rect.center, min(rect.h / 5, 10)
    canvas.text(text, style, colour, (x, y - apart + 1), "center", rect.w)
    canvas.text(label, TINY, canvas.theme.muted, (x, y + apart + 1), "center", rect.w)


def _draw_record(look: ButtonLook, name: str, text: str, canvas: Canvas, rect: FRect) -> None:
    draw_button(canvas, rect, look)
    colour = canvas.theme.praise if look.enabled else canvas.theme.muted
    _draw_figure(canvas, rect, name, text, colour)
