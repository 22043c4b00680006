"""Draws a board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import compress, count, repeat
from operator import is_not
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Rect, Surface

from sweeper.draw.board.tiles import DIM, Tiles
from sweeper.draw.canvas import Canvas, around, fill, rounded
from sweeper.draw.layout import FRAME, SIGN_ROOM, Grid
from sweeper.levels import Level
from sweeper.settings.themes import Theme

if TYPE_CHECKING:
    from sweeper.draw.shapes import Shape

Blit = tuple[Surface, Rect]


class LastFrame:
    """What a frame has left of a board on the window, so that the next need draw little."""

    def __init__(self) -> None:
        self.look: object = None
        self.rows: dict[int, list[Surface | None]] = {}  # None for a tile that was drawn over
        self.kept: list[Blit] = []  # the pixels under other things that were drawn over

    def uncover(self, surface: Surface) -> None:
        surface.fblits(self.kept[::-1])
        self.kept = []

    def spoil(self, grid: Grid, area: Rect) -> None:
        """Makes the next frame draw the tiles in this area again."""
        part = grid._replace(window=area.clip(grid.window))
        first, count = part.columns.start - grid.columns.start, len(part.columns)
        for row in part.rows if part.window else ():
            if row in self.rows:
                self.rows[row][first : first + count] = [None] * count


class BoardSurface(NamedTuple):
    """A board on a surface, for one frame. Whatever is drawn over it goes through its methods."""

    surface: Surface
    grid: Grid
    tiles: Tiles
    view: bytes
    last: LastFrame
    covered: list[Rect]  # the places of all that has been drawn over it so far

    def put(self, blits: Sequence[Blit], beyond: int | None = 0) -> None:
        """Blits show up to `beyond` pixels past the tiles; with None, anywhere in the window."""
        if blits:
            with self._covering([place for _, place in blits], beyond):
                self.surface.fblits(blits)

    def paint(self, shapes: Sequence["Shape"], beyond: int | None = None) -> None:
        with self._covering([shape.bounds for shape in shapes], beyond):
            for shape in shapes:
                shape.draw(self.surface)

    @contextmanager
    def _covering(self, places: list[Rect], beyond: int | None) -> Iterator[None]:
        """Sees to it that the next frame can take away what is drawn in these places."""
        surface, window = self.surface, self.grid.window
        before = clip = surface.get_clip()
        if beyond is not None:
            clip = window.inflate(2 * beyond, 2 * beyond).clip(clip)
        parts = [part for place in places if (part := clip.clip(place))]
        self.covered.extend(parts)
        # Keeping pixels means copying them twice. For a crowd, drawing its tiles anew is cheaper.
        whole = parts[0].unionall(parts) if parts else Rect()
        if 3 * sum(part.w * part.h for part in parts) > whole.w * whole.h:
            self.last.spoil(self.grid, whole)
            parts = around(whole, window)
        self.last.kept.extend([(surface.subsurface(part).copy(), part) for part in parts])
        surface.set_clip(clip)
        yield
        surface.set_clip(before)

    def outline(self, place: Rect, colour: str) -> None:
        self.lay(self.tiles.outline(colour), place)

    def lay(self, image: Surface, place: Rect) -> None:
        """Centres an image on a cell. The image may reach over the board's frame."""
        self.put([(image, image.get_rect(center=place.center))], round(FRAME * self.grid.scale))


@lru_cache(maxsize=4)
def tiles_for(theme: Theme, size: int, scale: float) -> Tiles:
    if theme.skin:
        from sweeper.draw.board.skin import SkinTiles  # few players have a skin

        return SkinTiles(theme, size, scale)
    return Tiles(theme, size, scale)


