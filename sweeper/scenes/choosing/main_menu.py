"""The menu: levels and modes, the daily boards, and the way to every other screen."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.achievements import achievements_of
from sweeper.control.daily import streak, streak_text
from sweeper.control.input.presses import Press
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.buttons import ButtonLook, in_finger_rows
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import WindowShape, cut, shape_of
from sweeper.levels import Level
from sweeper.medals.earning import standings
from sweeper.scenes.choosing.calendar import Calendar, CalendarScreen
from sweeper.scenes.choosing.play_panel import LEVELS, PlayPanel
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.medals.screen import medals_control
from sweeper.scenes.parts.two_panel_screen import TwoPanels, TwoPanelScreen
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command

_SCREENS = {
    Command.STATISTICS: N_("Statistics"),
    Command.SETTINGS: N_("Settings"),
    Command.HELP: N_("Learn"),
    Command.ACTIONS: N_("All actions"),
    Command.LEAVE: N_("Leave"),
}
_LEAST_NAMED = 720  # a narrower header leaves the game's name out, to have room for the medals
_WIDEST_MEDALS = 270


class MainMenu(TwoPanelScreen):
    """The menu opens with the focus on the level in use, so it is the level picker too."""

    lower_height = 96

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._play = PlayPanel(self.controller, self._pick)
        self.focus = self._play.level_in_use
        self.calendar = Calendar(self.controller, self._play_daily)
        self._medals, self._revision = (
            standings(achievements_of(self.controller)),
            self._store_revision,
        )

    def work(self) -> None:
        if self._revision != (revision := self._store_revision):  # a screen above may change them
            self._medals, self._revision = standings(achievements_of(self.controller)), revision

    def redraw_key(self) -> object:
        return self._store_revision

    @property
    def _store_revision(self) -> int | None:
        return store.revision if (store := self.controller.saver.store) else None

    def press(self, press: Press) -> None:
        index = LEVELS.index(self.focus) if self.focus in LEVELS else None
        sideways = press.direction[0] if press.direction else 0
        if press.command is Command.LEVEL:
            step = -1 if press.name == "LB" else 1
            self.focus = LEVELS[0 if index is None else (index + step) % len(LEVELS)]
        elif sideways and index is not None and index + sideways < len(LEVELS):
            self.focus = LEVELS[max(index + sideways, 0)]
        # Right from the last level goes to today's board, not to the nearest past day.
        elif sideways and index is not None:
            self.focus = "today"
        elif press.command is Command.MENU:
            self.close()
        elif press.command in (*_SCREENS, Command.ARCADE, Command.MEDALS) and not press.backs_out:
            self.controller.run(press.command)
        else:
            super().press(press)

    def places(self, canvas: Canvas) -> TwoPanels:
        """On a low screen the footer's buttons stand below the folded calendar."""
        places = super().places(canvas)
        if shape_of(canvas.bounds) is not WindowShape.LOW:
            return places
        left, footer = places.left, places.right
        left.h = footer.h = places.footer.bottom - left.y
        return places._replace(right=cut(footer, "top", self.lower_height), footer=footer)

    def controls(self, canvas: Canvas) -> list[Control]:
        places = self.places(canvas)
        daily, has_a_name = places.inner(places.right), places.header.w >= _LEAST_NAMED
        way_back = gettext("Back to the game") if has_a_name else gettext("Back")
        back = self.back_control(canvas, places.header, way_back)
        return [
            *self._play.controls(canvas, places.inner(places.left)),
            *(
                self.calendar.folded_controls(canvas, daily, self._show_calendar)
                if self._is_folded(places)
                else self.calendar.controls(daily)
            ),
            *self._screen_controls(places.footer),
            medals_control(self.host, self._medals, self._medals_place(places, back.rect)),
            back,
        ]

    def spoken(self) -> Spoken:
        days = streak(self.controller)
        on_request = [streak_text(days)] if days else []
        return Spoken([gettext("Menu")], self.spoken_focus(), on_request=on_request)

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, self.places(canvas)
        name = gettext("Sweeper") if places.header.w >= _LEAST_NAMED else ""
        self.draw_header(canvas, "icon", name)
        for panel in (places.left, places.right):
            canvas.box(panel, theme.panel, 14, theme.edge)
        self._play.draw(canvas, places.inner(places.left))
        self.calendar.draw_title(canvas, places.inner(places.right))
        if not self._is_folded(places):
            self.calendar.draw_month(canvas, places.inner(places.right))
        self.draw_controls(canvas)

    def _medals_place(self, places: TwoPanels, back: FRect) -> FRect:
        width = min(back.x - places.header.x - places.header.h - 12, _WIDEST_MEDALS)
        return FRect(back.x - 8 - width, back.y, width, back.h)

    def _is_folded(self, places: TwoPanels) -> bool:
        """The calendar folds up where its days would be too small for a finger."""
        return places.right.h == self.lower_height

    def _show_calendar(self) -> None:
        self.host.push(CalendarScreen(self.host, self.calendar))

    def _screen_controls(self, area: FRect) -> Iterator[Control]:
        rects = in_finger_rows(area, len(_SCREENS), most_rows=3, gap=8)
        for command, rect in zip(_SCREENS, rects, strict=True):
            key = "" if command is Command.LEAVE else key_for(self.host, command)  # Esc goes back
            is_new = command is Command.HELP and self.controller.is_newcomer
            look = ButtonLook(gettext(_SCREENS[command]), key=key, dot=is_new)
            yield button_control(command, look, rect, partial(self.controller.run, command))

    def _pick(self, level: Level | str) -> None:
        if isinstance(level, Level):
            self.close()
            self.controller.switch_to(difficulty=level)
        else:
            self.host.screens.choose_custom_board()

    def _play_daily(self, day: date) -> None:
        self.host.close_overlays()
        self.controller.offer_daily(day)
