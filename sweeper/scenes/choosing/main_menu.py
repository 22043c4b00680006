"""The menu: a card for each thing to play or to earn, and the way to every other screen."""

from collections.abc import Hashable, Iterator
from datetime import date
from functools import partial

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.arcade.run_choice import TodaysRun, todays_run
from sweeper.control.daily import streak, streak_text
from sweeper.control.input.presses import Press
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.buttons import ButtonLook, button_width, in_proportion
from sweeper.draw.canvas import Canvas
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.draw.world.wordmark import draw_wordmark
from sweeper.levels import Level
from sweeper.scenes.choosing.arcade_card import ArcadeCard
from sweeper.scenes.choosing.calendar import Calendar, CalendarScreen
from sweeper.scenes.choosing.daily_card import DailyCard
from sweeper.scenes.choosing.duel_card import DuelCard
from sweeper.scenes.choosing.menu_layout import menu_places
from sweeper.scenes.choosing.play_panel import LEVELS, PlayPanel
from sweeper.scenes.choosing.standing_cards import LearnCard, MedalsCard
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command
from sweeper.words.sentences import series

_SCREENS = {
    Command.STATISTICS: N_("Statistics"),
    Command.SETTINGS: N_("Settings"),
    Command.ACTIONS: N_("All actions"),
    Command.LEAVE: N_("Leave"),
}
_CARDS = (Command.ARCADE, Command.DUEL, Command.HELP, Command.MEDALS)
_TODAYS_ICONS = {TodaysRun.UNPLAYED: "", TodaysRun.WAITING: "play", TodaysRun.PLAYED: "tick"}
_LEAST_WORDY = 880  # a narrower header says only "Back"


class MainMenu(FocusScreen):
    """The menu opens with the focus on the level in use."""

    fills_window = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._play = PlayPanel(self.controller, self._pick)
        self.focus = self._play.level_in_use
        self.calendar = Calendar(self.controller, self._play_daily)
        self._daily = DailyCard(self.controller, self.calendar, self._show_calendar)
        self._arrived: set[Hashable] = set()
        self._read_standings()

    def _read_standings(self) -> None:
        self._arcade = ArcadeCard(self.controller, self._arrives)
        self._todays_run = todays_run(self.controller)
        self._duel = DuelCard(self.controller)
        self._learn, self._medals = LearnCard(self.controller), MedalsCard(self.controller)
        self._revision = self._store_revision

    def work(self) -> None:
        if self._revision != self._store_revision:  # a screen above may change them
            self._read_standings()

    def redraw_key(self) -> object:
        return self._store_revision

    @property
    def _store_revision(self) -> int | None:
        return store.revision if (store := self.controller.saver.store) else None

    def press(self, press: Press) -> None:
        index = LEVELS.index(self.focus) if self.focus in LEVELS else None
        if press.command is Command.LEVEL:
            step = -1 if press.name == "LB" else 1
            self.focus = LEVELS[0 if index is None else (index + step) % len(LEVELS)]
        elif press.command is Command.MENU:
            self.close()
        elif (
            press.command in (*_SCREENS, *_CARDS, Command.DAILY_RUN, Command.PASTE)
            and not press.backs_out
        ):
            self.controller.run(press.command)
        else:
            super().press(press)

    def controls(self, canvas: Canvas) -> list[Control]:
        places = menu_places(canvas.bounds)
        is_wordy = places.header.w >= _LEAST_WORDY and places.buttons.y != places.header.y
        way_back = gettext("Back to the game") if is_wordy else gettext("Back")
        return [
            *self._play.controls(canvas, places.play),
            self._arcade.control(places.arcade),
            *([self._daily_run_control(places.daily_run)] if places.daily_run else []),
            self._duel.control(places.duel),
            *self._daily.controls(places.daily),
            self._learn.control(places.learn),
            self._medals.control(places.medals),
            *self._screen_controls(canvas, places.buttons),
            self.back_control(canvas, places.header, way_back),
        ]

    def spoken(self) -> Spoken:
        days = streak(self.controller)
        on_request = [streak_text(days)] if days else []
        return Spoken([gettext("Menu")], self.spoken_focus(), on_request=on_request)

    def draw(self, canvas: Canvas) -> None:
        places = menu_places(canvas.bounds)
        header = places.header
        draw_backdrop(canvas)
        if self._arrives("wordmark", canvas):
            size = 40 if header.h > 40 else 28
            draw_wordmark(canvas, header.move(4, 0).midleft, size, "midleft")
        if self._arrives("panels", canvas):
            self._play.draw(canvas, places.play, self.focus)
            self._daily.draw(canvas, places.daily)
            self._arrives(self.focus, canvas)  # it is drawn last, but is looked for first
            self.draw_controls(canvas)

    def draw_control(self, control: Control, canvas: Canvas) -> None:
        if self._arrives(control.name, canvas):
            super().draw_control(control, canvas)

    def _arrives(self, piece: Hashable, canvas: Canvas) -> bool:
        """The first drawing of all the cards takes several frames at 4K, so they come in turn."""
        if piece not in self._arrived and not canvas.budget.postpones():
            self._arrived.add(piece)
        return piece in self._arrived

    def _show_calendar(self) -> None:
        self.host.push(CalendarScreen(self.host, self.calendar))

    def _daily_run_control(self, rect: FRect) -> Control:
        command = Command.DAILY_RUN
        state = self._todays_run
        look = ButtonLook(command.label, _TODAYS_ICONS[state], is_featured=True)
        button = button_control(command, look, rect, partial(self.controller.run, command))
        return button._replace(label=series([command.label, state.text]))

    def _screen_controls(self, canvas: Canvas, row: FRect) -> Iterator[Control]:
        looks = {
            # Leave shows no key, because Esc only goes back.
            command: ButtonLook(
                gettext(label), key="" if command is Command.LEAVE else key_for(self.host, command)
            )
            for command, label in _SCREENS.items()
        }
        widths = [button_width(canvas, look._replace(key="")) for look in looks.values()]
        for (command, look), rect in zip(looks.items(), in_proportion(row, widths), strict=True):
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
