"""Which font sets a text: Roboto, or for other scripts one of the system's."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

import font_roboto
import pygame
from pygame import Font, Surface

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

Face = Callable[[int], Font]  # loads the font at a size


def can_draw(language: str) -> bool:
    return language != CHINESE or _chinese_face(False) is not None


def render(text: str, weight: str, size: int, colour: str) -> Surface:
    """Renders with Roboto's height and baseline in any font, as Chinese ones are far taller."""
    font, text = typeset(text, weight, size)
    if not font.size(text)[0]:
        return Surface((0, 0))
    image, usual = font.render(text, True, colour), _sized(_roboto(weight), max(size, 1))
    if font is usual:
        return image
    line = Surface((image.width, usual.get_height()), pygame.SRCALPHA)
    line.blit(image, (0, usual.get_ascent() - font.get_ascent()))
    return line


def typeset(text: str, weight: str, size: int) -> tuple[Font, str]:
    """The font for a text, and the text as that font should be given it.

    A question mark stands for a character that no font has.
    """
    text, face = plain(text), _roboto(weight)
    if not (text.isascii() or all(_has(face, each) for each in text)):
        others = filter(None, (_chinese_face(weight in _HEAVY), _system_face("dejavusans")))
        face = max((face, *others), key=lambda face: sum(_has(face, each) for each in text))
        text = "".join(each if _has(face, each) else "?" for each in text)
    if size < 14 and face is _roboto(weight):
        # Glyphs snap to whole pixels, which at small sizes lets words run together.
        text = text.replace(" ", "\N{THREE-PER-EM SPACE}")
    return _sized(face, max(size, 1)), text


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
