"""What frames and floods cost, in a real window of 1920 x 1080."""

import os
import pickle
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import pygame

from benchmarks.report import Line, milliseconds, percentile
from sweeper.draw import tiles
from sweeper.game.record import Record
from sweeper.levels import EXPERT, Level
from sweeper.rules import Action
from tests.support.desktop import ROOT, Desktop
from tests.support.player import begin, closed_safe
from tests.support.rig import Rig

SCREEN = (1920, 1080)
ROUNDS = 12
# Mines packed around one safe cell: a click on the far side opens all the rest.
WALLED_IN = 0
PACKED = frozenset(EXPERT.cell(x, y) for x in range(10) for y in range(10)) - {WALLED_IN}


class Plain:
    def __init__(self, window):
        self.window, rng = window, Random(1)
        tile, particle = pygame.Surface((44, 44)), pygame.Surface((10, 10), pygame.SRCALPHA)
        particle.fill((200, 0, 0, 200))
        self.blits = [(tile, (300 + 44 * x, 200 + 44 * y)) for x in range(30) for y in range(16)]
        self.blits += [(particle, (rng.randrange(1900), rng.randrange(1060))) for _ in range(140)]

    def frame(self):
        surface = self.window.get_surface()
        for image, place in self.blits:
            surface.blit(image, place)
        self.window.flip()


def effects(rig):
    player, plain = rig.player, Plain(rig.app.display.window)
    ours = {"a full-board opening": [], "a blast": [], "confetti": []}
    beside = {name: [] for name in ours}

    def film(name, cell):
        # The move itself is no part of a frame, but starting its effects is.
        before = player.board
        change = player.game.play(Action.OPEN, cell)
        player.session.coach.follow(change.after, before)
        answer = partial(rig.app.play.feedback.answer, change, rig.app.play.grid(), player.settings)
        ours[name].append(milliseconds(lambda: (answer(rig.app.time), rig.wait(0))))
        beside[name].append(milliseconds(plain.frame))
        while rig.app.play.effects.busy:
            ours[name].append(milliseconds(rig.wait, 0))
            beside[name].append(milliseconds(plain.frame))

    for _ in range(ROUNDS):
        tiles.tiles_for.cache_clear()  # each round pays for its pictures, as a first game does
        for name, cell in (("a blast", 5), ("confetti", WALLED_IN)):
            player.begin(Record(EXPERT, PACKED))
            rig.wait(0.05)
            film("a full-board opening", EXPERT.area - 1)
            film(name, cell)
    for name in ours:
        figures = percentile(ours[name], 99), percentile(beside[name], 99)
        yield Line(f"Frames of {name}, 99th percentile / plain blits", *figures, "ms", 2)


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


def measure(scratch):
    with Desktop(SCREEN) as desktop:
        command = [sys.executable, "-m", "benchmarks.frames", scratch]
        env = {**os.environ, "DISPLAY": desktop.display}
        yield from pickle.loads(subprocess.check_output(command, cwd=ROOT, env=env))
    floods = flood_microseconds_a_cell(195), flood_microseconds_a_cell(20)
    yield Line("A flood, per cell: 38,025 cells / 400", *floods, "µs", 1.5)


if __name__ == "__main__":
    with Rig(Path(sys.argv[1]), driver="x11") as rig:
        rig.keys("f11")
        rig.wait(1)
        assert rig.picture().size == SCREEN
        sys.stdout.buffer.write(pickle.dumps([*effects(rig), *board_sizes(rig)]))
