"""The steps of a proof on a board. Each has a colour and a shape, which its sentence has too."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.canvas import Canvas, Type
from sweeper.play.walk import Passage
from sweeper.settings.themes import Theme

# A disc, a square, a diamond and a hexagon, each by its corners and its turn in degrees.
_SHAPES = ((32, 0), (4, 45), (4, 0), (6, 0))
_WASH = 84
_LEAST_ROOMY_TILE = 28  # which has room for a badge above a label, and for words


@lru_cache(maxsize=32)
def badge(theme: Theme, style: int, letter: str, size: int) -> Surface:
    """A step's shape in its colour, with its letter."""
    corners, turn = _SHAPES[style % len(_SHAPES)]
    colour, large = theme.step_colour(style), Surface((4 * size, 4 * size), pygame.SRCALPHA)
    large.fill((*Color(colour)[:3], 0))
    spoke = Vector2(2 * size * (1.2 if turn else 1), 0)
    points = [spoke.rotate(turn + 360 * n / corners) + Vector2(2 * size) for n in range(corners)]
    pygame.draw.polygon(large, colour, points)
    image = pygame.transform.smoothscale(large, (size, size))
    font, letter = art.typeset(letter, "RobotoBold", round(size * 0.66))
    glyph = font.render(letter, True, theme.panel)
    glyph = glyph.subsurface(glyph.get_bounding_rect())
    image.blit(glyph, glyph.get_rect(center=(math.ceil(size / 2) - size % 2,) * 2))
    return image


def draw_shades(stage: Stage, passages: Sequence[Passage]) -> None:
    """Under the marks of the cells that are proved."""
    theme, grid = stage.tiles.theme, stage.grid
    for passage in passages:
        colour = theme.step_colour(passage.style)
        for cell in passage.cells:
            stage.put([(_shade(stage, colour, cell, passage.cells), grid.rect(cell))])
    for passage in passages:
        if passage.number is not None:
            stage.outline(grid.rect(passage.number), theme.step_colour(passage.style))


def draw_labels(canvas: Canvas, stage: Stage, passages: Sequence[Passage]) -> None:
    theme, grid = canvas.theme, stage.grid
    tile = grid.tile / grid.scale
    for passage in passages:
        if passage.style is None:
            continue
        place, others = _label_place(stage, passage.cells)
        is_roomy = tile >= _LEAST_ROOMY_TILE
        size = round(grid.tile * (0.42 if is_roomy else 0.8))
        sign = badge(theme, passage.style, passage.letter, size)
        inset = Vector2(grid.tile * (0.08 if is_roomy else 0.1))
        cells = [*passage.cells] if is_roomy else others
        stage.put([(sign, sign.get_rect(topleft=inset + grid.corner(cell))) for cell in cells])
        label = passage.label if is_roomy else passage.short_label
        if not is_roomy and not others:
            label = f"{passage.letter} {label}"
        stage.lay(_pill(canvas, label, theme.step_colour(passage.style), tile), place)


def _shade(stage: Stage, colour: str, cell: int, group: Sequence[int]) -> Surface:
    """With a line along each side at which the group ends."""
    size, level = stage.grid.tile, stage.grid.level
    image, line = Surface((size, size), pygame.SRCALPHA), max(size // 16, 2)
    image.fill((*Color(colour)[:3], _WASH))
    sides = {
        (-1, 0): (0, 0, line, size),
        (1, 0): (size - line, 0, line, size),
        (0, -1): (0, 0, size, line),
        (0, 1): (0, size - line, size, line),
    }
    for step, side in sides.items():
        if (beyond := level.step(cell, *step)) == cell or beyond not in group:
            image.fill(colour, side)
    return image


def _label_place(stage: Stage, cells: Sequence[int]) -> tuple[Rect, list[int]]:
    """And the cells that it leaves free. On a large tile it lies low, below the badge."""
    grid = stage.grid
    first, *others = cells
    place = grid.rect(first)
    if grid.tile < _LEAST_ROOMY_TILE * grid.scale:
        return place, others
    for cell in cells:
        if cell + 1 in cells and (cell + 1) % grid.level.width:
            place = grid.rect(cell).union(grid.rect(cell + 1))
            break
    return place.move(0, round(grid.tile * 0.22)), others


def _pill(canvas: Canvas, label: str, colour: str, tile: float) -> Surface:
    style = Type("RobotoBold", round(max(tile * 0.27, 11)))
    rect = FRect(0, 0, canvas.width(label, style) + style.size * 0.6, style.size * 1.4)
    sheet = canvas.layer(canvas.device(rect))
    sheet.box(rect, colour, rect.h / 2)
    sheet.text(label, style, canvas.theme.panel, rect.center, "center")
    return sheet.surface
