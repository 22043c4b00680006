"""Reads a board's numbers off the window's pixels."""

import pygame

from sweeper.draw.board.surface import tiles_for
from sweeper.rules import ZERO, is_number


def hidden_numbers(rig, view, share=0.9):
    """The cells of that view that show less than that share of their numeral's colour."""
    grid, theme, picture = rig.scene.grid(), rig.app.canvas.theme, rig.picture()
    grid = grid.moved(*rig.scene.shake(rig.app.canvas))
    tiles, hidden = tiles_for(theme, grid.tile, grid.scale), []
    for cell, seen in enumerate(view):
        if is_number(seen) and seen != ZERO:
            shown, wanted = (
                pygame.mask.from_threshold(tile, theme.numbers[seen - ZERO - 1], (12, 12, 12))
                for tile in (picture.subsurface(grid.rect(cell)), tiles[seen])
            )
            hidden += [cell] * (shown.count() < wanted.count() * share)
    return hidden
