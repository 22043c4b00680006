"""Buttons, each with an optional icon and the key that does the same."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sweeper.draw import art
from sweeper.draw.canvas import HEAVY, LABEL, TINY, Canvas, Type, blend, filled, rounded
from sweeper.draw.keycaps import draw_keycap, keycap_width
from sweeper.draw.layout import FINGER, cut

_ICON, _INSET = 22, 9
# A featured button has Arcade's own colours in every theme.
_FEATURED, _FEATURED_INK, _FEATURED_ICON = Type(HEAVY, 16), "#ffffff", "#ff5c85"
_GRADIENT, _NEON, _HOVERED_NEON = ("#35127f", "#931c86"), "#e23fb4", "#ffd447"
_RIM, _DEPTH = 1.5, 2.5


class ButtonLook(NamedTuple):
    label: str
    icon: str = ""
    key: str = ""  # left out where there is no room for it
    primary: bool = False  # the likeliest choice, or a mode that is on
    enabled: bool = True
    dot: bool = False  # marks a button that leads to something new
    hides_key: bool = False  # even where there is room for it
    hides_label: bool = False  # the icon stands alone, and the label is only spoken
    is_featured: bool = False  # in Arcade's colours and capitals


def _caption(look: ButtonLook) -> tuple[str, Type]:
    label = "" if look.hides_label else look.label
    return (label.upper(), _FEATURED) if look.is_featured else (label, LABEL)


def button_width(canvas: Canvas, look: ButtonLook) -> float:
    """Room for the key stays while the key is hidden, so that no button moves under a click."""
    key = keycap_width(canvas, look.key) + 6 if look.key else 0
    icon = _ICON + 4 if look.icon else 0
    return round(canvas.width(*_caption(look)) + key + icon + 2 * _INSET) + 2


def side_by_side(row: FRect, count: int, widest: float, gap: float = 6) -> list[FRect]:
    """Places of equal width, in the middle of a row."""
    width = min((row.w - gap * (count - 1)) / count, widest)
    left = row.centerx - (count * (width + gap) - gap) / 2
    return [
        FRect(round(left + n * (width + gap)), row.y, round(width), row.h) for n in range(count)
    ]


def in_proportion(row: FRect, widths: Sequence[float], gap: float = 6) -> list[FRect]:
    """Places that fill a row, each stretched or squeezed by the same factor."""
    factor = (row.w - gap * (len(widths) - 1)) / sum(widths)
    edges = map(round, accumulate((width * factor + gap for width in widths), initial=row.x))
    return [FRect(left, row.y, right - gap - left, row.h) for left, right in pairwise(edges)]


def in_rows(area: FRect, count: int, rows: int, gap: float = 6) -> list[FRect]:
    """Places that fill an area. Where the rows cannot be alike, the first have fewer."""
    height, places = (area.h + gap) / rows, []
    for index in range(rows):
        row = FRect(area.x, round(area.y + index * height), area.w, round(height - gap))
        places += side_by_side(row, (count + index) // rows, area.w, gap)
    return places


def in_finger_rows(area: FRect, count: int, most_rows: int, gap: float = 6) -> list[FRect]:
    """Places that fill an area, in as many rows of a finger's height as it has room for."""
    return in_rows(area, count, min(max(int(area.h // FINGER), 1), most_rows), gap)


def toolbar_buttons(area: FRect, count: int, widest: float) -> list[FRect]:
    """Places the buttons in one row, or in pairs at the foot of an area with room for more."""
    if area.h < 2 * FINGER:
        return side_by_side(area, count, widest, 6 if area.w > 400 else 4)
    rows = -(-count // 2)
    return in_rows(cut(area.copy(), "bottom", rows * (FINGER + 6) - 6), count, rows)


def draw_button(canvas: Canvas, rect: FRect, look: ButtonLook) -> None:
    theme, hovered = canvas.theme, look.enabled and canvas.hovered(rect)
    ink = theme.on_accent if look.primary else theme.text if look.enabled else theme.muted
    label, style = _caption(look)
    if look.is_featured:
        ink = _FEATURED_INK
        _draw_featured_body(canvas, rect, hovered)
    elif look.primary:
        canvas.slab(rect, blend(theme.accent, theme.on_accent, 0.12 if hovered else 0), 10)
    else:
        canvas.slab(rect, theme.chosen if hovered else theme.panel, 10, theme.edge)
    is_stacked = bool(look.icon and label) and rect.h >= 50 and rect.w < 2 * rect.h
    shows_key = canvas.shows_keys and not (is_stacked or look.hides_key)
    if button_width(canvas, look) > rect.w or not shows_key:
        look = look._replace(key="")
    if is_stacked:
        _draw_icon(canvas, look, ink, (rect.centerx - _ICON / 2, rect.centery - 8))
        small = Type(HEAVY, TINY.size) if look.is_featured else TINY
        canvas.text(label, small, ink, (rect.centerx, rect.centery + 14), "center", rect.w - 2)
    else:
        if label and canvas.width(label, style) * 0.85 > rect.w - _ICON - 12:
            look = look._replace(icon="")  # the label matters more than the icon
        left = rect.x + _INSET
        if not look.key:
            left = max(rect.centerx - button_width(canvas, look) / 2 + _INSET, rect.x + 4)
        if look.icon:
            left = left if label or look.key else rect.centerx - _ICON / 2
            _draw_icon(canvas, look, ink, (left, rect.centery))
            left += _ICON + 4
        canvas.text(label, style, ink, (left + 1, rect.centery), room=rect.right - left - 4)
    if look.key:
        draw_keycap(canvas, look.key, rect.right - keycap_width(canvas, look.key) - 8, rect.centery)
    if look.dot:
        canvas.box(FRect(rect.right - 13, rect.y + 4, 9, 9), theme.cursor, 4.5)


def _draw_featured_body(canvas: Canvas, rect: FRect, is_hovered: bool) -> None:
    canvas.slab(rect, _HOVERED_NEON if is_hovered else _NEON, 10)
    inner = FRect(rect.topleft, (rect.w, rect.h - _DEPTH)).inflate(-2 * _RIM, -2 * _RIM)
    place = canvas.device(inner)
    canvas.surface.blit(_gradient(place.size, canvas.px(10 - _RIM)), place)


@lru_cache(maxsize=1)
def _gradient(size: tuple[int, int], radius: int) -> Surface:
    ends = filled((2, 1), _GRADIENT[0], alpha=255)
    ends.set_at((1, 0), _GRADIENT[1])
    shape = filled(size, "white", alpha=0)
    rounded(shape, shape.get_rect(), "white", radius)
    shape.blit(pygame.transform.smoothscale(ends, size), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _draw_icon(canvas: Canvas, look: ButtonLook, ink: str, left: tuple[float, float]) -> None:
    contrast = canvas.theme.flag_edge if look.icon == "flag" else canvas.theme.panel
    colour = _FEATURED_ICON if look.is_featured else ink
    icon = art.sprite(look.icon, canvas.px(_ICON), colour, contrast)
    canvas.image(icon if look.enabled else art.faded(icon, 0.4), left, "midleft")


def draw_focus(canvas: Canvas, rect: FRect, radius: float = 10) -> None:
    """Draw this before the focused control: it then shows as a ring around the control."""
    canvas.box(rect.inflate(6, 6), canvas.theme.cursor, radius + 3)


def draw_tabs(
    canvas: Canvas, tabs: Mapping[str, FRect], chosen: str, style: Type, is_focused: bool = False
) -> None:
    """A row of choices by their titles, of which one may be `chosen`."""
    theme, (first, *others) = canvas.theme, tabs.values()
    rim = 3 if first.h > 30 else 2
    canvas.box(first.unionall(others), theme.track, 4 + 2 * rim)
    for title, rect in tabs.items():
        if title == chosen:
            edge = theme.cursor if is_focused else ""
            canvas.box(rect.inflate(-2 * rim, -2 * rim), theme.tab, 4 + rim, edge, 2)
        colour = theme.text if title == chosen or canvas.hovered(rect) else theme.tab_text
        canvas.text(title, style, colour, rect.center, "center", rect.w - 4 * rim)
