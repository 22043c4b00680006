"""Loads sprites and the numerals, rasterised for the size in use."""

import io
from functools import cache

import pygame
from pygame import Surface

from sweeper.base.paths import ASSETS
from sweeper.draw.picture_cache import PICTURES

# The glyphs of each sheet in assets/fonts, and a glyph's width for a height of 1.
_SHEETS = {"numerals": ("12345678?", 1.0), "led": ("0123456789-", 0.6)}


@cache
def _source(name: str) -> str:
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    # Blits are fastest between surfaces with the same order of channels as the window.
    surface = Surface(size, pygame.SRCALPHA)
    image.set_alpha(None)  # copying is ten times as fast as blending
    surface.blit(image, (0, 0))
    return surface


@PICTURES.keep
def sprite(name: str, size: int, colour: str = "#000", contrast: str = "#fff") -> Surface:
    svg = _source(f"sprites/{name}")
    svg = svg.replace("currentColor", colour).replace("contrastColor", contrast)
    return rasterise(svg, (max(size, 1), max(size, 1)))


@PICTURES.keep
def glyph(font: str, character: str, height: int, colour: str) -> Surface:
    characters, aspect = _SHEETS[font]
    height = max(height, 1)
    width, step = max(int(height * aspect), 1), round(100 * aspect)
    # Rasterising a whole sheet would take a third of a frame at 4K.
    view = f"{characters.index(character) * step} 0 {step} 100"
    _, _, drawing = _source(f"fonts/{font}").partition(">")
    svg = f'<svg width="{step}" height="100" viewBox="{view}">{drawing}'
    image = rasterise(svg, (width, height))
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def faded(image: Surface, opacity: float) -> Surface:
    copy = image.copy()
    alpha = round(255 * min(max(opacity, 0), 1))
    copy.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
