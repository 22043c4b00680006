"""A celebration: confetti and streamers burst from both sides, and fireworks greet a new best."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from sweeper.draw.board.surface import Blit, BoardSurface
from sweeper.draw.canvas import filled
from sweeper.draw.shapes import Polygon, Shape, streak
from sweeper.fx.easing import clamped, ease_out
from sweeper.fx.effect import Cue, Effect, Rumble

PIECES, GOLDEN_PIECES = 140, 80  # the golden pieces are a second volley, for a new best
_STREAMERS, _GOLDEN_STREAMERS = 8, 4
_LIFE_SECONDS, _GOLDEN_VOLLEY_AT = (1.4, 2.0), 0.55
_COLOURS = ("#f0362f", "#ffb400", "#22b85a", "#2b7bff", "#b066ff", "#ff6fae")
_GOLDS = ("#f5a800", "#ffd84a")
_ROOM_FOR_FULL_SIZE = 720
_TURNS, _WIDTHS = 12, 3
_ROCKETS, _RAYS, _ROCKET_SECONDS = 5, 11, 0.7


class _Paper(NamedTuple):
    side: int  # 0 for the left cannon, 1 for the right
    at: float
    life: float
    across: float  # how far it flies, in widths of the room
    rise: float  # in heights of the room
    spin: float
    phase: float
    colour: str

    def place(self, room: FRect, age: float) -> tuple[float, float]:
        """The air soon stops it, and from then on it sinks."""
        burst = 1 - math.exp(-5 * age)
        sunk = 0.1 * age + 0.07 * age * age
        x, y = self.side + self.across * burst, 1 - self.rise * burst + sunk
        return room.x + room.w * x, room.y + room.h * y


def _volley(rng: Random, count: int, at: float, colours: tuple[str, ...]) -> list[_Paper]:
    return [
        _Paper(
            index % 2,
            at + rng.uniform(0, 0.22),
            rng.uniform(*_LIFE_SECONDS),
            rng.uniform(-0.12, 0.72) * (-1 if index % 2 else 1),
            rng.triangular(0.25, 1.3, 1),
            rng.uniform(5, 14) * rng.choice((-1, 1)),
            rng.uniform(0, math.tau),
            rng.choice(colours),
        )
        for index in range(count)
    ]


class Confetti(Effect):
    def __init__(self, is_new_best: bool, rng: Random) -> None:
        self._pieces = _volley(rng, PIECES, 0, _COLOURS)
        self._streamers = _volley(rng, _STREAMERS, 0, _COLOURS)
        self._rockets: list[tuple[float, Vector2, str]] = []
        self.cues = [Cue(0, rumble=Rumble(0.6, 0.12))]
        if is_new_best:
            self._pieces += _volley(rng, GOLDEN_PIECES, _GOLDEN_VOLLEY_AT, _GOLDS)
            self._streamers += _volley(rng, _GOLDEN_STREAMERS, _GOLDEN_VOLLEY_AT, _GOLDS)
            self.cues.append(Cue(_GOLDEN_VOLLEY_AT, rumble=Rumble(0.8, 0.2)))
            for index, slot in enumerate(rng.sample(range(_ROCKETS), _ROCKETS)):
                where = Vector2((slot + rng.random()) / _ROCKETS, rng.uniform(0.05, 0.4))
                self._rockets.append((0.2 + 0.3 * index, where, _COLOURS[index]))
        self.seconds = max(each.at + each.life for each in (*self._pieces, *self._streamers))

    def draw(self, board: BoardSurface, age: float) -> None:
        room = _room(board)
        # The paper always covers the same small share of its room, so that a swarm never flickers.
        size = round(math.sqrt(room.w * room.h) / _ROOM_FOR_FULL_SIZE * 8) / 8
        board.paint(self._fireworks(room, size, age))
        ribbons = (_ribbon(each, room, size, age - each.at) for each in self._streamers)
        board.paint([part for ribbon in ribbons for part in ribbon])
        board.put(_flying(self._pieces, room, size, age), None)

    def _fireworks(self, room: FRect, size: float, age: float) -> list[Shape]:
        shapes: list[Shape] = []
        for at, where, colour in self._rockets:
            if 0 <= (progress := (age - at) / _ROCKET_SECONDS) < 1:
                centre = room.topleft + where.elementwise() * Vector2(room.size)
                centre.y += 26 * size * progress**2
                for ray in range(2 * _RAYS):
                    is_inner = ray % 2
                    reach = Vector2((115, 70)[is_inner] * size, 0).rotate(180 * ray / _RAYS)
                    head, tail = (
                        centre + reach * ease_out(progress + lead) for lead in (0.14, 0.02)
                    )
                    width = 6 * size * (1 - progress**2)
                    shapes.append(streak((colour, _GOLDS[0])[is_inner], head, tail, width))
        return shapes


def _room(board: BoardSurface) -> FRect:
    """The cannons stand in its lower corners: beside the board, or else in the window's."""
    window = FRect(board.surface.get_rect())
    if not (tiles := FRect(board.grid.window).clip(window)):
        return window
    return tiles.inflate(0.8 * tiles.h, 0.3 * tiles.h).clip(window)


@lru_cache(maxsize=2048)
def _piece(colour: str, turn: int, width: int, size: float) -> Surface:
    paper = filled((round(22 * size), round((4 + 5 * width) * size)), colour, alpha=255)
    if not width:  # seen from its edge, it is in the shade
        paper.fill((200, 200, 200), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(paper, turn * 180 / _TURNS, 0.5)


def _flying(pieces: list[_Paper], room: FRect, size: float, now: float) -> list[Blit]:
    blits = []
    for piece in pieces:
        _, at, life, _, _, spin, phase, colour = piece
        if 0 <= (age := now - at) < life:
            angle, left = phase + spin * age, life - age
            sway, (x, y) = math.sin(angle / 2), piece.place(room, age)
            # It dwindles in two steps, which costs far less than fading would.
            shown = size if left > 0.2 else size * 0.7 if left > 0.1 else size * 0.4
            image = _piece(colour, int(angle * 2) % _TURNS, int(abs(sway) * _WIDTHS), shown)
            blits.append((image, Rect((x + sway * 9 * size, y), image.size)))
    return blits


def _ribbon(paper: _Paper, room: FRect, size: float, age: float) -> list[Shape]:
    """A streamer curls along the way that its head has come, and twists as it does."""
    if not 0 < age < paper.life:
        return []
    head = Vector2(paper.place(room, age))
    back = Vector2(paper.place(room, max(age - 0.45, 0) ** 1.2)) - head
    if not back:
        return []
    length = min(back.length(), 110 * size) * clamped((paper.life - age) / 0.3)
    along, curled = back.normalize(), paper.phase - 9 * age
    stride, sway, width = along * length / 14, along.rotate(90) * length / 10, along * size * 7
    edge = [head + stride * step + sway * math.sin(curled + 0.8 * step) for step in range(15)]
    return [Polygon(paper.colour, [*edge, *(point + width for point in reversed(edge))])]
