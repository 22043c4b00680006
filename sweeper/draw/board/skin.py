"""A skin of Minesweeper X or Viennasweeper: reads its sheet, and cuts the pictures out of it.

A skin is passed around as the sheet's RGB bytes, which a `Theme` can hold and a cache can hash.
"""

import io
import math
import os
import struct
from collections import Counter
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sweeper.base.errors import FileError
from sweeper.base.files import check_regular, read_limited
from sweeper.base.translation import fill, gettext
from sweeper.control.face import Mood
from sweeper.draw.board.tiles import DIM, Tiles
from sweeper.draw.canvas import disc, hex_of
from sweeper.rules import BLAST, CLOSED, FLAG, MINE, QUESTION, UNTOLD, WRONG_FLAG, ZERO

MAX_BYTES = 1_000_000  # the largest sheet has about 810,000
_OLD_HEADER = b"\x0c\0\0\0"  # the length of OS/2's header, whose sizes have 16 bits

# The column and the row of each tile.
_TILES = {ZERO + number: (number, 0) for number in range(9)} | {
    CLOSED: (0, 1),
    MINE: (2, 1),
    FLAG: (3, 1),
    WRONG_FLAG: (4, 1),
    BLAST: (5, 1),
    QUESTION: (6, 1),
}
_PRESSED, _PRESSED_QUESTION = (1, 1), (7, 1)
_DIGITS = "0123456789-"
_FACES, _PRESSED_FACE = {Mood.OH: 1, Mood.DEAD: 2, Mood.COOL: 3}, 4
_LEAST_WHOLE_SHARE = 0.75  # digits shrink to this share at the least, to keep their pixels even


class _Layout(NamedTuple):
    """Where a sheet's pictures are. They grow with the size of its tiles, but their gaps do not."""

    tile: int

    def _grown(self, pixels: int) -> int:
        """Takes a length in Minesweeper X, whose tiles have 16 pixels."""
        return (pixels * self.tile + 8) // 16

    @property
    def first_digit(self) -> Rect:
        return Rect(0, 2 * self.tile + 1, self._grown(11), self._grown(21))

    @property
    def first_face(self) -> Rect:
        return Rect(0, self.first_digit.bottom + 1, self._grown(26), self._grown(26))

    @property
    def between_digits(self) -> Rect:
        """The strip of the counters' box that shows between the first two digits."""
        box_x, box_y = 2 * self._grown(12) + 4, self.first_face.bottom + 1
        margin, digit = self._grown(2), self.first_digit
        return Rect(box_x + margin + digit.w, box_y + margin, margin, digit.h)

    @property
    def size(self) -> tuple[int, int]:
        frame = 2 * self._grown(11) + self._grown(12) + 6
        return 9 * self.tile, self.first_face.bottom + 1 + frame


_LAYOUTS = [_Layout(tile) for tile in range(16, 65)]


def read_skin(path: Path) -> bytes:
    check_regular(path)
    if not os.path.exists(path):
        raise FileError(path, gettext("there is no such file"))
    data = read_limited(path, MAX_BYTES)
    # The size is checked first, because a small file can ask the decoder for gigabytes.
    if (size := _declared_size(data)) is None:
        raise FileError(path, gettext("not a BMP picture"))
    width, height = size
    wanted = next((each for each in _LAYOUTS if each.size[0] == width), _LAYOUTS[0]).size
    if size != wanted:
        text = gettext("it is {width} × {height} pixels, not {wanted}")
        raise FileError(
            path, fill(text, width=width, height=height, wanted="{} × {}".format(*wanted))
        )
    try:
        return pygame.image.tobytes(pygame.image.load(io.BytesIO(data), "skin.bmp"), "RGB")
    except pygame.error:
        raise FileError(path, gettext("the picture is damaged")) from None


def _declared_size(data: bytes) -> tuple[int, int] | None:
    if not data.startswith(b"BM") or len(data) < 26:
        return None
    width, height = struct.unpack_from("<HH" if data[14:18] == _OLD_HEADER else "<ii", data, 18)
    return width, abs(height)  # a negative height says that the rows run from the top


