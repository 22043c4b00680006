"""What frames and floods cost, in fullscreen at 1080p and at 4K."""

from random import Random
from statistics import median

import pygame

from benchmarks.fullscreen import on_each_screen, report_in_fullscreen
from benchmarks.report import Line, milliseconds, percentile
from sweeper.draw.board import tiles_for
from sweeper.fx import confetti
from sweeper.game.record import Record
from sweeper.levels import EXPERT, Level
from sweeper.play.events import MoveMade
from sweeper.rules import Action
from tests.support.player import begin, closed_safe

ROUNDS = 12
# Mines packed around one safe cell: a click on the far side opens all the rest.
WALLED_IN = 0
PACKED = frozenset(EXPERT.cell(x, y) for x in range(10) for y in range(10)) - {WALLED_IN}


class Plain:
    """Blits as many tiles and particles as the game, of the same sizes, and flips."""

    def __init__(self, window, grid):
        self.window, rng, (width, height) = window, Random(1), window.size
        tile = pygame.Surface((grid.tile, grid.tile))
        particle = pygame.Surface((10 * grid.scale,) * 2, pygame.SRCALPHA)
        particle.fill((200, 0, 0, 200))
        self.blits = [(tile, grid.corner(cell)) for cell in range(grid.level.area)]
        places = ((rng.randrange(width), rng.randrange(height)) for _ in range(confetti.PIECES))
        self.blits += [(particle, place) for place in places]

    def frame(self):
        surface = self.window.get_surface()
        for image, place in self.blits:
            surface.blit(image, place)
        self.window.flip()


def effects(rig, screen):
    rig.player.begin(Record(EXPERT, PACKED))
    player, plain = rig.player, Plain(rig.app.display.window, rig.app.game_screen.grid())
    ours = {"a full-board opening": [], "a blast": [], "confetti": []}
    beside = {name: [] for name in ours}

    def film(name, cell):
        # The move itself is not timed, but all the drawing that it causes is.
        before = player.board
        change = player.game.play(Action.OPEN, cell)
        player.session.coach.follow(change.after, before)
        player.game.figures()  # a real move has cached these by now, to save them
        ours[name].append(
            milliseconds(lambda: (rig.app.game_screen.follow(MoveMade(change)), rig.wait(0)))
        )
        beside[name].append(milliseconds(plain.frame))
        while rig.app.game_screen.effects.busy:
            ours[name].append(milliseconds(rig.wait, 0))
            beside[name].append(milliseconds(plain.frame))

    for _ in range(ROUNDS):
        tiles_for.cache_clear()  # each round pays for its pictures, as a first game does
        for name, cell in (("a blast", 5), ("confetti", WALLED_IN)):
            player.begin(Record(EXPERT, PACKED))
            rig.wait(0.05)
            film("a full-board opening", EXPERT.area - 1)
            film(name, cell)
    for name in ours:
        for rank, words in ((50, "median"), (99, "99th percentile")):
            figures = percentile(ours[name], rank), percentile(beside[name], rank)
            yield Line(f"Frames of {name} at {screen}, {words} / plain blits", *figures, "ms", 2)


def board_sizes(rig):
    times = {Level(200, 200, 8000): [], EXPERT: []}
    for level in [*times] * 3:
        rig.player.choose(difficulty=level)
        begin(rig.player)
        for cell in closed_safe(rig.player.record, rig.player.board)[::3]:
            rig.player.game.play(Action.OPEN, cell)
        rig.wait(1)
        times[level] += [milliseconds(rig.app.draw) for _ in range(100)]
    yield Line("A frame: 200 x 200 / Expert", *map(median, times.values()), "ms", 2)


def flood_microseconds_a_cell(side):
    level = Level(200, 200, 2 * side + 1)
    wall = {level.cell(side, n) for n in range(side + 1)} | {
        level.cell(n, side) for n in range(side)
    }
    board = Record(level, frozenset(wall)).first_board()
    return median(milliseconds(board.apply, Action.OPEN, 0) for _ in range(30)) * 1000 / side**2


def run(rig, screen):
    yield from effects(rig, screen)
    if screen == "1080p":
        yield from board_sizes(rig)


def measure(scratch):
    yield from on_each_screen("benchmarks.frames", scratch)
    floods = flood_microseconds_a_cell(195), flood_microseconds_a_cell(20)
    yield Line("A flood, per cell: 38,025 cells / 400", *floods, "µs", 1.5)


if __name__ == "__main__":
    report_in_fullscreen(run)
