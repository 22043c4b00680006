"""What effects, frames and floods cost, in fullscreen at 1080p and at 4K."""

from collections import defaultdict
from contextlib import closing
from random import Random
from statistics import median

import pygame

from benchmarks.fullscreen import SCREENS, on_each_screen, report_in_fullscreen
from benchmarks.report import Line, milliseconds, percentile
from sweeper.game.record import Record
from sweeper.levels import EXPERT, Level
from sweeper.rules import Action, State
from tests.support.player import Player, begin, closed_safe, pass_time

ROUNDS = 3
FRAME_MS = 1000 / 60
PARTICLES = 140
BEST_SECONDS = 10  # the time to beat, so that a plain win can come before the first new best
WALLED_IN = 0
SCATTERED = frozenset(Random(1).sample(range(EXPERT.area), 99))


def packed(level):
    """Mines packed around one safe cell: a click on the far side opens all the rest."""
    corner = frozenset(level.cell(x, y) for x in range(10) for y in range(10))
    return Record(level, corner - {WALLED_IN})


class Plain:
    """Blits every tile of the board and some particles, and flips."""

    def __init__(self, window, grid):
        self.window, rng, (width, height) = window, Random(1), window.size
        tile = pygame.Surface((grid.tile, grid.tile))
        particle = pygame.Surface((10 * grid.scale,) * 2, pygame.SRCALPHA)
        particle.fill((200, 0, 0, 200))
        self.blits = [(tile, grid.corner(cell)) for cell in range(grid.level.area)]
        places = ((rng.randrange(width), rng.randrange(height)) for _ in range(PARTICLES))
        self.blits += [(particle, place) for place in places]

    def frame(self):
        surface = self.window.get_surface()
        for image, place in self.blits:
            surface.blit(image, place)
        self.window.flip()


class Stopwatch:
    """Times whole turns of the loop. A move's frame includes its rules and its saving."""

    def __init__(self, rig):
        self.rig = rig
        self.ours, self.beside, self.at_rest = defaultdict(list), defaultdict(list), []

    def move(self, name, act, *arguments):
        self.ours[name].append(milliseconds(lambda: (act(*arguments), self.rig.wait(0))))

    def film(self, name, act, *arguments):
        """Times a move and every frame of its effect, then plain blits, then a short rest."""
        rig, window = self.rig, self.rig.app.display.window
        self.move(name, act, *arguments)
        while rig.scene.effects.busy:
            self.ours[name].append(milliseconds(rig.wait, 0))
        picture, plain = rig.picture(), Plain(window, rig.scene.grid())
        self.beside[name] += [milliseconds(plain.frame) for _ in range(8)]
        window.get_surface().blit(picture)  # the game redraws only what it has changed
        self.at_rest += [milliseconds(rig.wait, 0) for _ in range(20)]


def play_a_loss(watch):
    rig, player = watch.rig, watch.rig.player
    watch.film("The deal", player.begin, Record(EXPERT, SCATTERED))
    watch.film("One cell", player.open, closed_safe(player.record, player.board)[0])
    mines = sorted(SCATTERED, key=lambda mine: EXPERT.distance(mine, EXPERT.centre))
    for mine in mines[:5] * 2:  # planted and pulled, ten a second
        watch.move("Flags", player.flag, mine)
        watch.ours["Flags"] += [milliseconds(rig.wait, 0) for _ in range(5)]
    watch.film("Flags", player.flag, mines[-1])
    watch.film("A blast and its chain", player.open, mines[0])
    assert player.board.state is State.LOST


def play_a_win(watch, seconds, is_best):
    player = watch.rig.player
    watch.film("The deal", player.begin, packed(EXPERT))
    watch.film("A great opening", player.open, EXPERT.cell(20, 8))
    watch.rig.wait(seconds - player.game.elapsed_ms / 1000, rate=2)
    watch.film("A new best" if is_best else "A win", player.open, WALLED_IN)
    assert (player.board.state, player.controller.saver.is_new_best) == (State.WON, is_best)


def effects(rig, screen):
    """Comes first in its process, so that the first round pays for every import and picture."""
    watch = Stopwatch(rig)
    for number in range(ROUNDS):
        play_a_win(watch, BEST_SECONDS + 1, is_best=False)
        play_a_loss(watch)
        play_a_win(watch, BEST_SECONDS - 1 - number, is_best=True)
    for effect, times in watch.ours.items():
        name, plain = f"{effect} at {screen}", median(watch.beside[effect])
        yield Line(f"{name}, median / plain blits", median(times), plain, "ms", 3)
        yield Line(f"{name}, 99th percentile / a frame", percentile(times, 99), FRAME_MS, "ms", 1)
        yield Line(f"{name}, slowest / two frames", max(times), 2 * FRAME_MS, "ms", 1)
    name = f"Between effects at {screen}"
    yield Line(f"{name}, slowest / two frames", max(watch.at_rest), 2 * FRAME_MS, "ms", 1)


def floods(rig, screen):
    watch, levels = Stopwatch(rig), (Level(200, 200, 99), EXPERT)
    for level in levels * ROUNDS:
        watch.film("The deal", rig.player.begin, packed(level))
        watch.film(level, rig.player.open, level.centre)
        assert rig.player.board.opened == level.area - 100
    times, name = [watch.ours[level] for level in levels], f"A flood's frames at {screen}"
    yield Line(f"{name}, median: 200 x 200 / Expert", *map(median, times), "ms", 2)
    yield Line(f"{name}, slowest, with the move: 200 x 200 / Expert", *map(max, times), "ms")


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
    yield from floods(rig, screen)
    if screen == "1080p":
        yield from board_sizes(rig)


def set_a_best(home):
    with closing(Player(home, difficulty=EXPERT)) as player:
        player.begin(packed(EXPERT))
        player.open(EXPERT.area - 1)
        pass_time(player, BEST_SECONDS)
        player.open(WALLED_IN)


def measure(scratch):
    for screen in SCREENS:
        set_a_best(scratch / screen)
    yield from on_each_screen("benchmarks.frames", scratch)
    costs = flood_microseconds_a_cell(195), flood_microseconds_a_cell(20)
    yield Line("A flood, per cell: 38,025 cells / 400", *costs, "µs", 1.5)


if __name__ == "__main__":
    report_in_fullscreen(run)
