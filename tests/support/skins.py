"""Skins for tests, drawn here and written byte by byte as other programs write them."""

import struct

import pygame
from pygame import Rect, Surface

from sweeper.draw import art

SIZE = (144, 122)
# Windows' sixteen colours, so that a sheet fits four bits a pixel.
PALETTE = [
    *("#000000", "#800000", "#008000", "#808000", "#000080", "#800080", "#008080", "#c0c0c0"),
    *("#808080", "#ff0000", "#00ff00", "#ffff00", "#0000ff", "#ff00ff", "#00ffff", "#ffffff"),
]
_NUMBERS = (12, 2, 9, 4, 1, 6, 0, 8)
SECOND_ROW = ("closed", "pressed", "mine", "flag", "wrong", "blast", "question", "pressed question")
BOX = Rect(28, 82, 41, 25)  # that the counters' digits stand in
FACES = ("smile", "oh", "dead", "won", "pressed")


def tile_place(name):
    """A number, or a name from the second row."""
    if name in SECOND_ROW:
        return Rect(16 * SECOND_ROW.index(name), 16, 16, 16)
    return Rect(16 * name, 0, 16, 16)


def digit_place(character):
    return Rect(12 * "0123456789-".index(character), 33, 11, 21)


def face_place(name):
    return Rect(27 * FACES.index(name), 55, 26, 26)


def _stamp(picture, shape, colour):
    """Draws the shape with hard edges."""
    image = pygame.mask.from_surface(shape, 100).to_surface(setcolor=colour, unsetcolor=(0,) * 4)
    picture.blit(image, image.get_rect(center=picture.get_rect().center))


def _raise(picture, colour):
    picture.fill("#808080")
    picture.fill("#ffffff", (0, 0, picture.width - 1, picture.height - 1))
    picture.fill(colour, picture.get_rect().inflate(-4, -4))


def draw_sheet(closed="#008080", opened="#c0c0c0"):
    """Every picture differs from every other, and what lies between them is magenta."""
    sheet = Surface(SIZE)
    sheet.fill("#ff00ff")
    tiles = {name: sheet.subsurface(tile_place(name)) for name in (*range(9), *SECOND_ROW)}
    grounds = {"pressed": "#00ffff", "pressed question": "#00ffff", "blast": "#ff0000"}
    for name, tile in tiles.items():
        tile.fill("#808080")
        tile.fill(grounds.get(name, opened), (1, 1, 15, 15))
        if name in ("closed", "flag", "question"):
            _raise(tile, closed)
    for number, colour in enumerate(_NUMBERS, 1):
        _stamp(tiles[number], art.glyph("numerals", str(number), 17, "white"), PALETTE[colour])
    for name in ("question", "pressed question"):
        _stamp(tiles[name], art.glyph("numerals", "?", 16, "white"), "#000000")
    for name in ("mine", "wrong", "blast"):
        _stamp(tiles[name], art.sprite("mine", 16), "#000000")
    _stamp(tiles["wrong"], art.sprite("cross", 16), "#ff0000")
    _stamp(tiles["flag"], art.sprite("flag", 16), "#ffff00")
    sheet.fill("#808080", BOX)
    sheet.fill("#000080", BOX.inflate(-2, -2))
    for character in "0123456789-":
        (digit := sheet.subsurface(digit_place(character))).fill("#000080")
        _stamp(digit, art.glyph("led", character, 20, "white"), "#00ff00")
    looks = ("open smile", "wide oh", "crossed frown", "shades smile", "shut calm")
    for name, look in zip(FACES, looks, strict=True):
        _raise(face := sheet.subsurface(face_place(name)), closed)
        pygame.draw.circle(face, "#ffff00", (13, 13), 10)
        for part, shape in zip(("eyes", "mouth"), look.split(), strict=True):
            _stamp(face, art.sprite(f"{part}-{shape}", 22), "#000000")
    return sheet


def bmp(sheet, bits=24, says_its_size=True, spare=b""):
    colours = [tuple(pygame.Color(each))[:3] for each in PALETTE] if bits == 4 else []
    pixels = b""
    for y in reversed(range(sheet.height)):
        row = [tuple(sheet.get_at((x, y)))[:3] for x in range(sheet.width)]
        if colours:
            line = bytes.fromhex("".join(f"{colours.index(each):x}" for each in row))
        else:
            line = b"".join(bytes(each[::-1]) for each in row)
        pixels += line + bytes(-len(line) % 4)
    palette = b"".join(bytes((*each[::-1], 0)) for each in colours)
    start, length = 54 + len(palette), len(pixels) if says_its_size else 0
    head = struct.pack("<2sIII", b"BM", start + len(pixels) + len(spare), 0, start)
    info = struct.pack("<IiiHHII16x", 40, *sheet.size, 1, bits, 0, length)
    return head + info + palette + pixels + spare


def write_skin(path, sheet=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(bmp(sheet or draw_sheet()))
    return path
