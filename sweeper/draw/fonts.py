"""Which font sets a text: Roboto, or for other scripts one of the system's."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import font_roboto
import pygame
from pygame import Color, Font, Surface

from sweeper.base.languages import CHINESE
from sweeper.base.text import plain

# The files are named here, because the package's list is empty under a path with brackets.
ROBOTO_FILES = {
    "Roboto": "Roboto-Regular.ttf",
    "RobotoMedium": "Roboto-Medium.ttf",
    "RobotoBold": "Roboto-Bold.ttf",
    "RobotoBlackItalic": "Roboto-BlackItalic.ttf",
}
_HEAVY = ("RobotoBold", "RobotoBlackItalic")
# These Chinese fonts are tried before the system's other fonts.
_CHINESE_FONTS = (
    *("notosanscjksc", "microsoftyahei", "pingfangsc", "hiraginosansgb", "notosanssc"),
    *("sourcehansanssc", "sourcehansanscn", "wenquanyimicrohei", "wenquanyizenhei"),
)
_SIMPLIFIED_ONLY = "扫设标记统计盘A1"  # a Japanese or Traditional font lacks most of these
# At this size no real glyph has exactly the measures of the box for a missing one.
_PROBE_SIZE = 200
_MOST_FACES = 64
# Each letter snaps to whole pixels, which in small text tears words apart and runs others together.
# So small text is set larger, and then shrunk.
_LEAST_EVEN_SIZE, _ENLARGEMENT = 20, 3

Face = Callable[[int], Font]  # loads the font at a size


class Typeset(NamedTuple):
    font: Font
    text: str  # as that font should be given it
    times: int  # the font is this much too large


def can_draw(language: str) -> bool:
    return language != CHINESE or _chinese_face(False) is not None


@lru_cache(maxsize=2048)
def width_of(text: str, weight: str, size: int) -> int:
    font, text, times = typeset(text, weight, size)
    return math.ceil(font.size(text)[0] / times)


def render(text: str, weight: str, size: int, colour: str) -> Surface:
    """Renders with Roboto's height and baseline in any font, as Chinese ones are far taller."""
    if not (width := width_of(text, weight, size)):
        return Surface((0, 0))
    font, text, times = typeset(text, weight, size)
    image, usual = font.render(text, True, colour), _sized(_roboto(weight), font.point_size)
    if font is usual and times == 1:
        return image
    height, ascent = round(usual.get_height() / times), round(usual.get_ascent() / times)
    line = Surface((width * times, height * times), pygame.SRCALPHA)
    line.fill((*Color(colour)[:3], 0))  # so that shrinking gives the letters no dark edge
    line.blit(image, (0, ascent * times - font.get_ascent()), None, pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(line, (width, height))


def typeset(text: str, weight: str, size: int) -> Typeset:
    """Chooses the font for a text. A question mark stands for a character that no font has."""
    text, face = plain(text), _roboto(weight)
    if not (text.isascii() or all(_has(face, each) for each in text)):
        others = filter(None, (_chinese_face(weight in _HEAVY), _system_face("dejavusans")))
        face = max((face, *others), key=lambda face: sum(_has(face, each) for each in text))
        text = "".join(each if _has(face, each) else "?" for each in text)
    times = _ENLARGEMENT if face is _roboto(weight) and size < _LEAST_EVEN_SIZE else 1
    return Typeset(_sized(face, max(size, 1) * times), text, times)


@lru_cache(maxsize=48)
def _sized(face: Face, size: int) -> Font:
    return face(size)


@lru_cache(maxsize=4096)
def _has(face: Face, character: str) -> bool:
    found, missing = _sized(face, _PROBE_SIZE).metrics(character + "\uffff")
    return found not in (None, missing) or character == " "


@cache
def _roboto(weight: str) -> Face:
    return partial(Font, f"{font_roboto.font_directory}/{ROBOTO_FILES[weight]}")


@cache
def _system_face(name: str, bold: bool = False) -> Face | None:
    if not (path := pygame.font.match_font(name, bold)):
        return None
    with suppress(OSError, ValueError, pygame.error):  # not every font file can be read
        faces = list(_faces_in(path))
        named = (each for each in faces if each(12).name.lower().replace(" ", "") == name)
        face = next(named, faces[0])
        _has(face, "A")
        return face
    return None


@cache
def _chinese_face(bold: bool) -> Face | None:
    faces = (_system_face(name, bold) for name in (*_CHINESE_FONTS, *pygame.font.get_fonts()))
    return next((f for f in faces if f and all(_has(f, each) for each in _SIMPLIFIED_ONLY)), None)


def _faces_in(path: str) -> Iterator[Face]:
    """Each face in a font file. pygame opens only the first, which in Noto is the Japanese one."""
    yield partial(Font, path)
    with Path(path).open("rb") as file:
        header = file.read(12)
    if header.startswith(b"ttcf"):
        for index in range(1, min(int.from_bytes(header[8:]), _MOST_FACES)):
            yield partial(_moved_to_the_front, path, index)


def _moved_to_the_front(path: str, index: int, size: int) -> Font:
    """Opens face `index` by making it the first in a private copy of the header's face list."""
    import mmap

    with Path(path).open("rb") as file:
        view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    view[12:16] = view[12 + 4 * index : 16 + 4 * index]
    return Font(view, size)  # type: ignore[arg-type]
