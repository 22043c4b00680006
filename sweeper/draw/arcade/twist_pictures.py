"""A little picture of each twist, made of the game's tiles. None shows a real board."""

from typing import NamedTuple

from pygame import FRect, Rect

from sweeper.draw import art
from sweeper.draw.board.surface import tiles_for
from sweeper.draw.canvas import Canvas, filled
from sweeper.rules import HOLE

_COLUMNS, _ROWS = 6, 5
_WATER = "#2f9dff"


class _Picture(NamedTuple):
    rows: str  # a view, with spaces between its rows
    marked: tuple[int, ...] = ()  # the cells that bear the twist's sprite
    colour: str = "#ffffff"
    wet_rows: int = 0


_PICTURES = {
    "": _Picture("###### #F#F## 1121## 0001## 0001##"),
    "no-flags": _Picture("###### ###### 1121## 0001## 0001##", (7, 9)),
    "untold": _Picture("###### #F#### 1.2.## 0001## 000.##"),
    "treasure": _Picture("###### ###### 1121## 0001## 0001##", (1, 11, 29), "#5cffa8"),
    "shape": _Picture("_#__#_ ##F### #122## _##F#_ __##__"),
    "tide": _Picture("###### #F#F## 1121## 0001## 0001##", wet_rows=2),
    "few-clicks": _Picture("###### #F#F## 1121## 0001## 0001##", (20,)),
    "bounty": _Picture("###### ###F## 1121## 0001## 0001##", (7, 28), "#ffd447"),
}


def draw_twist_picture(canvas: Canvas, room: FRect, key: str) -> None:
    """The key is empty for a stage without a twist."""
    picture, theme = _PICTURES[key], canvas.theme
    size = max(int(min(room.w / _COLUMNS, room.h / _ROWS) * canvas.scale), 4)
    whole = Rect(0, 0, size * _COLUMNS, size * _ROWS)
    whole.center = canvas.device(room).center
    tiles, colour = tiles_for(theme, size, 1), theme.text if theme.is_flat else picture.colour
    for cell, seen in enumerate(picture.rows.replace(" ", "").encode()):
        place = Rect(
            whole.x + cell % _COLUMNS * size, whole.y + cell // _COLUMNS * size, size, size
        )
        if seen != HOLE:
            canvas.surface.blit(tiles[seen], place)
        if cell in picture.marked:
            mark = art.sprite(f"twists/{key}", round(size * 0.78), colour, theme.window)
            canvas.surface.blit(mark, mark.get_rect(center=place.center))
    if picture.wet_rows:
        water = filled((whole.w, picture.wet_rows * size), _WATER, alpha=105)
        water.fill("#c9ecff", (0, 0, whole.w, max(size // 10, 1)))
        canvas.surface.blit(water, water.get_rect(bottomleft=whole.bottomleft))
