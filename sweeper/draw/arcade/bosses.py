"""The bosses' faces. A body is a sprite, and its eyes and mouth are drawn on it by mood."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.picture_cache import PICTURES


class BossMood(Enum):
    IDLE = auto()
    AIMING = auto()
    HURT = auto()
    BEATEN = auto()


class BossLook(NamedTuple):
    colour: str  # of its glow and its attack
    eyes: str
    ink: str
    hues: tuple[int, int]  # of its stage's tiles and neon, in degrees
    has_a_sucker: bool = False  # in place of jaws


BOSS_LOOKS = {
    "censor": BossLook("#ff7a52", "#ffd447", "#0b0812", (335, 12)),
    "glacier": BossLook("#7fe3ff", "#ffffff", "#0c2a55", (203, 190)),
    "leech": BossLook("#a8f04f", "#fff6c2", "#1d0a26", (282, 88), has_a_sucker=True),
}
_GAPES = {BossMood.IDLE: 11, BossMood.AIMING: 17, BossMood.HURT: 14, BossMood.BEATEN: 7}


@PICTURES.keep
def boss_face(key: str, size: int, mood: BossMood = BossMood.IDLE) -> Surface:
    """`size` is in device pixels."""
    look = BOSS_LOOKS[key]
    eye, mouth = _eye(look, mood), (_sucker if look.has_a_sucker else _jaws)(look, mood)
    eyes = f'{eye}<g transform="matrix(-1 0 0 1 100 0)">{eye}</g>'
    svg = f'<svg width="100" height="100" viewBox="0 0 100 100">{mouth}{eyes}</svg>'
    face = art.sprite(f"boss-{key}", size).copy()
    face.blit(art.rasterise(svg, face.size))
    return face


def _line(path: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'


def _eye(look: BossLook, mood: BossMood) -> str:
    """The left one. The other is its mirror image."""
    if mood in (BossMood.HURT, BossMood.BEATEN):
        path = "M29 44L42 50L29 55" if mood is BossMood.HURT else "M30 44l11 11m0-11l-11 11"
        return _line(path, look.ink, 6.5) + _line(path, look.eyes, 3)
    is_aiming = mood is BossMood.AIMING
    brow = "M24 38L46 50" if is_aiming else "M25 44L46 48"
    pupil = 'r="4.4" fill="#e3122f"' if is_aiming else f'r="3.2" fill="{look.ink}"'
    return (
        f'<path d="{brow}Q45 58 35 58Q25 57 25 44z" fill="{look.eyes}" stroke="{look.ink}"/>'
        f'<circle cx="37" cy="52" {pupil}/>{_line(brow, look.ink, 3.6)}'
    )


def _jaws(look: BossLook, mood: BossMood) -> str:
    gape = _GAPES[mood]
    if mood is BossMood.BEATEN:
        tongue = '<path d="M51 71v8a5 5 0 0 0 10 0v-8z" fill="#ff5c85"/>'
        return tongue + _line("M34 74Q50 65 66 74", look.ink, 4)
    corner = 77 if mood is BossMood.HURT else 64  # a grimace, or a grin
    outline = f"M30 {corner}L36 66H64L70 {corner}Q66 {68 + gape} 50 {68 + gape}"
    outline += f"Q34 {68 + gape} 30 {corner}z"
    fangs = "".join(f"M{35 + 7.5 * n} 66h7.5l-3.7 {8 if n in (0, 3) else 5}z" for n in range(4))
    fangs += "".join(f"M{x} {67 + gape}h7l-3.5-5z" for x in (42.5, 50.5))
    return f'<path d="{outline}" fill="{look.ink}"/><path d="{fangs}" fill="#fff"/>'


def _sucker(look: BossLook, mood: BossMood) -> str:
    radius, centre = 5 + _GAPES[mood] * 0.6, Vector2(50, 75)
    teeth = ""
    for degrees in range(0, 360, 40):
        corners = ((radius - 1, -17), (radius * 0.42, 0), (radius - 1, 17))
        points = (centre + Vector2(0, -reach).rotate(degrees + turn) for reach, turn in corners)
        teeth += "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"
    lips = f'r="{radius}" fill="{look.ink}" stroke="#ff5fb8" stroke-width="3.4"'
    return f'<circle cx="50" cy="75" {lips}/><path d="{teeth}" fill="#fff"/>'
