"""A perk's badge, and the slots of the perks that a run holds."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from sweeper.arcade.run import Run
from sweeper.arcade.tuning import PERKS_HELD
from sweeper.draw import art
from sweeper.draw.canvas import Canvas, blend
from sweeper.settings.themes import Theme


class Held(NamedTuple):
    key: str
    readiness: float  # up to 1
    meaning: str


_COLOURS = {
    "shield": "#52d5ff",
    "chain-reaction": "#ffd447",
    "scan": "#5cffa8",
    "overtime": "#ffa36b",
    "all-in": "#ff6bd5",
    "trail": "#c0f55a",
    "spotter": "#8fb0ff",
    "power-chord": "#c796ff",
    "patience": "#f2dcae",
    "overdrive": "#3df0e0",
    "second-wind": "#c9ecff",
    "nerve": "#f0b8ff",
    "medic": "#ff85a3",
    "last-stand": "#ff7a59",
}
_ROUNDING = 0.24  # of a badge's side
BADGE_STEP = 1.14  # from one badge of a row to the next, in sides


def perk_colour(key: str, theme: Theme) -> str:
    return theme.text if theme.is_flat else _COLOURS[key]


def held_by(run: Run) -> tuple[Held, ...]:
    return tuple(Held(perk.key, perk.readiness(run), perk.meaning_in(run)) for perk in run.perks)


def draw_badge(canvas: Canvas, rect: FRect, key: str, readiness: float = 1) -> None:
    """A perk that is not ready is dim, with a bar that shows how far it has got."""
    theme, side = canvas.theme, rect.w
    bright, is_ready = perk_colour(key, theme), readiness >= 1
    colour = bright if is_ready else blend(bright, theme.window, 0.45)
    ground = blend(theme.window, bright, 0.16 if is_ready and not theme.is_flat else 0)
    canvas.box(rect, ground, side * _ROUNDING, colour, max(side / 24, 1.5))
    share, rise = (0.66, 0) if is_ready else (0.54, side * 0.08)
    sprite = art.sprite(f"perks/{key}", canvas.px(side * share), colour, ground)
    canvas.image(sprite, (rect.centerx, rect.centery - rise))
    if not is_ready:
        bar = FRect(rect.x + side * 0.18, rect.y + side * 0.75, side * 0.64, side * 0.11)
        canvas.box(bar, blend(ground, bright, 0.25), bar.h / 2)
        canvas.box(FRect(bar.topleft, (bar.w * readiness, bar.h)), bright, bar.h / 2)


def draw_empty_slot(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, canvas.theme.window, rect.w * _ROUNDING, canvas.theme.edge, 1.5)


def slots_in(rect: FRect) -> list[FRect]:
    """The largest squares that fit the area in a row, from its left."""
    side = min(rect.h, rect.w / (1 + (PERKS_HELD - 1) * BADGE_STEP))
    top = rect.centery - side / 2
    return [
        FRect(rect.x + place * side * BADGE_STEP, top, side, side) for place in range(PERKS_HELD)
    ]


def draw_slots(canvas: Canvas, rect: FRect, held: Sequence[Held]) -> None:
    for slot, perk in zip_longest(slots_in(rect), held):
        if perk:
            draw_badge(canvas, slot, perk.key, perk.readiness)
        else:
            draw_empty_slot(canvas, slot)
