"""The picture of each kind of cell, drawn for one tile size."""

import pygame
from pygame import Surface

from sweeper.draw import art
from sweeper.draw.canvas import disc, filled
from sweeper.rules import BLAST, CLOSED, FLAG, HOLE, MINE, QUESTION, UNTOLD, WRONG_FLAG, ZERO
from sweeper.settings.themes import BLAST_RED, Theme

DIM = 0x80  # added to a number's character, for its faint picture


def bevel_width(tile: int, scale: float) -> int:
    logical = tile / scale
    return max(round((3 if logical >= 36 else 2 if logical >= 16 else 1) * scale), 1)


def bevelled(size: int, bevel: int, face: str, light: str, shade: str) -> Surface:
    surface = filled((size, size), shade)
    for step in range(bevel):
        surface.fill(light, (0, step, size - step - 1, 1))
        surface.fill(light, (step, 0, 1, size - step - 1))
    surface.fill(face, (bevel, bevel, size - 2 * bevel, size - 2 * bevel))
    return surface


class Tiles(dict[int, Surface]):
    """Maps what the player sees in a cell to its opaque tile, drawn on first use."""

    def __init__(self, theme: Theme, size: int, scale: float) -> None:
        super().__init__()
        self.theme, self.size, self.scale = theme, size, scale
        self.frames: dict[object, Surface] = {}  # further pictures of this size, such as the cursor

    def __missing__(self, seen: int) -> Surface:
        tile = self[seen] = self.ground(seen)
        if emblem := self.emblem(seen):
            tile.blit(emblem, emblem.get_rect(center=tile.get_rect().center))
        return tile

    @property
    def rim(self) -> int:
        """A skin may have any colour, so a line on it has this much of `theme.open` beside it."""
        return max(round(self.scale), 1) if self.theme.skin else 0

    @property
    def flag(self) -> Surface:
        return art.sprite("flag", self.size, self.theme.ink, self.theme.flag_edge)

    def pressed(self, seen: int) -> Surface:
        """The tile of a closed cell while a button is held on it."""
        return self[ZERO]

    def ground(self, seen: int) -> Surface:
        theme, size = self.theme, self.size
        if seen in (CLOSED, FLAG, QUESTION):
            bevel = max(bevel_width(size, self.scale), int(size * theme.bevel_share))
            return bevelled(size, bevel, theme.face, theme.light, theme.shade)
        if seen == HOLE:
            return filled((size, size), theme.window)
        hairline = max(int(self.scale), 1)
        tile = filled((size, size), theme.grid)
        tile.fill(BLAST_RED if seen == BLAST else theme.open, (hairline, hairline, size, size))
        return tile

    def emblem(self, seen: int) -> Surface | None:
        """The picture that stands on the tile, on a transparent background."""
        theme, size = self.theme, self.size
        if seen in (CLOSED, ZERO, HOLE):
            return None
        if seen > DIM:
            emblem = self.emblem(seen - DIM)
            return emblem and art.faded(emblem, 0.32)
        if seen == UNTOLD:
            return disc(max(size // 9, 2), theme.muted)
        if seen == FLAG:
            return self.flag
        if seen == MINE:
            return art.sprite("mine", size, theme.ink, theme.face)
        if seen == BLAST:
            return art.sprite("mine", size, "#15171c", "#ffffff")
        if seen == WRONG_FLAG:
            flag = art.faded(self.flag, 0.8)
            flag.blit(art.sprite("cross", size, theme.cursor), (0, 0))
            return flag
        # Numerals take more of a small tile, to stay readable.
        height = round(size * (1.12 if self.size < 24 * self.scale else 0.94))
        colour = theme.text if seen == QUESTION else theme.numbers[seen - ZERO - 1]
        return art.glyph("numerals", chr(seen), height, colour)

    def outline(self, colour: str) -> Surface:
        """A rounded frame, slightly larger than a tile."""
        line = max(bevel_width(self.size, self.scale), round(2 * self.scale))
        return self._rimmed_frame(line // 2, colour, line)

    def cursor(self, bold: bool, colour: str | None = None) -> Surface:
        """The bold cursor has a dark and a light rim, to stand out on any tile from afar."""
        theme, hair = self.theme, max(round(self.scale), 1)
        if not bold:
            return self._rimmed_frame(0, theme.muted, hair + (self.size >= 24 * self.scale))
        # A side's cursor in a duel has to be told from the frame of the last try.
        line = max(self.size // (6 if colour else 11), 2 * hair)
        colour = colour or theme.cursor
        rims = (theme.window, line + 2 * hair), (colour, line + hair), (theme.ink, hair)
        return self._frame(min(line // 2 + hair, round(3 * self.scale)), *rims)

    def _rimmed_frame(self, beyond: int, colour: str, line: int) -> Surface:
        if not (rim := self.rim):
            return self._frame(beyond, (colour, line))
        ground = self.theme.open
        return self._frame(
            beyond + rim, (ground, line + 2 * rim), (colour, line + rim), (ground, rim)
        )

    def _frame(self, beyond: int, *lines: tuple[str, int]) -> Surface:
        """Each line, a colour and a width, is drawn from the same outer edge over those before."""
        if (key := ("frame", beyond, lines)) not in self.frames:
            side = self.size + 2 * beyond
            large = filled((side * 3, side * 3), lines[0][0], alpha=0)
            for colour, width in lines:
                pygame.draw.rect(large, colour, large.get_rect(), width * 3, lines[0][1] * 5)
            self.frames[key] = pygame.transform.smoothscale(large, (side, side))
        return self.frames[key]
