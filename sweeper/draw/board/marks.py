"""What the solver puts on a board: marked cells, and the odds."""

from collections.abc import Container, Mapping, Sequence

import pygame
from pygame import Color, Surface

from sweeper.control.marks import Mark
from sweeper.draw import art
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board.tiles import Tiles, bevel_width
from sweeper.draw.canvas import filled
from sweeper.draw.fonts import render
from sweeper.rules import CLOSED, FLAG, OPENABLE
from sweeper.settings.themes import BLAST_RED, Theme
from sweeper.words.numbers import percent, percent_figure, percent_in_a_cell

# These two colours can be told apart in every kind of colour blindness.
_SAFE_BLUE, _RISKY_ORANGE = "#3d8bff", "#f57c00"
_USUAL_PERCENT = 20


def draw_marks(board: BoardSurface, marks: Mapping[int, Mark]) -> None:
    """Each kind of mark has its own shape, so none is told by colour alone."""
    theme, size = board.tiles.theme, board.grid.tile
    for cell, mark in marks.items():
        colour, place = mark.colour(theme), board.grid.rect(cell)
        seen = board.view[cell]
        if mark is Mark.MINE and seen in OPENABLE:  # a flag, as a mine would look like a loss
            board.put([(art.faded(board.tiles.flag, 0.6), place)])
        elif seen in OPENABLE:
            tile = filled((size, size), colour)
            if mark is Mark.GUESS:
                tile.blit(art.glyph("numerals", "?", size, theme.open))
            else:
                tile.blit(art.sprite("tick", size, theme.open))
            board.put([(tile, place)])
        elif mark is Mark.SAFE:  # a small tick leaves the wrong flag or the number visible
            tile = filled((size // 2, size // 2), colour)
            tile.blit(art.sprite("tick", size // 2, theme.open))
            board.put([(tile, tile.get_rect(bottomright=place.bottomright))])
        board.outline(place, colour)


def draw_trace(board: BoardSurface, places: Sequence[tuple[float, float]]) -> None:
    """Draws a line through the places, which are measured in cells."""
    grid, window = board.grid, board.grid.window
    points = [
        (grid.x - window.x + x * grid.tile, grid.y - window.y + y * grid.tile) for x, y in places
    ]
    if len(points) > 1:
        sheet, width = Surface(window.size, pygame.SRCALPHA), max(round(2 * grid.scale), 2)
        theme, rim = board.tiles.theme, board.tiles.rim
        if rim:
            pygame.draw.lines(sheet, theme.open, False, points, width + 2 * rim)
        drawn = pygame.draw.lines(sheet, theme.cursor, False, points, width)
        drawn = drawn.inflate(2 * rim, 2 * rim).clip(sheet.get_rect())
        board.put([(sheet.subsurface(drawn), drawn.move(window.topleft))] if drawn else [])


def odds_ground(theme: Theme, percent: int) -> Color:
    """The colour behind a cell's odds: blue to grey to orange, faint enough to read text on."""
    if percent in (0, 100):
        return Color(theme.open).lerp(_RISKY_ORANGE if percent else _SAFE_BLUE, 0.5)
    grey = Color(theme.face).lerp(theme.open, 0.3)
    if percent < _USUAL_PERCENT:
        return grey.lerp(_SAFE_BLUE, 0.25 * (1 - percent / _USUAL_PERCENT))
    return grey.lerp(_RISKY_ORANGE, 0.3 * min((percent - _USUAL_PERCENT) / 50, 1))


def draw_odds(
    board: BoardSurface, chances: Mapping[int, float], left_out: Container[int] = ()
) -> None:
    """The cells that are `left_out` get a mark instead."""
    grid, pictures, blits = board.grid, {}, []
    columns, rows, width = grid.columns, grid.rows, grid.level.width
    for cell, chance in chances.items():
        flagged = board.view[cell] == FLAG
        is_shown = cell // width in rows and cell % width in columns and cell not in left_out
        if is_shown and not (flagged and chance == 1):
            if (chance, flagged) not in pictures:
                pictures[chance, flagged] = _odds_tile(board.tiles, chance, flagged)
            blits.append((pictures[chance, flagged], grid.rect(cell)))
    board.put(blits)


def _odds_tile(tiles: Tiles, chance: float, flagged: bool) -> Surface:
    if (key := ("odds", percent(chance), flagged)) not in tiles.frames:
        size, theme = tiles.size, tiles.theme
        shade = round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)
        tile, bevel = tiles[CLOSED].copy(), min(bevel_width(size, tiles.scale), size // 16)
        face = tile.get_rect().inflate(-2 * bevel, -2 * bevel)
        tile.fill(odds_ground(theme, shade), face)
        if flagged:
            corner = [face.topleft, (face.x + size // 3, face.y), (face.x, face.y + size // 3)]
            pygame.draw.polygon(tile, BLAST_RED, corner)
        label = _odds_label(tiles, chance)
        tile.blit(label, label.get_rect(center=face.center))
        tiles.frames[key] = tile
    return tiles.frames[key]


def _odds_label(tiles: Tiles, chance: float) -> Surface:
    """Certainty has a shape: a tick for a safe cell, and a mine for a mine."""
    size, theme = tiles.size, tiles.theme
    if chance in (0, 1):
        return art.sprite("mine" if chance else "tick", round(size * 0.72), theme.text, theme.open)
    roomy = size >= 30 * tiles.scale
    text = percent_in_a_cell(chance) if roomy else percent_figure(chance)
    height = size * (0.38 if roomy else 0.62) * (0.84 if len(text) > 2 + roomy else 1)
    return render(text, "RobotoMedium", round(height), theme.text)
