"""The Daily card of the menu: the last seven days, the streak, and today's board."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.daily import daily_text, streak, streak_text
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import CAPTION, TINY, Canvas
from sweeper.draw.layout import FINGER, cut
from sweeper.draw.menu_card import draw_heading, inside
from sweeper.scenes.choosing.calendar import Calendar
from sweeper.scenes.controls import Control
from sweeper.words.dates import weekday_letters
from sweeper.words.sentences import series

_DAYS = 7


class _Parts(NamedTuple):
    week: FRect
    streak: FRect
    today: FRect


class DailyCard:
    """The week is one control, which leads to the calendar: its days are too small for a finger."""

    def __init__(
        self, controller: Controller, calendar: Calendar, show_calendar: Callable[[], object]
    ) -> None:
        self._controller, self._calendar, self._show_calendar = controller, calendar, show_calendar

    def controls(self, card: FRect) -> list[Control]:
        parts, look = _parts(card), ButtonLook(gettext("Play today"), primary=True)
        if self._controller.clock.today().toordinal() in self._controller.saver.scores.won_days:
            look = ButtonLook(gettext("Won today"), "tick")
        label = series([gettext("Calendar"), daily_text(self._controller)])
        return [
            Control("calendar", label, parts.week, self._show_calendar, self._draw_week),
            self._calendar.today_control(parts.today, look),
        ]

    def draw(self, canvas: Canvas, card: FRect) -> None:
        """Draws the card, apart from its controls."""
        canvas.card(card)
        theme, place, days = canvas.theme, _parts(card).streak, streak(self._controller)
        text, ink = (
            (streak_text(days), theme.praise) if days else (gettext("No streak"), theme.muted)
        )
        canvas.text(text, CAPTION, ink, place.center, "center", place.w)

    def _draw_week(self, canvas: Canvas, rect: FRect) -> None:
        theme, room, today = canvas.theme, rect.inflate(-8, -4), self._controller.clock.today()
        canvas.box(rect, theme.panel, 10)
        draw_heading(canvas, room, gettext("Daily"), gettext("Calendar") + " ›")
        side = min(room.w / _DAYS - 3, room.h - 15, 40) // 1
        for index, column in enumerate(side_by_side(room, _DAYS, room.w, 0)):
            day = today - timedelta(_DAYS - 1 - index)
            place = FRect(column.centerx - side / 2, column.centery + 7 - side / 2, side, side)
            letter = weekday_letters()[day.weekday()]
            canvas.text(letter, TINY, theme.muted, (place.centerx, place.y - 8), "center")
            self._calendar.draw_day(day, canvas, place, side / 2)


def _parts(card: FRect) -> _Parts:
    """Today's button stands beside the week, or below it on a narrow card."""
    week = inside(card).inflate(6, 2)
    if card.w >= 320:
        side = cut(week, "right", max(week.w * 0.29, 112), 6).inflate(-4, -6)
        today = cut(side, "bottom", FINGER + 4 * (side.h > 90), 0)
        side = cut(side, "bottom", min(side.h, 32))
    else:
        side = cut(week, "bottom", 30 if week.h < 120 else FINGER, 4).inflate(-4, 0)
        today = cut(side, "right", side.w / 2, 4)
    return _Parts(week, side, today)
