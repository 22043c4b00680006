"""Draws a board."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import count, repeat
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from sweeper.draw.canvas import Canvas, fill, rounded
from sweeper.draw.layout import FRAME, SIGN_ROOM, Grid
from sweeper.draw.tiles import DIM, Tiles, tiles_for
from sweeper.levels import Level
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
        self.lay(self.tiles.outline(colour), place)

    def lay(self, image: Surface, place: Rect) -> None:
        """On the middle of a cell. It may reach over the board's frame."""
        with self.clipped(round(FRAME * self.grid.scale)):
            self.surface.blit(image, image.get_rect(center=place.center))


def draw_board(
    canvas: Canvas, grid: Grid, view: bytes, stand_ins: Mapping[int, Surface] | None = None
) -> Stage:
    """Only the cells that show are touched, so a frame costs the same on any size of board."""
    stage = Stage(canvas.surface, grid, tiles_for(canvas.theme, grid.tile, grid.scale), view)
    _draw_frame(canvas, grid.window)
    if grid.scrolls:
        _draw_scroll_marks(canvas, grid)
    columns, tile, picture = grid.columns, grid.tile, stage.tiles.__getitem__
    lefts = range(grid.x + columns.start * tile, grid.x + columns.stop * tile, tile)
    with stage.clipped():
        for row in grid.rows:
            first = row * grid.level.width + columns.start
            pictures = map(picture, view[first : first + len(columns)])
            if stand_ins:
                pictures = map(stand_ins.get, count(first), pictures)
            places = zip(lefts, repeat(grid.y + row * tile))
            canvas.surface.fblits(zip(pictures, places, strict=True))
    return stage


@lru_cache(maxsize=1)
def dimmed(level: Level, view: bytes) -> bytes:
    """The view with `DIM` added to each number that is finished."""
    from sweeper.solver.edges import finished_numbers  # few players turn this on

    raised = int.from_bytes(view, "little") + DIM * finished_numbers(level, view)
    return raised.to_bytes(len(view), "little")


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


def _draw_scroll_marks(canvas: Canvas, grid: Grid) -> None:
    """Along the frame, which part of the board this is."""
    window, line = grid.window, canvas.px(FRAME)
    across = window.w / (grid.tile * grid.level.width)
    down = window.h / (grid.tile * grid.level.height)
    if across < 1:
        x = window.x + (window.x - grid.x) * across
        fill(canvas.surface, canvas.theme.muted, Rect(x, window.bottom, window.w * across, line))
    if down < 1:
        y = window.y + (window.y - grid.y) * down
        fill(canvas.surface, canvas.theme.muted, Rect(window.right, y, line, window.h * down))


def more_signs(grid: Grid) -> list[tuple[FRect, tuple[int, int]]]:
    """A button on each edge beyond which more board lies, with its direction."""
    window, last = grid.window, grid.rect(grid.level.area - 1)
    edges = [
        (grid.x < window.x, window.midleft, (-1, 0)),
        (last.right > window.right, window.midright, (1, 0)),
        (grid.y < window.y, window.midtop, (0, -1)),
        (last.bottom > window.bottom, window.midbottom, (0, 1)),
    ]
    signs = []
    for more, (x, y), (dx, dy) in edges:
        if more:
            rect, out = (
                FRect((0, 0), (SIGN_ROOM, 44) if dx else (44, SIGN_ROOM)),
                FRAME + SIGN_ROOM / 2,
            )
            rect.center = (round(x / grid.scale) + out * dx, round(y / grid.scale) + out * dy)
            signs.append((rect, (dx, dy)))
    return signs


def draw_more_sign(canvas: Canvas, rect: FRect, direction: tuple[int, int]) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.cursor if canvas.hovered(rect) else theme.muted, 6)
    degrees = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}[direction]
    canvas.chevron(rect.center, degrees, theme.window, 14)
