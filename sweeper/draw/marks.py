"""What the solver puts on a board: marked cells, and the odds."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Color, Surface

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.tiles import Tiles, bevel_width
from sweeper.play.coach import Mark
from sweeper.rules import CLOSED, FLAG, OPENABLE
from sweeper.settings.themes import BLAST_RED, Theme
from sweeper.words.numbers import percent, percent_figure

_SAFE_GREEN = "#1fb85a"
_USUAL_PERCENT = 20


def draw_marks(stage: Stage, marks: Mapping[int, Mark]) -> None:
    """Each kind has its own shape too, so none is told by colour alone."""
    theme, size = stage.tiles.theme, stage.grid.tile
    for cell, mark in marks.items():
        colour, place = mark.colour(theme), stage.grid.rect(cell)
        with stage.clipped():
            if mark is Mark.LOOK:
                wash = Surface((size, size))
                wash.fill(colour)
                wash.set_alpha(36)
                stage.surface.blit(wash, place)
            elif mark is Mark.MINE:  # shown as a faint flag, because a mine would look like a loss
                stage.surface.blit(art.faded(stage.tiles.flag, 0.6), place)
            elif stage.view[cell] in OPENABLE:
                pygame.draw.rect(stage.surface, colour, place)
                if mark is Mark.GUESS:
                    badge = art.glyph("numerals", "?", size, theme.open)
                else:
                    badge = art.sprite("tick", size, theme.open)
                stage.surface.blit(badge, place)
        stage.outline(place, colour)


def odds_ground(theme: Theme, percent: int) -> Color:
    """From green through grey to red, weak enough for the theme's text to stand out on."""
    if percent in (0, 100):
        return Color(theme.open).lerp(BLAST_RED if percent else _SAFE_GREEN, 0.55)
    grey = Color(theme.face).lerp(theme.open, 0.3)
    if percent < _USUAL_PERCENT:
        return grey.lerp(_SAFE_GREEN, 0.25 * (1 - percent / _USUAL_PERCENT))
    return grey.lerp(BLAST_RED, 0.4 * min((percent - _USUAL_PERCENT) / 50, 1))


def draw_odds(stage: Stage, chances: Sequence[float | None]) -> None:
    grid, pictures = stage.grid, {}
    blits = []
    for row in grid.rows:
        for cell in range(
            row * grid.level.width + grid.columns.start, row * grid.level.width + grid.columns.stop
        ):
            chance, flagged = chances[cell], stage.view[cell] == FLAG
            if chance is not None and not (flagged and chance == 1):
                if (chance, flagged) not in pictures:
                    pictures[chance, flagged] = _odds_tile(stage.tiles, chance, flagged)
                blits.append((pictures[chance, flagged], grid.corner(cell)))
    with stage.clipped():
        stage.surface.fblits(blits)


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
        roomy = size >= 30 * tiles.scale
        text = percent(chance) if roomy else percent_figure(chance)
        height = size * (0.38 if roomy else 0.62) * (0.84 if len(text) > 2 + roomy else 1)
        font, text = art.typeset(text, "RobotoMedium", round(height))
        label = font.render(text, True, theme.text)
        tile.blit(label, label.get_rect(center=face.center))
        tiles.frames[key] = tile
    return tiles.frames[key]
