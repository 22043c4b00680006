"""The two charts of the statistics screen. Each is drawn once and kept."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Color, FRect, Surface

from sweeper.base.translation import N_, gettext, number
from sweeper.draw.canvas import CAPTION, SMALL, TINY, Canvas
from sweeper.draw.widgets import draw_lines
from sweeper.game.record import local_time
from sweeper.game.win_statistics import Series
from sweeper.settings.themes import Theme
from sweeper.words.dates import day_figures
from sweeper.words.numbers import clock_text, in_seconds


class Charted(NamedTuple):
    """A figure that the charts can show."""

    name: str
    course_title: str
    histogram_title: str
    text: Callable[[float], str]  # formats a value that is given in thousandths


class Paper(NamedTuple):
    """Everything that a chart's picture depends on, apart from its data."""

    size: tuple[int, int]
    scale: float
    theme: Theme
    language: str


def _from_thousandths(value: float) -> str:
    return number(round(value / 1000, 2), "g")


def _time(ms: float) -> str:
    return in_seconds(_from_thousandths(ms)) if ms < 100_000 else clock_text(int(ms))


TIMES = Charted(N_("Time"), N_("Winning times"), N_("Wins by time"), _time)
SPEEDS = Charted(N_("3BV/s"), N_("3BV/s of wins"), N_("Wins by 3BV/s"), _from_thousandths)
EFFICIENCIES = Charted(N_("IOE"), N_("IOE of wins"), N_("Wins by IOE"), _from_thousandths)
CHARTED = (TIMES, SPEEDS, EFFICIENCIES)  # in the order of their series in `WinStatistics`
_DATE_WIDTH = 100


def _panel(paper: Paper, title: str, empty: bool) -> Canvas:
    theme = paper.theme
    canvas = Canvas(Surface(paper.size, pygame.SRCALPHA), paper.scale, theme)
    canvas.card(canvas.bounds)
    canvas.text(gettext(title), CAPTION, theme.text, (12, 15))
    if empty:
        place = canvas.bounds.inflate(-24, 0).move(0, 12)
        lines = canvas.wrapped(gettext("Win a game to begin this chart."), SMALL, place.w)
        draw_lines(canvas, [(line, SMALL, theme.muted) for line in lines], place, "center")
    return canvas


def _plot_area(canvas: Canvas, left: float) -> FRect:
    return FRect(left, 34, canvas.bounds.w - left - 16, canvas.bounds.h - 58)


def _label_dates(canvas: Canvas, area: FRect, dates: list[int]) -> None:
    """Labels the axis with as many dates as fit. Within one day, the later ones are times."""
    stride = next(
        (each for each in (1, 2) if area.w * each >= _DATE_WIDTH * len(dates)), len(dates) - 1
    )
    dates, earlier = dates[::stride], ""
    days = [day_figures(local_time(ms)) if ms else gettext("no date") for ms in dates]
    for index, (ms, day) in enumerate(zip(dates, days, strict=True)):
        text = f"{local_time(ms):%H:%M}" if index and ms and len(set(days)) == 1 else day
        share = index / (len(dates) - 1)
        anchor = {0: "midleft", len(dates) - 1: "midright"}.get(index, "center")
        if text != earlier and (not index or ms != dates[0]):
            at = area.x + share * area.w, area.bottom + 11
            canvas.text(text, TINY, canvas.theme.muted, at, anchor)
        earlier = text


@lru_cache(maxsize=1)
def course(series: Series | None, charted: Charted, paper: Paper) -> Surface:
    """The chart of a figure by date. Wins are evenly spaced, so a long break leaves no gap."""
    canvas = _panel(paper, charted.course_title, not series)
    scale, theme = paper.scale, paper.theme
    if not series:
        return canvas.surface
    area, colour, trend = _plot_area(canvas, 50), theme.numbers[0], series.trend
    step = 2000 if series.usual_most > 2000 else 200
    top = math.ceil(series.usual_most / step + 0.01) * step

    def at(share: float, value: float) -> tuple[float, float]:
        y = area.bottom - min(value / top, 1) * area.h
        return (area.x + share * area.w) * scale, y * scale

    for share in (0, 0.5, 1):
        y = area.bottom - share * area.h
        canvas.box(FRect(area.x, y, area.w, 1), theme.frame)
        canvas.text(charted.text(top * share), TINY, theme.muted, (area.x - 6, y), "midright")
    lower, middle, upper = (
        [at((index + 0.5) / len(trend), each[part]) for index, each in enumerate(trend)]
        for part in range(3)
    )
    pale = Color(theme.panel).lerp(colour, 0.45 if len(trend) > 1 else 1)
    if not series.dots:
        pygame.draw.polygon(canvas.surface, pale.lerp(theme.panel, 0.4), lower + upper[::-1])
    for index, value in enumerate(series.dots):
        place = at((index + 0.5) / series.count, value)
        pygame.draw.aacircle(canvas.surface, pale, place, 3 * scale)
    for start, end in pairwise(middle):
        pygame.draw.aaline(canvas.surface, colour, start, end, canvas.px(2))
    _label_dates(canvas, area, series.dates)
    return canvas.surface


@lru_cache(maxsize=1)
def histogram(series: Series | None, charted: Charted, paper: Paper) -> Surface:
    canvas = _panel(paper, charted.histogram_title, not series)
    theme = paper.theme
    if not series:
        return canvas.surface
    area, (start, bin_width, counts, is_open) = _plot_area(canvas, 16), series.histogram
    width = min(area.w / len(counts), 56)
    bars = FRect(area.centerx - width * len(counts) / 2, area.y, width * len(counts), area.h)
    canvas.box(FRect(area.x, area.bottom, area.w, 1), theme.frame)
    for index, count in enumerate(counts):
        height = max(area.h * count / max(counts), 1.5) if count else 0
        bar = FRect(bars.x + index * width + 1, area.bottom - height, width - 2, height)
        canvas.box(bar, theme.numbers[0])
    tallest = gettext("tallest: {count:,}", count=max(counts))
    title_width = canvas.width(gettext(charted.histogram_title), CAPTION)
    if title_width + canvas.width(tallest, TINY) < area.w:
        canvas.text(tallest, TINY, theme.muted, (area.right, 15), "midright")
    end = charted.text(start + bin_width * len(counts)) + ("+" if is_open else "")
    axis, y = bars.inflate(max(100 - bars.w, 0), 0), bars.bottom + 11
    canvas.text(charted.text(start), TINY, theme.muted, (axis.x, y))
    canvas.text(end, TINY, theme.muted, (axis.right, y), "midright")
    return canvas.surface
