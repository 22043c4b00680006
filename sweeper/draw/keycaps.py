"""Key names drawn as keys, alone and in the hint line."""

import sys

from pygame import FRect

from sweeper.draw import layout
from sweeper.draw.canvas import KEY, SMALL, Canvas
from sweeper.hintline import Tip, fitting

HEIGHT = 22
_TIP_GAP, _WORD_GAP = 15, 6


def _label(name: str) -> str:
    return name.replace("Ctrl+", "Cmd+") if sys.platform == "darwin" else name


def keycap_width(canvas: Canvas, name: str) -> float:
    return max(round(canvas.width(_label(name), KEY)) + 14, HEIGHT)


def draw_keycap(canvas: Canvas, name: str, left: float, middle: float, edge: str = "") -> None:
    theme = canvas.theme
    rect = FRect(left, middle - HEIGHT / 2, keycap_width(canvas, name), HEIGHT)
    canvas.box(rect.move(0, 1), edge or theme.edge, 5)
    canvas.box(rect, theme.panel, 5, edge or theme.edge)
    canvas.text(_label(name), KEY, theme.text, rect.center, "center")


def place_tips(canvas: Canvas, tips: list[Tip]) -> list[tuple[FRect, Tip]]:
    strip = layout.hint_strip(canvas.bounds)
    widths = {
        tip: keycap_width(canvas, tip.key)
        + round(canvas.width(tip.word, SMALL))
        + _WORD_GAP
        + _TIP_GAP
        for tip in tips
    }
    tips = fitting(tips, strip.w - 4, widths.__getitem__)
    x = round(strip.centerx - sum(widths[tip] for tip in tips) / 2)
    placed = []
    for tip in tips:
        placed.append((FRect(x, strip.centery - 16, widths[tip], 32), tip))
        x += round(widths[tip])
    return placed


def draw_tips(canvas: Canvas, tips: list[Tip]) -> None:
    theme = canvas.theme
    for rect, tip in place_tips(canvas, tips):
        hovered = tip.command is not None and canvas.hovered(rect)
        left = rect.x + _TIP_GAP // 2
        draw_keycap(canvas, tip.key, left, rect.centery, theme.muted if hovered else "")
        word_at = (left + keycap_width(canvas, tip.key) + _WORD_GAP, rect.centery)
        canvas.text(tip.word, SMALL, theme.text if hovered else theme.muted, word_at)
