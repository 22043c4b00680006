"""Zooming and scrolling a board, for every scene that shows one. None of it makes a move."""

import math
from functools import partial

from pygame import FRect, Vector2

from sweeper.draw import layout
from sweeper.draw.board import draw_more_sign, more_signs
from sweeper.draw.camera import Camera
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.layout import Grid
from sweeper.draw.widgets import Target
from sweeper.levels import Level
from sweeper.play.clicks import Button
from sweeper.play.presses import Pointer, PointerAction
from sweeper.scenes.scene import Host

WHEEL_PIXELS = 64
STICK_PIXELS_A_SECOND = 1100
DRAG_PIXELS = 12  # a click may slip this far and stay a click


class BoardView:
    """A camera, and the wheel, drags and stick that move it."""

    def __init__(self, host: Host, level: Level, focus: int | None = None, below: int = 0) -> None:
        """`below` is room to leave under the board."""
        self.camera = Camera(level, focus)
        self.dragging = False
        self._host, self._below = host, below
        self._grip: Position | None = None
        self._zoom_wheel = 0.0

    def grid(self, canvas: Canvas | None = None) -> Grid:
        canvas = canvas or self._host.canvas
        return self.camera.grid(self._room(canvas), canvas.scale)

    def follow(self, cell: int) -> None:
        self.camera.follow(self.grid(), cell)

    def zoom(self, steps: int, cursor: int | None) -> None:
        """Keeps the cursor's cell in place, or else the pointer's. 0 steps fit the window."""
        canvas, pointer = self._host.canvas, self._host.pointer
        if cursor is not None:
            self.follow(cursor)
        grid = self.grid(canvas)
        if cursor is None and pointer and grid.cell_at(pointer) is not None:
            anchor = pointer
        else:
            x, y = (grid.window if cursor is None else grid.rect(cursor)).center
            anchor = (x / grid.scale, y / grid.scale)
        if steps:
            self.camera.zoom_by(steps, self._room(canvas), canvas.scale, anchor)
        else:
            self.camera.zoom = None
        if cursor is not None:
            self.follow(cursor)

    def point(self, pointer: Pointer) -> None:
        if pointer.action is PointerAction.WHEEL and pointer.ctrl:
            self._zoom_wheel -= pointer.wheel[1]
            while steps := int(max(min(self._zoom_wheel, 1), -1)):
                self._zoom_wheel -= steps
                self.zoom(steps, None)
        elif pointer.action is PointerAction.WHEEL:
            grid, (dx, dy) = self.grid(), pointer.wheel
            if grid.window.h == grid.tile * grid.level.height:
                dx += dy  # a plain wheel scrolls a board that is only too wide
            self.camera.pan(grid, dx * WHEEL_PIXELS, dy * WHEEL_PIXELS)
        elif pointer.action is PointerAction.DOWN and pointer.button is not Button.RIGHT:
            grid = self.grid()
            if grid.scrolls and grid.cell_at(pointer.at) is not None:
                self._grip = pointer.at
        elif pointer.action is PointerAction.UP:
            self.let_go()
        elif self._grip and (self.dragging or math.dist(self._grip, pointer.at) > DRAG_PIXELS):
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
        page = Vector2(grid.window.size) * 0.8 / grid.scale
        return [
            Target(rect, partial(self.camera.pan, grid, dx * page.x, dy * page.y))
            for rect, (dx, dy) in more_signs(grid)
        ]

    def draw_signs(self, canvas: Canvas, grid: Grid) -> None:
        for rect, direction in more_signs(grid):
            draw_more_sign(canvas, rect, direction)

    def _room(self, canvas: Canvas) -> FRect:
        room = layout.board_room(canvas.bounds)
        room.h -= self._below
        return room
