"""The daily boards of a month, and the screen that shows them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.base.weeks import first_weekday
from sweeper.control.controller import Controller
from sweeper.control.daily import streak, streak_text
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import art, layout
from sweeper.draw.buttons import ButtonLook
from sweeper.draw.canvas import LABEL, SMALL, TITLE, Canvas
from sweeper.draw.layout import cut
from sweeper.draw.widgets import PADDING, Target, close_button, draw_panel
from sweeper.game.months import days_of_month
from sweeper.scenes.controls import Control, button_control, close_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host
from sweeper.settings.themes import GOLD, ON_GOLD, SILVER
from sweeper.words.dates import day_text, month_text, weekday_letters
from sweeper.words.sentences import series

FIRST_YEAR = 2000
_WEEKS = 6


class _Metal(NamedTuple):
    name: str
    colour: str


_GOLD, _SILVER = _Metal(N_("gold"), GOLD), _Metal(N_("silver"), SILVER)


class _Rows(NamedTuple):
    title: FRect
    months: FRect
    weekdays: FRect
    days: FRect
    button: FRect


class Calendar:
    """Days up to today can be played. A won day is gold or silver, and a lost one has a dot."""

    def __init__(self, controller: Controller, play: Callable[[date], object]) -> None:
        self._controller, self._play = controller, play
        self._today = controller.clock.today
        self._first_weekday = first_weekday()
        self._past_month: date | None = None  # the one that the player has turned back to

    @property
    def month(self) -> date:
        return self._past_month or self._today().replace(day=1)

    @month.setter
    def month(self, month: date) -> None:
        self._past_month = month if month < self._today().replace(day=1) else None

    def controls(self, inner: FRect) -> Iterator[Control]:
        today, rows = self._today(), _rows(inner)
        months = rows.months
        for step, x in ((-1, months.x), (1, months.right - months.h)):
            rect = FRect(x, months.y, months.h, months.h)
            label = gettext("Next month") if step > 0 else gettext("Previous month")
            turn, draw = partial(self._turn, step), partial(_draw_arrow, step)
            yield Control(("month", step), f"{label}, {self._month_label()}", rect, turn, draw)
        for day, rect in self._days(rows.days):
            if day <= today:
                draw = partial(self.draw_day, day)
                yield Control(day, self._day_label(day), rect, partial(self._play, day), draw, 7)
        look = ButtonLook(gettext("Play {day}", day=day_text(today, today)), primary=True)
        yield self.today_control(rows.button, look)

    def draw_title(self, canvas: Canvas, inner: FRect) -> None:
        theme, title = canvas.theme, _rows(inner).title
        title.w -= layout.FINGER  # for the cross
        canvas.text(gettext("Daily board"), TITLE, theme.text, title.midleft)
        if in_a_row := streak(self._controller):
            room = title.w - canvas.width(gettext("Daily board"), TITLE) - 6
            canvas.text(
                streak_text(in_a_row), SMALL, theme.praise, title.midright, "midright", room
            )

    def draw_month(self, canvas: Canvas, inner: FRect) -> None:
        theme, rows = canvas.theme, _rows(inner)
        months, letters = rows.months, rows.weekdays
        title, ink = month_text(self.month), theme.text
        if metal := self._metal_of(days_of_month(self.month)):
            plate = FRect(0, 0, min(canvas.width(title, LABEL) + 48, months.w - 2 * months.h), 26)
            plate.center, ink = months.center, ON_GOLD
            canvas.box(plate, metal.colour, 13)
            canvas.image(art.sprite("tick", canvas.px(16), ink), (plate.x + 13, plate.centery))
            months = months.move(7, 0)
        canvas.text(title, LABEL, ink, months.center, "center")
        for index, letter in enumerate(weekday_letters(self._first_weekday)):
            at = letters.x + (index + 0.5) * letters.w / 7, letters.centery
            canvas.text(letter, SMALL, theme.muted, at, "center")
        for day, rect in self._days(rows.days):
            if day > self._today():
                canvas.text(str(day.day), SMALL, theme.muted, rect.center, "center")

    def today_control(self, rect: FRect, look: ButtonLook) -> Control:
        button = button_control("today", look, rect, partial(self._play, self._today()))
        return button._replace(label=gettext("Daily board") + f", {look.label}")

    def _day_label(self, day: date) -> str:
        text = gettext("daily board of {day}", day=day_text(day, self._today()))
        if metal := self._metal_of([day.toordinal()]):
            return series([text, gettext(metal.name)])
        return series([text, gettext("played") if self._was_played(day) else ""])

    def _month_label(self) -> str:
        metal = self._metal_of(days_of_month(self.month))
        state = [gettext("A full month"), gettext(metal.name)] if metal else []
        return series([month_text(self.month), *state])

    def _metal_of(self, days: Sequence[int]) -> _Metal | None:
        """Gold if all the days were won by the streak's rules, or silver if all were won."""
        scores = self._controller.saver.scores
        if all(map(scores.dailies.get, days)):
            return _GOLD
        return _SILVER if scores.won_days.issuperset(days) else None

    def _was_played(self, day: date) -> bool:
        return day.toordinal() in self._controller.saver.scores.dailies

    def _days(self, room: FRect) -> Iterator[tuple[date, FRect]]:
        width, height = room.w / 7, room.h / _WEEKS
        blanks = (self.month.weekday() - self._first_weekday) % 7
        for number in range(31):
            week, weekday = divmod(blanks + number, 7)
            rect = FRect(room.x + weekday * width, room.y + week * height, width, height)
            if (day := self.month + timedelta(number)).month == self.month.month:
                yield day, rect.inflate(-3, -3)

    def _turn(self, step: int) -> None:
        month = (self.month + timedelta(31 if step > 0 else -1)).replace(day=1)
        if month.year >= FIRST_YEAR:
            self.month = month

    def draw_day(self, day: date, canvas: Canvas, rect: FRect, radius: float = 7) -> None:
        theme, metal = canvas.theme, self._metal_of([day.toordinal()])
        edge = theme.text if day == self._today() else ""
        canvas.box(rect, metal.colour if metal else theme.chosen, radius, edge, 2)
        canvas.text(str(day.day), LABEL, ON_GOLD if metal else theme.text, rect.center, "center")
        if metal is _GOLD:  # so that it differs from silver by more than its colour
            canvas.box(FRect(rect.centerx - 6, rect.centery + 7, 12, 2), ON_GOLD)
        elif self._was_played(day) and not metal:
            canvas.box(FRect(rect.centerx - 2, rect.centery + 7, 4, 4), theme.muted, 2)