def draw_board(
    canvas: Canvas,
    grid: Grid,
    view: bytes,
    stand_ins: Mapping[int, Surface] | None = None,
    last: LastFrame | None = None,
) -> BoardSurface:
    """Touches only cells that show and have changed, so any size of board costs the same."""
    surface, last = canvas.surface, last or LastFrame()
    tiles = tiles_for(canvas.theme, grid.tile, grid.scale)
    if last.look != grid:
        last.look, last.rows = grid, {}
        _draw_frame(canvas, grid.window)
        if grid.scrolls:
            _draw_scroll_marks(canvas, grid)
    columns, tile, before = grid.columns, grid.tile, surface.get_clip()
    lefts = range(grid.x + columns.start * tile, grid.x + columns.stop * tile, tile)
    surface.set_clip(grid.window.clip(before))
    for row in grid.rows:
        first = row * grid.level.width + columns.start
        plain = map(tiles.__getitem__, view[first : first + len(columns)])
        pictures = list(map(stand_ins.get, count(first), plain) if stand_ins else plain)
        shown, last.rows[row] = last.rows.get(row), [*pictures]
        if pictures != shown:
            blits = zip(pictures, zip(lefts, repeat(grid.y + row * tile)), strict=True)
            surface.fblits(compress(blits, map(is_not, pictures, shown)) if shown else blits)
    surface.set_clip(before)
    return BoardSurface(surface, grid, tiles, view, last, [])


@lru_cache(maxsize=1)
def dimmed(level: Level, view: bytes) -> bytes:
    """The view with `DIM` added to each number that is finished."""
    from sweeper.solver.edges import finished_numbers  # few players turn dimming on

    raised = int.from_bytes(view, "little") + DIM * finished_numbers(level, view)
    return raised.to_bytes(len(view), "little")


def draw_pressed(board: BoardSurface, cells: Iterable[int]) -> None:
    board.put([(board.tiles.pressed(board.view[cell]), board.grid.rect(cell)) for cell in cells])


def _draw_frame(canvas: Canvas, window: Rect) -> None:
    width, colour = canvas.px(FRAME), canvas.theme.frame
    outer = window.inflate(2 * width, 2 * width)
    for y in (outer.y, outer.bottom - 3 * width):
        rounded(canvas.surface, Rect(outer.x, y, outer.w, 3 * width), colour, width * 3 // 2)
    for x in (outer.x, window.right):
        fill(canvas.surface, colour, Rect(x, window.y, width, window.h))


def _draw_scroll_marks(canvas: Canvas, grid: Grid) -> None:
    """Draws marks along the frame that show which part of the board is in view."""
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
    """A button on each edge that the board scrolls towards, with its direction.

    One stays when the board's end is reached, so that a further tap cannot open the cell beside it.
    """
    window, level = grid.window, grid.level
    is_wide, is_high = window.w < grid.tile * level.width, window.h < grid.tile * level.height
    edges = [
        (is_wide, window.midleft, (-1, 0)),
        (is_wide, window.midright, (1, 0)),
        (is_high, window.midtop, (0, -1)),
        (is_high, window.midbottom, (0, 1)),
    ]
    signs, out = [], FRAME + SIGN_ROOM / 2
    for more, (x, y), (dx, dy) in edges:
        if more:
            rect = FRect((0, 0), (SIGN_ROOM, 44) if dx else (44, SIGN_ROOM))
            rect.center = (round(x / grid.scale) + out * dx, round(y / grid.scale) + out * dy)
            signs.append((rect, (dx, dy)))
    return signs


def draw_more_signs(canvas: Canvas, board: BoardSurface, grid: Grid) -> None:
    """The signs are placed by `grid`, which stays still while the board's grid shakes."""
    theme = canvas.theme
    for rect, direction in more_signs(grid):
        sign = canvas.layer(place := canvas.device(rect))
        colour = theme.cursor if canvas.hovered(rect) else theme.muted
        sign.box(rect, colour if grid.goes_on(direction) else theme.frame, 6)
        degrees = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}[direction]
        sign.chevron(rect.center, degrees, theme.window, 14)
        board.put([(sign.surface, place)], None)
