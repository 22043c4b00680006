"""Buttons, each with perhaps an icon and the key that does the same."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Color, FRect

from sweeper.draw import art
from sweeper.draw.canvas import LABEL, Canvas, Type
from sweeper.draw.keycaps import draw_keycap, keycap_width

_ICON, _INSET = 22, 9


class ButtonLook(NamedTuple):
    label: str
    icon: str = ""
    key: str = ""  # left out where there is no room for it
    primary: bool = False  # the likeliest choice, or a mode that is on
    enabled: bool = True
    dot: bool = False  # something new waits behind it


def button_width(canvas: Canvas, look: ButtonLook) -> float:
    key = keycap_width(canvas, look.key) + 6 if look.key else 0
    icon = _ICON + 4 if look.icon else 0
    return round(canvas.width(look.label, LABEL) + key + icon + 2 * _INSET) + 2


def side_by_side(row: FRect, count: int, widest: float, gap: float = 6) -> list[FRect]:
    """Places of equal width, in the middle of a row."""
    width = min((row.w - gap * (count - 1)) / count, widest)
    left = row.centerx - (count * (width + gap) - gap) / 2
    return [
        FRect(round(left + n * (width + gap)), row.y, round(width), row.h) for n in range(count)
    ]


def draw_button(canvas: Canvas, rect: FRect, look: ButtonLook) -> None:
    theme, hovered = canvas.theme, look.enabled and canvas.hovered(rect)
    ink = theme.on_accent if look.primary else theme.text if look.enabled else theme.muted
    if look.primary:
        lighter = Color(theme.accent).lerp(theme.on_accent, 0.12 if hovered else 0)
        canvas.box(rect, "#{:02x}{:02x}{:02x}".format(*lighter), 10)
    else:
        canvas.box(rect, theme.chosen if hovered else theme.panel, 10, theme.edge)
    if button_width(canvas, look) > rect.w:
        look = look._replace(key="")
    left = rect.x + _INSET if look.key else rect.centerx - button_width(canvas, look) / 2 + _INSET
    left = max(left, rect.x + 4) if look.label else rect.centerx - _ICON / 2
    if look.icon:
        contrast = theme.flag_edge if look.icon == "flag" else theme.panel
        icon = art.sprite(look.icon, canvas.px(_ICON), ink, contrast)
        canvas.image(
            icon if look.enabled else art.faded(icon, 0.4), (left, rect.centery), "midleft"
        )
        left += _ICON + 4
    canvas.text(look.label, LABEL, ink, (left + 1, rect.centery), room=rect.right - left - 4)
    if look.key:
        draw_keycap(canvas, look.key, rect.right - keycap_width(canvas, look.key) - 8, rect.centery)
    if look.dot:
        canvas.box(FRect(rect.right - 13, rect.y + 4, 9, 9), theme.cursor, 4.5)


def draw_focus(canvas: Canvas, rect: FRect, radius: float = 10) -> None:
    """Goes under whatever has the focus, and shows as a ring around it."""
    canvas.box(rect.inflate(6, 6), canvas.theme.cursor, radius + 3)


def draw_tabs(
    canvas: Canvas, tabs: Mapping[str, FRect], chosen: str, style: Type, is_focused: bool = False
) -> None:
    """A row of choices by their titles, of which one may be `chosen`."""
    theme, (first, *others) = canvas.theme, tabs.values()
    rim = 3 if first.h > 30 else 2
    canvas.box(first.unionall(others), theme.frame, 4 + 2 * rim)
    for title, rect in tabs.items():
        if title == chosen:
            edge = theme.cursor if is_focused else ""
            canvas.box(rect.inflate(-2 * rim, -2 * rim), theme.tab, 4 + rim, edge, 2)
        colour = theme.text if title == chosen or canvas.hovered(rect) else theme.tab_text
        canvas.text(title, style, colour, rect.center, "center", rect.w - 4 * rim)
