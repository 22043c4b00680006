"""Draws a board."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import repeat
from typing import NamedTuple

from pygame import Rect, Surface

from sweeper.draw.canvas import Canvas, fill, rounded
from sweeper.draw.layout import FRAME, Grid
from sweeper.draw.tiles import Tiles, tiles_for
from sweeper.rules import ZERO


class Stage(NamedTuple):
    """A board on a surface, for one frame."""

    surface: Surface
    grid: Grid
    tiles: Tiles
    view: bytes

    @contextmanager
    def clipped(self, slack: int = 0) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.grid.window.inflate(2 * slack, 2 * slack).clip(before))
        yield
        self.surface.set_clip(before)

    def outline(self, place: Rect, colour: str) -> None:
        image = self.tiles.outline(colour)
        with self.clipped(round(FRAME * self.grid.scale)):
            self.surface.blit(image, image.get_rect(center=place.center))


def draw_board(canvas: Canvas, grid: Grid, view: bytes) -> Stage:
    """Only the cells that show are touched, so a frame costs the same on any size of board."""
    stage = Stage(canvas.surface, grid, tiles_for(canvas.theme, grid.tile, grid.scale), view)
    _draw_frame(canvas, grid.window)
    columns, tile, picture = grid.columns, grid.tile, stage.tiles.__getitem__
    lefts = range(grid.x + columns.start * tile, grid.x + columns.stop * tile, tile)
    with stage.clipped():
        for row in grid.rows:
            first = row * grid.level.width + columns.start
            pictures = map(picture, view[first : first + len(columns)])
            places = zip(lefts, repeat(grid.y + row * tile))
            canvas.surface.fblits(zip(pictures, places, strict=True))
    return stage


def draw_pressed(stage: Stage, cells: Iterable[int]) -> None:
    with stage.clipped():
        stage.surface.fblits((stage.tiles[ZERO], stage.grid.corner(cell)) for cell in cells)


def _draw_frame(canvas: Canvas, window: Rect) -> None:
    width, colour = canvas.px(FRAME), canvas.theme.frame
    outer = window.inflate(2 * width, 2 * width)
    for y in (outer.y, outer.bottom - 3 * width):
        rounded(canvas.surface, Rect(outer.x, y, outer.w, 3 * width), colour, width * 3 // 2)
    for x in (outer.x, window.right):
        fill(canvas.surface, colour, Rect(x, window.y, width, window.h))
