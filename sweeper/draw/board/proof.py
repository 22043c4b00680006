"""The steps of a proof on a board. Each has a colour and a shape, which its sentence has too."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

from sweeper.control.hint_steps import HintSteps, Passage
from sweeper.draw.board.marks import draw_marks
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.canvas import Canvas, Type, fill, filled
from sweeper.draw.fonts import render
from sweeper.draw.layout import Grid
from sweeper.settings.themes import Theme
from sweeper.words.sentences import labelled

# A disc, a square, a diamond and a hexagon, each by its corners and its turn in degrees.
_SHAPES = ((32, 0), (4, 45), (4, 0), (6, 0))
_WASH = 84
_LEAST_ROOMY_TILE = 28  # a tile this large has room for a badge above a label, and for words
_LEAST_TILE_FOR_BOTH = 30  # a tile this large has room for a label between two rows of odds


@lru_cache(maxsize=32)
def badge(theme: Theme, style: int, letter: str, size: int) -> Surface:
    """A step's shape in its colour, with its letter."""
    corners, turn = _SHAPES[style % len(_SHAPES)]
    colour = theme.step_colour(style)
    large = filled((4 * size, 4 * size), colour, alpha=0)
    spoke = Vector2(2 * size * (1.2 if turn else 1), 0)
    points = [spoke.rotate(turn + 360 * n / corners) + Vector2(2 * size) for n in range(corners)]
    pygame.draw.polygon(large, colour, points)
    image = pygame.transform.smoothscale(large, (size, size))
    glyph = render(letter, "RobotoBold", round(size * 0.66), theme.panel)
    glyph = glyph.subsurface(glyph.get_bounding_rect())
    image.blit(glyph, glyph.get_rect(center=(math.ceil(size / 2) - size % 2,) * 2))
    return image


def draw_hint_steps(
    canvas: Canvas, board: BoardSurface, hint_steps: HintSteps, over_odds: bool = False
) -> None:
    passages = hint_steps.note.passages
    _draw_shades(board, passages)
    draw_marks(board, hint_steps.marks)
    (_draw_labels_between_cells if over_odds else _draw_labels)(canvas, board, passages)


def _draw_shades(board: BoardSurface, passages: Sequence[Passage]) -> None:
    """Shades each step's group. The shades lie under the marks of the proved cells."""
    theme, grid = board.tiles.theme, board.grid
    passages = [passage for passage in passages if not passage.is_spent]
    for passage in passages:
        colour = theme.step_colour(passage.style)
        for cell in passage.cells:
            board.put([(_shade(board, colour, cell, passage), grid.rect(cell))])
    for passage in passages:
        if passage.number is not None:
            board.outline(grid.rect(passage.number), theme.step_colour(passage.style))


