"""Medals as they are presented: in a glow, with sparks and their name."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from sweeper.draw import art
from sweeper.draw.canvas import CAPTION, Canvas
from sweeper.draw.layout import cut
from sweeper.draw.medals import medal_picture
from sweeper.draw.widgets import draw_lines
from sweeper.medals.earning import Medal
from sweeper.settings.themes import GOLD
from sweeper.words.medals import medal_captions

LEAST_HEIGHT, FULL_HEIGHT = 48, 140
_LEAST_UPRIGHT, _NAME = 92, 32  # in a lower place, the name stands beside the picture
_SHARE = 0.84  # of its room, which leaves some for the medal to overshoot
_SPARKS = ((-150, 0.2), (-32, 0.14), (22, 0.19), (158, 0.11))  # each a direction and a size
_BURST, _MOST_PICTURES = 10, 3


class MedalShow(NamedTuple):
    """One moment of a presentation. With the defaults, it has come to rest."""

    medals: tuple[Medal, ...]
    is_earned: bool = True
    size: float = 1
    flight: float = 1  # how far the sparks have flown


def draw_named(canvas: Canvas, rect: FRect, show: MedalShow) -> None:
    rest, is_upright = rect.copy(), rect.h >= _LEAST_UPRIGHT
    if is_upright:
        name, picture = cut(rest, "bottom", _NAME, 0).inflate(-16, 0), rest
    else:
        rest.inflate_ip(min(rect.h + 180 - rect.w, 0), 0)
        picture, name = cut(rest, "left", rect.h, 2), rest
    draw_pictures(canvas, picture, show)
    if show.is_earned:
        lines = caption_lines(canvas, show.medals, name.w, 2 if is_upright else 3)
        styled = [(line, CAPTION, canvas.theme.text) for line in lines]
        draw_lines(canvas, styled, name, "center" if is_upright else "midleft", 15)


def caption_lines(canvas: Canvas, medals: tuple[Medal, ...], width: float, most: int) -> list[str]:
    """The fullest caption that fits."""
    *fuller, shortest = medal_captions(medals)
    for caption in fuller:
        keeps_words_whole = all(canvas.width(word, CAPTION) <= width for word in caption.split())
        if keeps_words_whole and len(lines := canvas.wrapped(caption, CAPTION, width)) <= most:
            return lines
    return canvas.wrapped(shortest, CAPTION, width, most)


def draw_pictures(canvas: Canvas, rect: FRect, show: MedalShow) -> None:
    """The last few medals overlap as far as they must, with the last on top."""
    medals = show.medals[-_MOST_PICTURES:]
    side, others = min(rect.size), len(medals) - 1
    size = side * _SHARE * (0.8 if others else 1)
    if show.is_earned:
        canvas.image(_glow(canvas.px(side)), rect.center)
        _draw_sparks(canvas, rect, show.flight)
    step = min(size * 0.8, (rect.w - size * 1.1) / max(others, 1))
    for index, medal in enumerate(medals):
        picture = medal_picture(medal, canvas.px(size), show.is_earned)
        if show.size != 1:
            picture = pygame.transform.smoothscale_by(picture, show.size)
        canvas.image(
            picture, (rect.centerx + (index - others / 2) * step * show.size, rect.centery)
        )


@lru_cache(maxsize=2)
def _glow(size: int) -> Surface:
    return art.faded(art.sprite("glow", size, GOLD), 0.7)


def _draw_sparks(canvas: Canvas, rect: FRect, flight: float) -> None:
    """A ring of sparks flies out and fades, and a few stay."""
    side = min(rect.size)
    reach = Vector2(min(rect.w * 0.44, side * 0.62), side * 0.44) * (1 - (1 - flight) ** 3)

    def draw(degrees: float, size: float, opacity: float) -> None:
        x, y = rect.center + Vector2(1, 0).rotate(degrees).elementwise() * reach
        canvas.image(art.faded(art.sprite("spark", canvas.px(side * size), GOLD), opacity), (x, y))

    for degrees, size in _SPARKS:
        draw(degrees, size, 1)
    for index in range(_BURST if flight < 1 else 0):
        draw(360 * index / _BURST, 0.14, 2 - 2 * flight)
