"""The figures beside a board. The one under the pointer is explained at the foot."""

from collections.abc import Sequence

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.draw.canvas import CAPTION, SMALL, TINY, Canvas
from sweeper.draw.widgets import draw_lines, hovered_among
from sweeper.words.figures import Explained

_INSET, _FOOT, _LINE = 10, 60, 14
_TALLEST_ROW = 26


def fitted_to(panel: FRect, count: int) -> FRect:
    """The panel, cut to the height that `count` figures need."""
    return FRect(panel.topleft, (panel.w, min(panel.h, count * _TALLEST_ROW + _FOOT + _INSET + 2)))


def hovered_figure(canvas: Canvas, panel: FRect, count: int) -> int | None:
    return hovered_among(canvas, _rows(panel, count))


def draw_figures_panel(canvas: Canvas, panel: FRect, figures: Sequence[Explained]) -> None:
    theme, hovered = canvas.theme, hovered_figure(canvas, panel, len(figures))
    canvas.card(panel)
    for index, row in enumerate(_rows(panel, len(figures))):
        name, value = figures[index].name, figures[index].value
        if index == hovered:
            canvas.box(row, theme.chosen, 6)
        inner = row.inflate(-_INSET, 0)
        room = inner.w - canvas.width(value, CAPTION) - 4
        canvas.text(name, SMALL, theme.muted, inner.midleft, room=room)
        canvas.text(value, CAPTION, theme.text, inner.midright, "midright")
    foot = FRect(panel.x + _INSET, panel.bottom - _FOOT, panel.w - 2 * _INSET, _FOOT)
    canvas.box(FRect(foot.topleft, (foot.w, 1)), theme.frame)
    text = gettext("Point at a figure to see what it means.")
    lines = canvas.wrapped(text if hovered is None else figures[hovered].meaning, TINY, foot.w)
    colour = theme.muted if hovered is None else theme.text
    draw_lines(canvas, [(line, TINY, colour) for line in lines], foot.move(0, -2), step=_LINE)


def _rows(panel: FRect, count: int) -> list[FRect]:
    height = (panel.h - _FOOT - _INSET - 2) / count
    first = FRect(panel.x + _INSET / 2, panel.y + _INSET - 2, panel.w - _INSET, height)
    return [first.move(0, index * height) for index in range(count)]