def _draw_labels(canvas: Canvas, board: BoardSurface, passages: Sequence[Passage]) -> None:
    theme, grid = canvas.theme, board.grid
    tile = grid.tile / grid.scale
    is_roomy = tile >= _LEAST_ROOMY_TILE
    for passage in passages:
        if passage.style is None:
            continue
        place, others = _label_place(board, passage.cells)
        is_small = is_roomy or passage.is_spent
        sign = badge(theme, passage.style, passage.letter, _badge_size(grid, is_small))
        # Neighbouring steps take different corners, because their groups may overlap.
        corner = ("topleft", "topright")[passage.style % 2] if is_small else "center"
        tiles = [grid.rect(cell) for cell in (passage.cells if is_small else others)]
        spots = [getattr(each.inflate(-grid.tile // 6, -grid.tile // 6), corner) for each in tiles]
        board.put([(sign, sign.get_rect(**{corner: spot})) for spot in spots])
        if not passage.is_spent:
            label = passage.label if is_roomy else passage.short_label
            label = label if is_roomy or others else f"{passage.letter} {label}"
            pill = _pill(canvas, label, passage, tile)
            board.put([(pill, _kept_on_the_board(pill.get_rect(center=place.center), grid))])


def _draw_labels_between_cells(
    canvas: Canvas, board: BoardSurface, passages: Sequence[Passage]
) -> None:
    """Puts each group's label on the grid's lines, since the odds fill the cells' middles.

    A small tile leaves room only for a badge on its corner, and the sentence has the rest.
    """
    grid, taken = board.grid, list[Rect]()
    tile = grid.tile / grid.scale
    for passage in reversed(passages):  # the latest passage picks its place first
        if passage.style is None or (passage.is_spent and passage is not passages[-1]):
            continue
        if tile >= _LEAST_TILE_FOR_BOTH and not passage.is_spent:
            sign = _pill(canvas, labelled(passage.letter, passage.label), passage, tile)
            anchors: tuple[str, ...] = ("midbottom", "midtop")
        else:
            size = _badge_size(grid, is_small=True)
            sign = badge(canvas.theme, passage.style, passage.letter, size)
            anchors = ("bottomright", "topright", "bottomleft", "topleft")
        spots = [getattr(grid.rect(cell), each) for each in anchors for cell in passage.cells]
        place = min(
            (sign.get_rect(center=spot) for spot in spots),
            key=lambda each: (
                each.collidelist(taken) >= 0,
                not grid.window.contains(each),
                # A label between two of the group's cells plainly belongs to that group.
                -spots.count(each.center),
            ),
        )
        taken.append(place)
        board.put([(sign, _kept_on_the_board(place, grid))])


def _badge_size(grid: Grid, is_small: bool) -> int:
    return round(max(grid.tile * (0.42 if is_small else 0.8), 11 * grid.scale))


def _kept_on_the_board(place: Rect, grid: Grid) -> Rect:
    return place.clamp(grid.rect(0).union(grid.rect(grid.level.area - 1)))


def _shade(board: BoardSurface, colour: str, cell: int, passage: Passage) -> Surface:
    """A cell's shade, with a line on each side where its group ends, dashed if it is supposed."""
    size, level = board.grid.tile, board.grid.level
    image, line = filled((size, size), colour, _WASH), max(size // 16, 2)
    sides = {
        (-1, 0): (0, 0, line, size),
        (1, 0): (size - line, 0, line, size),
        (0, -1): (0, 0, size, line),
        (0, 1): (0, size - line, size, line),
    }
    ends = [
        Rect(side)
        for step, side in sides.items()
        if (beyond := level.step(cell, *step)) == cell or beyond not in passage.cells
    ]
    if rim := board.tiles.rim:
        for side in ends:
            fill(image, board.tiles.theme.open, side.inflate(2 * rim, 2 * rim))
    for side in ends:
        image.fill(colour, side)
    wash = (*Color(colour)[:3], _WASH)
    for gap in (size // 6, size - size // 3) if passage.is_supposed else ():
        image.fill(wash, (gap, 0, size // 6, size))
        image.fill(wash, (0, gap, size, size // 6))
    return image


def _label_place(board: BoardSurface, cells: Sequence[int]) -> tuple[Rect, list[int]]:
    """A label's place, and the cells left for badges. On a large tile it lies below the badge."""
    grid = board.grid
    first, *others = cells
    place = grid.rect(first)
    if grid.tile < _LEAST_ROOMY_TILE * grid.scale:
        return place, others
    for cell in cells:
        if cell + 1 in cells and (cell + 1) % grid.level.width:
            place = grid.rect(cell).union(grid.rect(cell + 1))
            break
    return place.move(0, round(grid.tile * 0.22)), others


def _pill(canvas: Canvas, label: str, passage: Passage, tile: float) -> Surface:
    """A label's pill is solid for a fact, and hollow for what is only supposed."""
    colour, panel = canvas.theme.step_colour(passage.style), canvas.theme.panel
    ground, ink = (panel, colour) if passage.is_supposed else (colour, panel)
    style = Type("RobotoBold", round(max(tile * 0.27, 11)))
    rect = FRect(0, 0, canvas.width(label, style) + style.size * 0.6, style.size * 1.4)
    sheet = canvas.layer(canvas.device(rect))
    sheet.box(rect, ground, rect.h / 2, colour)
    sheet.text(label, style, ink, rect.center, "center")
    return sheet.surface
