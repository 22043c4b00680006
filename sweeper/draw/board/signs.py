"""Tiles with a sign of Arcade's on them, and the holes of a shaped board.

A sign lies under the tile's number or flag, and each has a shape of its own.
"""

import math
from collections.abc import Mapping

from pygame import Rect, Surface

from sweeper.arcade.run import Sign
from sweeper.draw import art
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.canvas import blend, filled
from sweeper.draw.picture_cache import PICTURES
from sweeper.levels import Level
from sweeper.rules import CLOSED, HOLE, QUESTION

GEM, WATER, ICE = "#5cffa8", "#52b8ff", "#c9f3ff"
THREAT = "#ff4d6a"  # unlike the cursor, which is golden
_STEPS = 24  # in which a ring runs down
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))

_DRAWINGS = {
    Sign.WATER: '<path d="M0 0H100V100H0z" fill="#0a5cff" opacity=".3"/>'
    '<path d="M0 90q12.5-11 25 0t25 0t25 0t25 0" fill="none" '
    f'stroke="{WATER}" stroke-width="6"/>',
    Sign.ICE: f'<path d="M14 3H86L97 14V86L86 97H14L3 86V14z" fill="{ICE}" stroke="#fff" '
    'stroke-width="5"/><path d="M6 60L60 6H80L6 80z" fill="#fff"/>'
    '<path d="M50 20V80M24 35L76 65M24 65L76 35M41 24l9 9 9-9M41 76l9-9 9 9" fill="none" '
    'stroke="#1d6fb8" stroke-width="6" stroke-linecap="round"/>',
    Sign.BLOT: '<path d="M50 20Q58 2 65 14T80 24Q96 26 84 42T88 64Q92 80 72 76T54 88Q42 98 38 82'
    'T18 72Q4 66 18 54T16 32Q16 18 34 25T50 20z" fill="#000" stroke="#b9aed6" stroke-width="4"/>'
    '<circle cx="12" cy="88" r="5" fill="#b9aed6"/><circle cx="89" cy="10" r="4" fill="#b9aed6"/>',
    Sign.TRAIL: '<path d="M4 4H30L4 30zM96 4V30L70 4zM96 96H70L96 70zM4 96V70L30 96z" '
    'fill="#c0f55a"/>',
}
_GEM = (
    f'<path d="M32 24H68L84 44L50 82L16 44z" fill="{GEM}" stroke="#04301c" stroke-width="5"/>'
    '<path d="M38 44H62L50 78zM33 27H50L38 44H21z" fill="#fff" opacity=".8"/>'
)


def signed_tiles(
    tiles: Tiles, level: Level, view: bytes, signs: Mapping[int, Sign], share_left: float
) -> dict[int, Surface]:
    """Pictures in place of plain tiles. `share_left` is of the time for gems or an attack."""
    steps = math.ceil(share_left * _STEPS)
    pictures = {
        cell: _signed(tiles, view[cell], sign, steps * (sign in (Sign.GEM, Sign.AIMED)))
        for cell, sign in signs.items()
    }
    for cell in (cell for cell, seen in enumerate(view) if seen == HOLE):
        x, y = level.xy(cell)
        shores = tuple(
            level.contains(x + dx, y + dy) and view[level.cell(x + dx, y + dy)] != HOLE
            for dx, dy in _SIDES
        )
        pictures[cell] = _hole(tiles.size, tiles.theme.window, tiles.theme.accent, shores)
    return pictures


@PICTURES.keep
def _hole(size: int, ground: str, neon: str, shores: tuple[bool, ...]) -> Surface:
    """The board's neon edge runs along each side that has a cell beyond it."""
    tile, line = filled((size, size), ground), max(size // 14, 2)
    hatching = f'<path d="M0 50L50 0M0 100L100 0M50 100L100 50" stroke="{blend(ground, neon, 0.2)}"'
    tile.blit(_drawn(f'{hatching} stroke-width="4"/>', size))
    for (dx, dy), is_a_shore in zip(_SIDES, shores, strict=True):
        if is_a_shore:
            side = Rect(0, 0, line if dx else size, line if dy else size)
            tile.fill(neon, side.move((size - line) * (dx > 0), (size - line) * (dy > 0)))
    return tile


def _signed(tiles: Tiles, seen: int, sign: Sign, steps: int) -> Surface:
    if (key := ("sign", seen, sign)) in tiles.frames and not steps:
        return tiles.frames[key]
    tile = tiles.ground(seen)
    tile.blit(_drawn(_drawing(sign, seen, steps), tiles.size))
    if sign is not Sign.BLOT and (emblem := tiles.emblem(seen)):
        tile.blit(emblem, emblem.get_rect(center=tile.get_rect().center))
    if not steps:  # the few tiles with a ring have too many looks to keep
        tiles.frames[key] = tile
    return tile


def _drawing(sign: Sign, seen: int, steps: int) -> str:
    if sign is Sign.AIMED:
        sights = f'<path d="M2 22V2H22M78 2H98V22M98 78V98H78M22 98H2V78" stroke="{THREAT}"'
        glow = f'<path d="M0 0H100V100H0z" fill="{THREAT}" opacity=".25"/>'
        return f'{glow}{sights} fill="none" stroke-width="9"/>{_ring(steps, THREAT)}'
    if sign is Sign.GEM:  # it shrinks as it fades, and makes way for a flag
        size = 0.6 + 0.3 * steps / _STEPS if seen == CLOSED else 0.45
        corner = 50 - 50 * size if seen == CLOSED else 56
        gem = f'<g transform="translate({corner} {corner}) scale({size})">{_GEM}</g>'
        return _ring(steps, GEM) + gem
    if sign is Sign.ICE and seen == QUESTION:  # only a rim, or the mark would be white on white
        rim = '<path d="M17 7H83L93 17V83L83 93H17L7 83V17z" fill="none" stroke-width="14"'
        return f'{rim} stroke="{ICE}"/>'
    return _DRAWINGS[sign]


def _ring(steps: int, colour: str) -> str:
    """Clockwise from the top."""
    turn = math.tau * min(steps / _STEPS, 0.999)
    end = f"{50 + 43 * math.sin(turn):.2f} {50 - 43 * math.cos(turn):.2f}"
    arc = f'<path d="M50 7A43 43 0 {int(turn > math.pi)} 1 {end}" fill="none"'
    return f'{arc} stroke="#000" stroke-width="12"/>{arc} stroke="{colour}" stroke-width="7"/>'


@PICTURES.keep
def _drawn(drawing: str, size: int) -> Surface:
    svg = f'<svg width="100" height="100" viewBox="0 0 100 100">{drawing}</svg>'
    return art.rasterise(svg, (size, size))
