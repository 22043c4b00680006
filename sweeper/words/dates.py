"""Days and months by name. The system's own names would not follow the game's language."""

from datetime import date

from sweeper.base.translation import N_, gettext

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def day_text(day: date) -> str:
    month = gettext(_MONTHS[day.month - 1])
    if day.year == date.today().year:
        return gettext("{day} {month}", day=day.day, month=month)
    return gettext("{day} {month} {year}", day=day.day, month=month, year=day.year)


def month_text(day: date) -> str:
    return gettext("{month} {year}", month=gettext(_MONTHS[day.month - 1]), year=day.year)


def weekday_letters() -> list[str]:
    """From Monday."""
    return gettext("M T W T F S S").split()
