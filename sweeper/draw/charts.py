"""The two charts of the statistics screen. Each is drawn once and kept."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Color, FRect, Surface

from sweeper.base.translation import gettext
from sweeper.draw.canvas import CAPTION, SMALL, TINY, Canvas
from sweeper.game.win_statistics import WinStatistics
from sweeper.settings.themes import Theme
from sweeper.words.numbers import clock_text, in_seconds

_MOST_DOTS, _TREND_POINTS, _WINS_A_TREND_POINT = 300, 40, 6


def _time(ms: float) -> str:
    return in_seconds(f"{round(ms / 1000, 1):g}") if ms < 100_000 else clock_text(int(ms))


def _plot_area(canvas: Canvas, title: str, stats: WinStatistics, left: float) -> FRect | None:
    theme, bounds = canvas.theme, canvas.bounds
    canvas.box(bounds, theme.panel, 10, theme.edge)
    canvas.text(title, CAPTION, theme.text, (12, 15))
    if not stats.times:
        canvas.text(gettext("No wins yet"), SMALL, theme.muted, bounds.move(0, 6).center, "center")
        return None
    return FRect(left, 32, bounds.w - left - 16, bounds.h - 54)


def _label_ends(canvas: Canvas, area: FRect, first: str, last: str) -> None:
    canvas.text(first, TINY, canvas.theme.muted, (area.x, area.bottom + 11))
    canvas.text(last, TINY, canvas.theme.muted, (area.right, area.bottom + 11), "midright")


@lru_cache(maxsize=1)
def times_chart(stats: WinStatistics, size: tuple[int, int], scale: float, theme: Theme) -> Surface:
    canvas = Canvas(Surface(size, pygame.SRCALPHA), scale, theme)
    area = _plot_area(canvas, gettext("Winning times"), stats, 50)
    if area is None:
        return canvas.surface
    times, colour = stats.times, theme.numbers[0]
    top = math.ceil(stats.usual_slowest_ms / 2000 + 0.01) * 2000

    def at(share: float, ms: float) -> tuple[float, float]:
        return (area.x + share * area.w) * scale, (area.bottom - min(ms / top, 1) * area.h) * scale

    for share in (0, 0.5, 1):
        y = area.bottom - share * area.h
        canvas.box(FRect(area.x, y, area.w, 1), theme.frame)
        canvas.text(_time(top * share), TINY, theme.muted, (area.x - 6, y), "midright")
    trend = stats.trend(min(len(times) // _WINS_A_TREND_POINT, _TREND_POINTS))
    lower, middle, upper = (
        [at((index + 0.5) / len(trend), each[part]) for index, each in enumerate(trend)]
        for part in range(3)
    )
    pale = Color(theme.panel).lerp(colour, 0.45 if len(trend) > 1 else 1)
    if len(times) > _MOST_DOTS:
        pygame.draw.polygon(canvas.surface, pale.lerp(theme.panel, 0.4), lower + upper[::-1])
    else:
        for index, ms in enumerate(times):
            pygame.draw.aacircle(
                canvas.surface, pale, at((index + 0.5) / len(times), ms), 3 * scale
            )
    for start, end in pairwise(middle):
        pygame.draw.aaline(canvas.surface, colour, start, end, canvas.px(2))
    last = gettext("win {count:,}", count=len(times)) if len(times) > 1 else ""
    _label_ends(canvas, area, gettext("first win"), last)
    return canvas.surface


@lru_cache(maxsize=1)
def histogram(stats: WinStatistics, size: tuple[int, int], scale: float, theme: Theme) -> Surface:
    canvas = Canvas(Surface(size, pygame.SRCALPHA), scale, theme)
    area = _plot_area(canvas, gettext("Wins by time"), stats, 16)
    if area is None:
        return canvas.surface
    start_ms, bin_ms, counts = stats.histogram(min(4 + math.isqrt(len(stats.times)) * 2, 28))
    width = min(area.w / len(counts), 56)
    bars = FRect(area.centerx - width * len(counts) / 2, area.y, width * len(counts), area.h)
    canvas.box(FRect(area.x, area.bottom, area.w, 1), theme.frame)
    for index, count in enumerate(counts):
        height = max(area.h * count / max(counts), 1.5) if count else 0
        canvas.box(
            FRect(bars.x + index * width + 1, area.bottom - height, width - 2, height),
            theme.numbers[0],
        )
    canvas.text(
        gettext("tallest: {count:,}", count=max(counts)),
        TINY,
        theme.muted,
        (area.right, 15),
        "midright",
    )
    end_ms = start_ms + bin_ms * len(counts)
    more = "+" if max(stats.times) >= end_ms else ""
    _label_ends(
        canvas, bars.inflate(max(100 - bars.w, 0), 0), _time(start_ms), _time(end_ms) + more
    )
    return canvas.surface