class CalendarScreen(FocusScreen):
    focus: Hashable = "today"

    def __init__(self, host: Host, calendar: Calendar) -> None:
        super().__init__(host)
        self._calendar = calendar

    def controls(self, canvas: Canvas) -> list[Control]:
        close = close_control(close_button(self._panel(canvas)).move(0, -4), self.close)
        return [*self._calendar.controls(self._inner(canvas)), close]

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), *self.panel_targets(canvas, self._panel(canvas))]

    def spoken(self) -> Spoken:
        return Spoken([gettext("Daily board")], self.spoken_focus())

    def draw(self, canvas: Canvas) -> None:
        panel, inner = self._panel(canvas), self._inner(canvas)
        draw_panel(canvas, panel)
        self._calendar.draw_title(canvas, inner)
        self._calendar.draw_month(canvas, inner)
        self.draw_controls(canvas)

    def _panel(self, canvas: Canvas) -> FRect:
        return layout.centred_panel(canvas.bounds, 440, 440).move(0, self.slide_offset)

    def _inner(self, canvas: Canvas) -> FRect:
        return self._panel(canvas).inflate(-2 * PADDING, -2 * PADDING)


def _rows(inner: FRect) -> _Rows:
    days, control = inner.copy(), 40 if inner.h >= 380 else 30
    title, months = cut(days, "top", control - 6, 0), cut(days, "top", control, 0)
    weekdays, button = cut(days, "top", 18, 0), cut(days, "bottom", control, 6)
    return _Rows(title, months, weekdays, days, button)


def _draw_arrow(step: int, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, canvas.theme.panel, 10)
    canvas.chevron(rect.center, 0 if step > 0 else 180, canvas.theme.text)
