"""The medals' pictures: a rosette of its metal, the ribbons of its set, and its own emblem."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from sweeper.draw import art
from sweeper.draw.canvas import HEAVY, blend, rounded
from sweeper.draw.fonts import render
from sweeper.medals.earning import MEDALS, METALS, Medal, MedalGoal
from sweeper.settings.themes import BRONZE, GOLD, SILVER

# For each set of three in `MEDALS`, its two ribbons and its emblems.
_SETS = (
    (("#2b6bf0", "#e5302b"), ("flag", "flags", "cup")),
    (("#2b6bf0", "#62b0ff"), ("stopwatch",) * METALS),
    (("#15934a", "#58cf7c"), ("hourglass",) * METALS),
    (("#cf1f2a", "#ff7561"), ("bolt",) * METALS),
    (("#0d8f9c", "#4fd3cf"), ("cap", "no-flag", "gem")),
    (("#ee6212", "#ffab3d"), ("flame", "week", "month")),
    (("#7a35e8", "#f23f9d"), ("heart", "crown", "star")),
    (("#3a2a6e", "#ff4d6d"), ("sword", "skull", "door")),
    (("#2166f0", "#d9590a"), ("robot",) * METALS),
)
_INK = "#2a2233"
_LEAST_LETTERED = 40  # on a smaller medal, the figure could not be read
_FACE_Y = 0.4  # the middle of the rosette, as a share of the picture's height


@lru_cache(maxsize=64)
def medal_picture(medal: Medal, size: int, is_earned: bool = True) -> Surface:
    """A square of `size` device pixels. A medal that is not yet earned is faint."""
    if not is_earned:
        return art.faded(pygame.transform.grayscale(medal_picture(medal, size)), 0.4)
    row, rank = divmod(MEDALS.index(medal), METALS)
    (ribbons, emblems), metal = _SETS[row], (BRONZE, SILVER, GOLD)[rank]
    face = blend(metal, "white", 0.4)
    picture = art.sprite("medals/ribbons", size, *ribbons).copy()
    picture.blit(art.sprite("medals/rosette", size, metal, face))
    emblem = art.sprite(f"medals/{emblems[rank]}", round(size * 0.42), _INK, face)
    picture.blit(emblem, emblem.get_rect(center=(size / 2, size * _FACE_Y)))
    if size >= _LEAST_LETTERED and (figure := _figure(medal)):
        _draw_plate(picture, figure)
    return picture


def _figure(medal: Medal) -> str:
    if medal.goal is MedalGoal.TIME:
        return "{}:{:02}".format(*divmod(medal.wanted, 60))
    return str(medal.wanted) if medal.goal in (MedalGoal.STREAK, MedalGoal.STAGE) else ""


def _draw_plate(picture: Surface, figure: str) -> None:
    size = picture.width
    lettering = render(figure, HEAVY, round(size * 0.17), "#ffffff")
    lettering = lettering.subsurface(lettering.get_bounding_rect())
    plate = Rect(0, 0, lettering.width + size * 0.14, size * 0.2)
    plate.center = size // 2, round(size * 0.72)
    rounded(picture, plate, _INK, plate.h // 2)
    picture.blit(lettering, lettering.get_rect(center=plate.center))
