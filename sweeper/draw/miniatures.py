"""Little pictures made of the game's own tiles: a level's board, or a lesson's pattern."""

from functools import lru_cache

from pygame import FRect, Surface

from sweeper.draw.board.surface import tiles_for
from sweeper.draw.canvas import Canvas
from sweeper.settings.themes import Theme


def draw_miniature(canvas: Canvas, rows: str, room: FRect, largest_tile: float) -> None:
    """Draws the cells in the middle of the room. `rows` is a view, with spaces between its rows."""
    lines = rows.split()
    tile = min(room.w / len(lines[0]), room.h / len(lines), largest_tile)
    size = max(int(tile * canvas.scale), 4)
    canvas.image(_miniature(rows, canvas.theme, size, canvas.scale), room.center)


@lru_cache(maxsize=20)
def _miniature(rows: str, theme: Theme, size: int, scale: float) -> Surface:
    tiles, lines, rim = tiles_for(theme, size, scale), rows.encode().split(), max(int(scale), 1)
    # A tile has its grid line only at the top and the left, so the rim closes the other sides.
    picture = Surface((len(lines[0]) * size + rim, len(lines) * size + rim))
    picture.fill(theme.grid)
    picture.fblits(
        (tiles[seen], (column * size, row * size))
        for row, line in enumerate(lines)
        for column, seen in enumerate(line)
    )
    return picture
