"""Key names drawn as keys, alone and in the line of keys."""

from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from sweeper.base.translation import language
from sweeper.control.input.key_tips import Tip, fitting
from sweeper.draw import art, layout
from sweeper.draw.canvas import SMALL, STRONG, Canvas
from sweeper.draw.chrome_cache import CachedPart
from sweeper.settings.pad_styles import PadStyle
from sweeper.settings.themes import Theme
from sweeper.words.keys import key_label

HEIGHT = 21
_TIP_GAP, _WORD_GAP = 15, 6
# The four face buttons, each with its colour, and on a PlayStation pad its shape.
_XBOX = {"A": "#1e7d32", "B": "#c62828", "X": "#1f5ae0", "Y": "#8a6500"}
_PLAYSTATION = {
    "A": ("cross", "#8ab4ff"),
    "B": ("circle", "#ff8080"),
    "X": ("square", "#f2a0dc"),
    "Y": ("triangle", "#5fdcb4"),
}
_DARK_BUTTON = "#30343e"


def keycap_width(canvas: Canvas, name: str) -> float:
    if canvas.pad and name in _XBOX:
        return HEIGHT
    return max(round(canvas.width(key_label(name, canvas.pad), SMALL)) + 12, HEIGHT)


def draw_keycap(canvas: Canvas, name: str, left: float, middle: float, edge: str = "") -> None:
    edge = edge or canvas.theme.edge
    picture = _keycap(name, edge, canvas.scale, canvas.theme, canvas.pad, language())
    canvas.image(picture, (left, middle - HEIGHT / 2), "topleft")


@lru_cache(maxsize=128)
def _keycap(
    name: str, edge: str, scale: float, theme: Theme, pad: PadStyle | None, _language: str
) -> Surface:
    canvas = Canvas(Surface((0, 0)), scale, theme, pad=pad)
    rect = FRect(0, 0, keycap_width(canvas, name), HEIGHT)
    size = canvas.px(rect.w), canvas.px(HEIGHT + 1)
    canvas = canvas._replace(surface=Surface(size, pygame.SRCALPHA))
    if pad and name in _XBOX:
        _draw_face_button(canvas, name, rect)
    else:
        canvas.box(rect.move(0, 1), edge, 5)
        canvas.box(rect, theme.panel, 5, edge)
        canvas.text(key_label(name, pad), SMALL, theme.text, rect.center, "center")
    return canvas.surface


def _draw_face_button(canvas: Canvas, name: str, rect: FRect) -> None:
    ground = _XBOX[name] if canvas.pad is PadStyle.XBOX else _DARK_BUTTON
    canvas.box(rect, ground, HEIGHT / 2, canvas.theme.edge)
    if canvas.pad is PadStyle.PLAYSTATION:
        shape, colour = _PLAYSTATION[name]
        canvas.image(art.sprite(shape, canvas.px(15), colour), rect.center)
    else:
        canvas.text(name, STRONG, "#ffffff", rect.center, "center")


def place_tips(canvas: Canvas, tips: list[Tip], bounds: FRect) -> list[tuple[FRect, Tip]]:
    strip, widths = layout.key_tips_strip(bounds), {}
    for tip in tips:
        word = round(canvas.width(tip.word, SMALL))
        widths[tip] = keycap_width(canvas, tip.key) + _WORD_GAP + word + _TIP_GAP
    tips = fitting(tips, strip.w - 4, widths.__getitem__)
    x = round(strip.centerx - sum(widths[tip] for tip in tips) / 2)
    placed = []
    for tip in tips:
        placed.append((FRect(x, strip.y, widths[tip], strip.h), tip))
        x += round(widths[tip])
    return placed


def draw_tips(canvas: Canvas, tips: list[Tip], bounds: FRect) -> None:
    theme = canvas.theme
    for rect, tip in place_tips(canvas, tips, bounds):
        hovered, left = tip.command is not None and canvas.hovered(rect), rect.x + _TIP_GAP // 2
        draw_keycap(canvas, tip.key, left, rect.centery, theme.muted if hovered else "")
        word_at = (left + keycap_width(canvas, tip.key) + _WORD_GAP, rect.centery)
        canvas.text(tip.word, SMALL, theme.text if hovered else theme.muted, word_at)


def tips_part(canvas: Canvas, tips: list[Tip]) -> CachedPart:
    draw = partial(draw_tips, tips=tips, bounds=canvas.bounds)
    return CachedPart(layout.key_tips_strip(canvas.bounds), tips, draw)