@lru_cache(maxsize=1)
def _layout(skin: bytes) -> _Layout:
    return next(each for each in _LAYOUTS if 3 * math.prod(each.size) == len(skin))


@lru_cache(maxsize=1)
def _sheet(skin: bytes) -> Surface:
    sheet = Surface(_layout(skin).size)  # in the window's order of channels, the fastest to blit
    sheet.blit(pygame.image.frombytes(skin, sheet.size, "RGB"))
    return sheet


def _nth(skin: bytes, first: Rect, index: int) -> Surface:
    """One of a row of pictures that lie a pixel apart."""
    return _sheet(skin).subsurface(first.move((first.w + 1) * index, 0))


class SkinTiles(Tiles):
    """A skin paints each tile whole, so an emblem is whatever differs from the tile's ground."""

    @property
    def flag(self) -> Surface:
        return self._cut_out(FLAG)

    def pressed(self, seen: int) -> Surface:
        place = _PRESSED_QUESTION if seen == QUESTION else _PRESSED
        if (key := ("pressed", place)) not in self.frames:
            self.frames[key] = self._scaled(self._cell(place))
        return self.frames[key]

    def ground(self, seen: int) -> Surface:
        return self._scaled(self._bare_cell(seen))

    def emblem(self, seen: int) -> Surface | None:
        if seen in (CLOSED, ZERO) or seen > DIM:
            return super().emblem(seen)
        if seen == UNTOLD:  # no skin has this dot, so it brings its own background
            radius, hair = max(self.size // 9, 2), max(round(self.scale), 1)
            dot = disc(radius + hair, self.theme.open).copy()
            dot.blit(disc(radius, self.theme.muted), (hair, hair))
            return dot
        return self._cut_out(seen)

    def _cut_out(self, seen: int) -> Surface:
        if (key := ("emblem", seen)) not in self.frames:
            cell, bare = self._cell(_TILES[seen]), self._bare_cell(seen)
            emblem = Surface(cell.size, pygame.SRCALPHA)
            for at in product(range(cell.width), repeat=2):
                colour = cell.get_at(at)
                colour.a = 0 if colour == bare.get_at(at) else 255
                emblem.set_at(at, colour)
            self.frames[key] = self._scaled(emblem)
        return self.frames[key]

    def _bare_cell(self, seen: int) -> Surface:
        return self._cell(_TILES[CLOSED if seen in (CLOSED, FLAG, QUESTION) else ZERO])

    def _cell(self, place: tuple[int, int]) -> Surface:
        (column, row), tile = place, _layout(self.theme.skin).tile
        return _sheet(self.theme.skin).subsurface(column * tile, row * tile, tile, tile)

    def _scaled(self, picture: Surface) -> Surface:
        return pygame.transform.scale(picture, (self.size, self.size))


def face(skin: bytes, size: int, mood: Mood, down: bool) -> Surface:
    """A skin has four moods, and smiles in the others."""
    index = _PRESSED_FACE if down else _FACES.get(mood, 0)
    return pygame.transform.scale(_nth(skin, _layout(skin).first_face, index), (size, size))


def digit(skin: bytes, character: str, most_height: int) -> Surface:
    first = _layout(skin).first_digit
    zoom = most_height / first.h
    if int(zoom) >= _LEAST_WHOLE_SHARE * zoom:
        zoom = int(zoom)
    return pygame.transform.scale_by(_nth(skin, first, _DIGITS.index(character)), zoom)


@lru_cache(maxsize=1)
def led_colours(skin: bytes) -> tuple[str, str]:
    """The colour behind the digits, and that of their strokes, for the colon that no skin has."""
    layout = _layout(skin)
    one, eight = (_pixels(_nth(skin, layout.first_digit, index)) for index in (1, 8))
    back = Counter(_pixels(_sheet(skin).subsurface(layout.between_digits))).most_common(1)[0][0]
    strokes = [lit for lit, unlit in zip(eight, one, strict=True) if lit not in (unlit, back)]
    return back, Counter(strokes or eight).most_common(1)[0][0]


def _pixels(picture: Surface) -> list[str]:
    places = product(range(picture.width), range(picture.height))
    return [hex_of(picture.get_at(at)) for at in places]
