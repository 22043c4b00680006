"""Times, counts, ratios and chances as players read them."""

from sweeper.base.translation import gettext, number

NO_VALUE = "–"


def percent_figure(chance: float) -> str:
    """A chance in percent, without the sign. An uncertain one is never rounded to 0 or 100."""
    if 0 < chance < 0.005:
        return "<1"
    return ">99" if 0.995 <= chance < 1 else f"{chance * 100:.0f}"


def read_alike(chance: float, other: float) -> bool:
    """Whether a player is shown the same percentage for both."""
    return percent_figure(chance) == percent_figure(other)


def percent(chance: float) -> str:
    return gettext("{figure}%", figure=percent_figure(chance))


def percent_in_a_cell(chance: float) -> str:
    """A percentage that fits a cell: without the space that some languages put before the sign."""
    return f"{percent_figure(chance)}%"


def share_text(share: float) -> str:
    return gettext("{figure}%", figure=round(100 * share))


def count_text(count: float) -> str:
    return number(count, ",.0f")


def in_seconds(figure: str) -> str:
    return gettext("{seconds} s", seconds=figure)


def seconds_text(ms: int | None) -> str:
    return NO_VALUE if ms is None else in_seconds(number(ms / 1000, ".3f"))


def ratio_text(ratio: float | None) -> str:
    return NO_VALUE if ratio is None else number(ratio, ".2f")


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def fine_time_text(ms: int) -> str:
    """A time to the hundredth of a second, rounded down as a clock does."""
    if ms < 60_000:
        return in_seconds(number(ms // 10 / 100, ".2f"))
    return clock_text(ms) + number(ms % 1000 // 10 / 100, ".2f").removeprefix("0")


def led_text(value: int | None) -> str:
    return "   " if value is None else f"{min(max(value, -99), 999):03}"


def led_clock_text(seconds: int | None) -> str:
    """The LED clock's text: seconds up to 999, then minutes and seconds up to 99:59."""
    if seconds is None or seconds <= 999:
        return led_text(seconds)
    return "{}:{:02}".format(*divmod(min(seconds, 99 * 60 + 59), 60))
