"""The days of a month, as the ordinals by which daily boards are known."""

from datetime import date, timedelta


def days_of_month(day: date) -> range:
    first = day.replace(day=1)
    return range(first.toordinal(), (first + timedelta(31)).replace(day=1).toordinal())
