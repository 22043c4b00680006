"""Loads sprites and fonts, rasterised for the size in use."""

import io
from functools import cache, lru_cache

import font_roboto
import pygame
from pygame import Surface

from sweeper.base.paths import ASSETS
from sweeper.base.text import plain

# The glyphs of each sheet in assets/fonts, and a glyph's width for a height of 1.
_SHEETS = {"numerals": ("12345678?", 1.0), "led": ("0123456789-", 0.6)}
# By name, because the package's own list of them is empty under a path with brackets.
_FONT_FILES = {
    "Roboto": "Roboto-Regular.ttf",
    "RobotoMedium": "Roboto-Medium.ttf",
    "RobotoBold": "Roboto-Bold.ttf",
}
# Names of players and folders may be in scripts that only the system's fonts have.
_WIDE_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "pingfangsc", "arialunicodems"),
    *("wenquanyimicrohei", "droidsansfallback", "dejavusans"),
)


@cache
def _source(name: str) -> str:
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


def _rasterise(svg: str, size: tuple[int, int]) -> Surface:
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    # Blits are fastest between surfaces with the same order of channels as the window.
    surface = Surface(size, pygame.SRCALPHA)
    surface.blit(image, (0, 0))
    return surface


@lru_cache(maxsize=256)
def sprite(name: str, size: int, colour: str = "#000", contrast: str = "#fff") -> Surface:
    svg = _source(f"sprites/{name}")
    svg = svg.replace("currentColor", colour).replace("contrastColor", contrast)
    return _rasterise(svg, (max(size, 1), max(size, 1)))


@lru_cache(maxsize=32)
def _sheet(font: str, width: int, height: int) -> Surface:
    return _rasterise(_source(f"fonts/{font}"), (width * len(_SHEETS[font][0]), height))


@lru_cache(maxsize=256)
def glyph(font: str, character: str, height: int, colour: str) -> Surface:
    characters, aspect = _SHEETS[font]
    height = max(height, 1)
    width = max(int(height * aspect), 1)
    place = (characters.index(character) * width, 0, width, height)
    image = _sheet(font, width, height).subsurface(place).copy()
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=32)
def _typeface(path: str, size: int) -> pygame.Font:
    return pygame.Font(path, max(size, 1))


def typeset(text: str, weight: str, size: int) -> tuple[pygame.Font, str]:
    """The font for a text, and the text as that font should be given it."""
    text = plain(text)
    in_roboto = all(c < "\u0530" or "\u1e00" <= c < "\u2300" or c == "\ufffd" for c in text)
    if not in_roboto and (path := pygame.font.match_font(_WIDE_FONTS)):
        return _typeface(path, size), text
    if size < 14:  # glyphs snap to whole pixels, which at small sizes lets words run together
        text = text.replace(" ", "\N{THREE-PER-EM SPACE}")
    return _typeface(f"{font_roboto.font_directory}/{_FONT_FILES[weight]}", size), text


def faded(image: Surface, opacity: float) -> Surface:
    copy = image.copy()
    alpha = round(255 * min(max(opacity, 0), 1))
    copy.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
