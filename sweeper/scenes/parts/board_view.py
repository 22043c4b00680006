"""Zooming and scrolling a board, for every scene that shows one. None of it makes a move."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from sweeper.control.input.clicks import Button
from sweeper.control.input.presses import Pointer, PointerAction
from sweeper.draw import layout
from sweeper.draw.board.camera import Camera, largest_fit
from sweeper.draw.board.surface import more_signs
from sweeper.draw.board_layout import BoardArea, area_with_panel, places
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.layout import Grid
from sweeper.draw.widgets import Target
from sweeper.levels import Level
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command

_ZOOM_STEPS = {Command.ZOOM_IN: 1, Command.ZOOM_OUT: -1, Command.ZOOM_ROUND: 2}
_ROUND_ENDS_AT = 62  # once tiles are this large, cycling the zoom fits the board again
WHEEL_PIXELS = 64
STICK_PIXELS_A_SECOND = 1100
DRAG_PIXELS = 12  # a click may slip this far and stay a click


class BoardView:
    """A camera, and the wheel, drags and stick that move it."""

    def __init__(
        self,
        host: Host,
        level: Level,
        focus: int | None = None,
        room: Callable[[FRect], FRect] = layout.board_room,
        has_figures: Callable[[], bool] = bool,
        largest_tile: int | None = None,
    ) -> None:
        """`room` gives the space for the tiles from the window's bounds.

        While `has_figures` is true, the space leaves room for the figures panel.
        """
        self._room, self._has_figures, self._largest_tile = room, has_figures, largest_tile
        self.camera = Camera(level, focus)
        self.dragging = False
        self._host = host
        self._grip: Position | None = None

    def area(self, canvas: Canvas) -> BoardArea:
        if not self._has_figures():
            return BoardArea(canvas.bounds)
        unhindered = places(canvas.bounds, self._grid_in(canvas.bounds, canvas.scale))
        return area_with_panel(canvas.bounds, unhindered)

    def grid(self, canvas: Canvas | None = None) -> Grid:
        canvas = canvas or self._host.canvas
        return self._grid_in(self.area(canvas).bounds, canvas.scale)

    def follow(self, cell: int) -> None:
        self.camera.follow(self.grid(), cell)

    def zoom(self, command: Command, cursor: int | None) -> None:
        """Zooms around the cursor's cell, or else around the pointer."""
        pointer = self._host.pointer
        if cursor is not None:
            self.follow(cursor)
        grid = self.grid()
        if cursor is None and pointer and grid.cell_at(pointer) is not None:
            anchor = pointer
        else:
            x, y = (grid.window if cursor is None else grid.rect(cursor)).center
            anchor = (x / grid.scale, y / grid.scale)
        comes_round = command is Command.ZOOM_ROUND and (self.camera.zoom or 0) >= _ROUND_ENDS_AT
        if command is Command.ZOOM_FIT or comes_round:
            self.camera.zoom = None
        else:
            self._zoom_by(_ZOOM_STEPS[command], anchor)
        if cursor is not None:
            self.follow(cursor)

    def point(self, pointer: Pointer) -> None:
        dx, dy = pointer.by
        match pointer.action:
            case PointerAction.PINCH:
                self._zoom_by(round(dy), pointer.at, stops_at_the_fit=True)
            case PointerAction.DRAG:
                self.camera.pan(self.grid(), -dx, -dy)
            case PointerAction.WHEEL if pointer.ctrl and dy:
                self.zoom(Command.ZOOM_IN if dy < 0 else Command.ZOOM_OUT, None)
            case PointerAction.WHEEL:
                grid = self.grid()
                if grid.window.h == grid.tile * grid.level.height:
                    dx += dy  # a plain wheel scrolls a board that is only too wide
                self.camera.pan(grid, dx * WHEEL_PIXELS, dy * WHEEL_PIXELS)
            case PointerAction.DOWN if pointer.button is not Button.RIGHT:
                grid = self.grid()
                if grid.scrolls and grid.cell_at(pointer.at) is not None:
                    self._grip = pointer.at
            case PointerAction.UP:
                self.let_go()
            case PointerAction.MOVE if self._grip and self._host.pointer:
                if self.dragging or math.dist(self._grip, pointer.at) > DRAG_PIXELS:
                    self.camera.pan(self.grid(), *(Vector2(self._grip) - pointer.at))
                    self._grip, self.dragging = pointer.at, True

    def let_go(self) -> None:
        self._grip, self.dragging = None, False

    def step(self, seconds: float) -> None:
        if tilt := self._host.right_stick:
            self.camera.pan(self.grid(), *(tilt * STICK_PIXELS_A_SECOND * seconds))
            self._host.redraw()

    def targets(self, canvas: Canvas) -> list[Target]:
        grid = self.grid(canvas)
        page = (Vector2(grid.window.size) * 0.8 / grid.scale).elementwise()
        return [
            Target(rect, partial(self.camera.pan, grid, *page * Vector2(way)), way, overhangs=True)
            for rect, way in more_signs(grid)
        ]

    def _grid_in(self, bounds: FRect, scale: float) -> Grid:
        room = self._room(bounds)
        self.camera.largest_fit = self._largest_tile or largest_fit(room, self._host.is_enlarged)
        return self.camera.grid(room, scale)

    def _zoom_by(self, steps: int, anchor: Position, stops_at_the_fit: bool = False) -> None:
        canvas = self._host.canvas
        for _ in range(abs(steps)):
            room = self._room(self.area(canvas).bounds)
            if stops_at_the_fit and steps < 0 and self.camera.fits(room, canvas.scale):
                return
            self.camera.zoom_by(steps, room, canvas.scale, anchor)
