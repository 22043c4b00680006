"""Keeps all that surrounds a board up to date, by drawing only where something has changed."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from sweeper.draw.backdrop import draw_backdrop, draw_body
from sweeper.draw.canvas import Canvas, around
from sweeper.draw.layout import SIGN_ROOM, Grid

_BOARD_SLACK = 4  # the frame and the cursor reach this far beyond the tiles, and a shake into them


class Piece(NamedTuple):
    """Something beside the board, such as the toolbar. Its picture is kept while `look` stays."""

    rect: FRect
    look: object
    draw: Callable[[Canvas], object]  # in the window's own coordinates
    sunk: float = 0  # how far below its place it is shown


class _Shown(NamedTuple):
    piece: Piece
    picture: Surface
    place: Rect


class Surround:
    """The backdrop, the body and the pieces, as the last frame left them on the window."""

    def __init__(self) -> None:
        self._look: object = None
        self._shown: dict[str, _Shown] = {}
        self._ground_is_drawn = False
        self._covered: list[tuple[Surface, Rect]] = []  # what the last frame drew over

    def forget(self) -> None:
        """Something else has drawn on the window, or it has a new surface."""
        self._ground_is_drawn = False

    def draw(
        self,
        canvas: Canvas,
        body: FRect,
        grid: Grid,
        pieces: Mapping[str, Piece],
        reach: list[Rect],
    ) -> None:
        """Leaves the board's own place as it is. `reach` is what this frame's effects draw on."""
        surface, window = canvas.surface, canvas.surface.get_rect()
        board = grid.window.inflate(-2 * canvas.px(_BOARD_SLACK), -2 * canvas.px(_BOARD_SLACK))
        look = surface.size, canvas.scale, canvas.theme, canvas.pad, tuple(body), board
        if look != self._look:
            self._look, self._shown, self._ground_is_drawn = look, {}, False
        changed = self._update(canvas, pieces)
        if self._ground_is_drawn:
            surface.fblits(self._covered)
        for area in _merged(changed) if self._ground_is_drawn else [window]:
            for part in around(area.clip(window), board):
                surface.set_clip(part)
                draw_backdrop(canvas)
                draw_body(canvas, body)
                surface.fblits((each.picture, each.place) for each in self._shown.values())
        surface.set_clip(None)
        slack = 2 * canvas.px(_BOARD_SLACK + (SIGN_ROOM if grid.scrolls else 0))
        parts = around(grid.window.inflate(slack, slack).clip(window), board)
        for rect in map(window.clip, reach):
            if not board.contains(rect):
                parts += around(rect, board) if board.colliderect(rect) else [rect]
        self._covered = [(surface.subsurface(part).copy(), part) for part in parts if part]
        self._ground_is_drawn = True

    def _update(self, canvas: Canvas, pieces: Mapping[str, Piece]) -> list[Rect]:
        """Gives the places where a piece has come, gone or changed."""
        before, self._shown = self._shown, {}
        changed = [shown.place for name, shown in before.items() if name not in pieces]
        for name, piece in pieces.items():
            old, at_rest = before.get(name), canvas.device(piece.rect)
            if old and old.piece[:2] == piece[:2]:
                picture = old.picture
            else:
                picture = Surface(at_rest.size, pygame.SRCALPHA)
                piece.draw(canvas._replace(surface=picture, origin=at_rest.topleft))
            place = at_rest.move(0, canvas.px(piece.sunk))
            if not (old and old.picture is picture and old.place == place):
                changed.append(place.union(old.place) if old else place)
            self._shown[name] = _Shown(piece, picture, place)
        return changed


def _merged(rects: list[Rect]) -> list[Rect]:
    """Those that overlap become one, so that no pixel is drawn twice."""
    apart: list[Rect] = []
    for rect in rects:
        touching = rect.collideobjectsall(apart)
        apart = [*(each for each in apart if each not in touching), rect.unionall(touching)]
    return apart
