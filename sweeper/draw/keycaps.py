"""Key names drawn as keys, alone and in the hint line."""

import sys
from functools import lru_cache

from pygame import FRect, Rect, Surface

from sweeper.draw import layout
from sweeper.draw.canvas import KEY, SMALL, Canvas, Position
from sweeper.play.tips import Tip, fitting
from sweeper.settings.themes import Theme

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
    return _placed(canvas, tips, canvas.bounds)


def _placed(canvas: Canvas, tips: list[Tip], bounds: FRect) -> list[tuple[FRect, Tip]]:
    strip = layout.hint_strip(bounds)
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
    strip, pointer = layout.hint_strip(canvas.bounds), canvas.pointer
    look = canvas.surface.size, canvas.scale, canvas.theme
    if tips:
        line, place = _hint_line(tuple(tips), *look, pointer if canvas.hovered(strip) else None)
        canvas.surface.blit(line, place)


@lru_cache(maxsize=1)
def _hint_line(
    tips: tuple[Tip, ...],
    size: tuple[int, int],
    scale: float,
    theme: Theme,
    pointer: Position | None,
) -> tuple[Surface, Rect]:
    """Kept as one picture: drawn key by key, it would be a tenth of every frame."""
    ruler = Canvas(Surface((1, 1)), scale, theme, pointer)
    placed = _placed(ruler, list(tips), FRect(0, 0, size[0] / scale, size[1] / scale))
    area = placed[0][0].union(placed[-1][0])
    canvas = Canvas(Surface(ruler.device(area).size), scale, theme)
    canvas.clear()
    for rect, tip in placed:
        hovered = tip.command is not None and ruler.hovered(rect)
        left, middle = rect.x - area.x + _TIP_GAP // 2, area.h / 2
        draw_keycap(canvas, tip.key, left, middle, theme.muted if hovered else "")
        word_at = (left + keycap_width(canvas, tip.key) + _WORD_GAP, middle)
        canvas.text(tip.word, SMALL, theme.text if hovered else theme.muted, word_at)
    return canvas.surface, ruler.device(area)
