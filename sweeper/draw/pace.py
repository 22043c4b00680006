"""The pictures of the coach: where the time goes, and one game's progress beside another's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Rect

from sweeper.base.translation import gettext, number
from sweeper.control.pace.excerpts import Excerpt
from sweeper.draw.board.marks import draw_marks
from sweeper.draw.board.surface import BoardSurface, LastFrame, tiles_for
from sweeper.draw.buttons import in_rows
from sweeper.draw.canvas import CAPTION, SMALL, TINY, Canvas, disc
from sweeper.draw.layout import Grid
from sweeper.pace.clicks import ClickKind
from sweeper.settings.themes import Theme
from sweeper.words.numbers import share_text
from sweeper.words.pace import kind_name, tenths_text

Curve = Sequence[tuple[int, float]]  # the share of the board that is open, by the time in ms
EXCERPT_CELLS = 5


def kind_colour(theme: Theme, kind: ClickKind) -> str:
    colours = theme.numbers[0], theme.cursor, theme.steps[0], theme.steps[1], theme.muted
    return colours[list(ClickKind).index(kind)]


def draw_parts(
    canvas: Canvas,
    rect: FRect,
    parts: Mapping[ClickKind, float],
    earlier: Mapping[ClickKind, float] | None = None,
) -> None:
    """A bar of the kinds' times, and below it their names, in as many rows as the width needs."""
    theme, x, total = canvas.theme, rect.x, max(sum(parts.values()), 1)
    rows = 1 if rect.w >= 480 else 2 if rect.w >= 300 else 3
    height = min(max(rect.h - 34 * rows - 6, 10), 38)
    for kind, ms in parts.items():
        if (width := rect.w * ms / total) >= 1:
            canvas.box(FRect(x, rect.y, max(width - 2, 1), height), kind_colour(theme, kind), 5)
        x += width
    names = FRect(rect.x, rect.y + height + 6, rect.w, rect.h - height - 6)
    columns = -(-len(parts) // rows)
    places = in_rows(names, columns * rows, rows, 0)
    for (kind, ms), place in zip(parts.items(), places, strict=False):
        left, y = place.x + 14, place.centery
        canvas.box(FRect(place.x, y - 13, 9, 26), kind_colour(theme, kind), 3)
        canvas.text(kind_name(kind), SMALL, theme.muted, (left, y - 8), room=place.w - 16)
        canvas.text(time := tenths_text(ms), CAPTION, theme.text, (left, y + 8))
        if earlier and abs(change := (ms - earlier[kind]) / 1000) >= 0.05:
            at = left + canvas.width(time, CAPTION) + 6, y + 8
            text = ("+" if change > 0 else "−") + number(abs(change), ".1f")
            canvas.text(text, SMALL, theme.warning if change > 0 else theme.numbers[1], at)


def draw_progress(canvas: Canvas, rect: FRect, curve: Curve, best: Curve) -> None:
    """The best game is dotted, so that the two differ by more than their colours."""
    theme, area = canvas.theme, FRect(rect.x + 36, rect.y + 8, rect.w - 40, rect.h - 26)
    length = max(ms for ms, _ in (*curve[-1:], *best[-1:], (1, 0)))

    def points(steps: Curve) -> list[tuple[float, float]]:
        places = (
            (area.x + area.w * ms / length, area.bottom - area.h * share) for ms, share in steps
        )
        return [(x * canvas.scale, y * canvas.scale) for x, y in places]

    for share in (0, 0.5, 1):
        y = area.bottom - share * area.h
        canvas.box(FRect(area.x, y, area.w, 1), theme.frame)
        canvas.text(share_text(share), TINY, theme.muted, (area.x - 4, y), "midright")
    canvas.text(tenths_text(length), TINY, theme.muted, (area.right, area.bottom + 10), "midright")
    for dot in _spaced(points(best), 7 * canvas.scale) if best != curve else ():
        pygame.draw.aacircle(canvas.surface, theme.praise, dot, 1.6 * canvas.scale)
    line = points(curve)
    for start, end in pairwise(line[:: len(line) // 120 + 1] + line[-1:]):
        pygame.draw.aaline(canvas.surface, theme.numbers[0], start, end, canvas.px(2))
    if best:
        text = gettext("Best {time}", time=tenths_text(best[-1][0]))
        canvas.text(text, TINY, theme.praise, (area.x, area.bottom + 10))


def _spaced(line: list[tuple[float, float]], step: float) -> Iterator[pygame.Vector2]:
    """Points along a line, that far apart."""
    ahead = 0.0
    for start, end in pairwise(map(pygame.Vector2, line)):
        length = start.distance_to(end)
        while ahead < length:
            yield start.move_towards(end, ahead)
            ahead += step
        ahead -= length


def draw_waste(board: BoardSurface, cells: Iterable[int]) -> None:
    """A dot in a corner of each cell, where it leaves the number readable."""
    radius, theme = max(board.grid.tile // 8, 2), board.tiles.theme
    dot = disc(radius + 1, "black").copy()  # the rim shows on any skin
    dot.blit(disc(radius, kind_colour(theme, ClickKind.WASTE)), (1, 1))
    corners = (board.grid.rect(cell).inflate(-2, -2).topright for cell in cells)
    board.put([(dot, dot.get_rect(topright=corner)) for corner in corners])


def excerpt_grid(canvas: Canvas, rect: FRect, excerpt: Excerpt) -> Grid:
    """A square of cells with those that matter in its middle, as far as the board reaches."""
    level, place = excerpt.level, canvas.device(rect)
    spans = [(min(axis), max(axis)) for axis in zip(*map(level.xy, excerpt.cells), strict=True)]
    count = max(EXCERPT_CELLS, *(last - first + 1 for first, last in spans))
    tile, sides = place.h // count, (level.width, level.height)
    left, top = (
        max(min((first + last + 1 - count) // 2, size - count), 0)
        for (first, last), size in zip(spans, sides, strict=True)
    )
    window = Rect(place.topleft, [tile * min(count, size) for size in sides])
    return Grid(level, tile, place.x - left * tile, place.y - top * tile, window, canvas.scale)


def draw_excerpt(canvas: Canvas, rect: FRect, excerpt: Excerpt) -> None:
    grid, view = excerpt_grid(canvas, rect, excerpt), excerpt.view
    tiles = tiles_for(canvas.theme, grid.tile, grid.scale)
    board = BoardSurface(canvas.surface, grid, tiles, view, LastFrame(), [])
    shown = (grid.level.cell(x, y) for y in grid.rows for x in grid.columns)
    canvas.surface.fblits((board.tiles[view[cell]], grid.corner(cell)) for cell in shown)
    draw_marks(board, excerpt.marks)
    if excerpt.clicked is not None:
        board.outline(grid.rect(excerpt.clicked), canvas.theme.cursor)
