"""Which part of a board shows, and how large."""

from pygame import FRect, Rect, Vector2

from sweeper.draw.layout import MAX_TILE, SIGN_ROOM, Grid
from sweeper.levels import BEGINNER, Level

SMALLEST_FIT = 14  # below this tile size a board scrolls instead of shrinking further
SCROLLING_TILE = 24
ZOOMS = (10, 12, 14, 17, 20, 24, 28, 32, 38, 44, 52, 62, 74, 88, 104, 128)
_LOOK_AHEAD = 2  # cells kept in view beyond the cursor
# A small board takes this share of the room's height, to keep off a full screen's edge.
_SMALL_BOARD_SHARE = 0.93


def largest_fit(room: FRect, is_enlarged: bool) -> float:
    """The tile size at which a small board stops growing with its room."""
    return room.h * _SMALL_BOARD_SHARE / BEGINNER.height if is_enlarged else MAX_TILE


class Camera:
    """A zoom and a point of the board to look at. With the room on screen, they give a grid."""

    def __init__(self, level: Level, focus: int | None = None) -> None:
        self.level = level
        self.largest_fit: float = MAX_TILE
        self.fills_room = False  # whether tiles may grow beyond `largest_fit`
        self.zoom: int | None = None  # a logical tile size; None fits the window
        x, y = level.xy(level.centre if focus is None else focus)
        self._centre = Vector2(x + 0.5, y + 0.5)  # in cells

    def grid(self, room: FRect, scale: float) -> Grid:
        level, inner, tile = self.level, room.copy(), self._tile(self.zoom, room, scale)
        width, height = tile * level.width, tile * level.height
        if width > inner.w * scale or height > inner.h * scale:
            inner.inflate_ip(-2 * SIGN_ROOM, -2 * SIGN_ROOM)
        window = Rect()
        window.w = max(min(width, int(inner.w * scale)), 1)
        window.h = max(min(height, int(inner.h * scale)), 1)
        window.center = (round(inner.centerx * scale), round(inner.centery * scale))
        x = round(_within(self._centre.x * tile - window.w / 2, width - window.w))
        y = round(_within(self._centre.y * tile - window.h / 2, height - window.h))
        return Grid(level, tile, window.x - x, window.y - y, window, scale)

    def pan(self, grid: Grid, dx: float, dy: float) -> None:
        """Moves the view that many logical pixels right and down."""
        half = Vector2(grid.window.size) / 2 / grid.tile
        for axis, (by, cells) in enumerate(((dx, self.level.width), (dy, self.level.height))):
            room = cells - 2 * half[axis]
            start = _within(self._centre[axis] - half[axis], room)
            self._centre[axis] = _within(start + by * grid.scale / grid.tile, room) + half[axis]

    def follow(self, grid: Grid, cell: int) -> None:
        margin = min(_LOOK_AHEAD * grid.tile, (min(grid.window.size) - grid.tile) // 2)
        wanted = grid.rect(cell).inflate(2 * margin, 2 * margin)
        shown = wanted.clamp(grid.window)
        self.pan(grid, (wanted.x - shown.x) / grid.scale, (wanted.y - shown.y) / grid.scale)

    def zoom_by(self, steps: int, room: FRect, scale: float, anchor: tuple[float, float]) -> None:
        """The point of the board under `anchor` stays there, as far as the edges allow."""
        before = self.grid(room, scale)
        zooms = {self._tile(zoom, room, scale): zoom for zoom in (*ZOOMS, None)}
        if further := [tile for tile in zooms if (tile - before.tile) * steps > 0]:
            self.zoom = zooms[min(further) if steps > 0 else max(further)]
            after = self.grid(room, scale)
            drift = (Vector2(before.place(anchor)) - after.place(anchor)) * after.tile / scale
            self.pan(after, drift.x, drift.y)

    def fits(self, room: FRect, scale: float) -> bool:
        """Whether the whole board shows, and is no larger than it is without a zoom."""
        grid = self.grid(room, scale)
        return not grid.scrolls and grid.tile <= self._tile(None, room, scale)

    def _tile(self, zoom: int | None, room: FRect, scale: float) -> int:
        fit = min(room.w / self.level.width, room.h / self.level.height)
        if not self.fills_room:
            fit = min(fit, self.largest_fit)
        logical = zoom or (fit if fit >= SMALLEST_FIT else SCROLLING_TILE)
        return max(int(logical * scale + 0.001), 1)


def _within(value: float, most: float) -> float:
    return max(min(value, most), 0)
