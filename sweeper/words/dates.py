"""Dates as the game's language writes them, which need not be the system's."""

import re
from datetime import date, timedelta

from sweeper.base.errors import SweeperError
from sweeper.base.translation import N_, fill, gettext, pgettext
from sweeper.game.record import local_time
from sweeper.words.numbers import NO_VALUE

# Each month is listed twice, because beside a day its name may take another form.
_MONTHS = (
    (N_("January {year}"), N_("{day} January")),
    (N_("February {year}"), N_("{day} February")),
    (N_("March {year}"), N_("{day} March")),
    (N_("April {year}"), N_("{day} April")),
    (N_("May {year}"), N_("{day} May")),
    (N_("June {year}"), N_("{day} June")),
    (N_("July {year}"), N_("{day} July")),
    (N_("August {year}"), N_("{day} August")),
    (N_("September {year}"), N_("{day} September")),
    (N_("October {year}"), N_("{day} October")),
    (N_("November {year}"), N_("{day} November")),
    (N_("December {year}"), N_("{day} December")),
)
_EXAMPLE = date(2026, 3, 31)


def day_text(day: date, today: date) -> str:
    figure = pgettext("first day of a month", "1") if day.day == 1 else day.day
    text = gettext(_MONTHS[day.month - 1][1], day=figure)
    if day.year == today.year:
        return text
    return pgettext("as in 31 March 2026", "{date} {year}", date=text, year=day.year)


def month_text(day: date) -> str:
    return gettext(_MONTHS[day.month - 1][0], year=day.year)


def weekday_letters(first: int = 0) -> list[str]:
    """The week from its first day, which is 0 for Monday."""
    letters = pgettext("weekdays from Monday", "M T W T F S S").split()
    return letters[first:] + letters[:first]


def day_figures(day: date) -> str:
    figures = {"year": day.year, "month": f"{day.month:02}", "day": f"{day.day:02}"}
    return pgettext("a date in figures", "{year}-{month}-{day}", **figures)


def date_text(unix_ms: int) -> str:
    if not unix_ms:
        return NO_VALUE
    moment = local_time(unix_ms)
    return f"{day_figures(moment)} {moment:%H:%M}"


def example_day() -> str:
    return day_figures(_EXAMPLE)


def read_day(text: str, takes_the_last: bool) -> date:
    """Parses a date. A bare year or month means its first day, or its last with `takes_the_last`.

    The year may always come first, and last too where the language writes it so.
    """
    parts = re.split("[-./ ]", text)
    if len(parts[-1]) == 4 and example_day().endswith(str(_EXAMPLE.year)):
        parts.reverse()
    try:
        if not re.fullmatch(r"\d{4}(-\d\d?){0,2}", "-".join(parts)):
            raise ValueError(text)
        month, day = (*parts[1:], None, None)[:2]
        first = date(int(parts[0]), int(month or (12 if takes_the_last else 1)), int(day or 1))
        if takes_the_last and not day:
            return (first + timedelta(31)).replace(day=1) - timedelta(1)
    except (ValueError, OverflowError):
        reason = gettext("{text!r} is not a date like {example}, 2026-03 or 2026")
        raise SweeperError(fill(reason, text=text, example=example_day())) from None
    return first
