"""Nothing flashes more than three times a second, measured on films of the real loop."""

from itertools import count
from random import Random

import pygame
import pytest
from PIL import Image

from sweeper.game.record import Record
from sweeper.levels import BEGINNER, EXPERT
from sweeper.rules import State
from tests.support import duel
from tests.support.arcade import closed_mines, enter, jump, next_safe
from tests.support.checkers.flashes import RATE, flashes_a_second, frame_of
from tests.support.player import closed_safe
from tests.support.rig import Rig

LIMIT = 3
SCREEN = (0, 0, 1024, 768)
WINDOW = (560, 420)  # Expert still fits without scrolling
SCATTERED = frozenset(Random(1).sample(range(EXPERT.area), 99))
# Mines packed around one safe cell: a click on the far side opens all the rest.
WALLED_IN = 0
PACKED = frozenset(EXPERT.cell(x, y) for x in range(10) for y in range(10)) - {WALLED_IN}
FAR_SIDE = EXPERT.cell(20, 8)


def blinking(colours, times_a_second, boxes=(SCREEN,)):
    """Two seconds in which those boxes go through the colours."""
    pictures = [Image.new("RGB", SCREEN[2:], colours[0]) for _ in colours]
    for picture, colour in zip(pictures, colours, strict=True):
        for box in boxes:
            picture.paste(colour, box)
    steps = (frame * times_a_second * len(colours) // RATE for frame in range(2 * RATE))
    return [pictures[step % len(colours)] for step in steps]


def greys(*levels):
    return [(level,) * 3 for level in levels]


STARK = ("black", "white")
CORNERS = [(x, y, x + 120, y + 120) for x in (0, 900) for y in (0, 640)]
MADE_UP = {
    "still": (0, ["white"], 1),
    "at the limit": (3, STARK, 3),
    "over the limit": (4, STARK, 4),
    "every frame": (30, STARK, 30),
    "a change of 0.09": (0, greys(0, 85), 5),
    "a change of 0.11": (5, greys(0, 94), 5),
    "both above 0.8": (0, greys(234, 255), 5),
    "the darker below 0.8": (5, greys(228, 255), 5),
    "in small steps": (5, greys(0, 60, 85, 105, 85, 60), 5),
    "two steps up are one change": (2, greys(0, 150, 255, 150), 2),
    "red on an equally bright grey": (5, [(255, 0, 0), (127, 127, 127)], 5),
    "red that is not saturated": (0, [(200, 110, 110), (140, 140, 140)], 5),
    "a fifth of a field": (0, STARK, 5, [(400, 300, 532, 432)]),
    "three tenths of a field": (5, STARK, 5, [(400, 300, 562, 462)]),
    "the same in a corner": (5, STARK, 5, [(0, 0, 162, 162)]),
    "small and far apart": (0, STARK, 5, CORNERS),
    "small and close together": (5, STARK, 5, [(300, 300, 420, 420), (480, 300, 600, 420)]),
}


@pytest.mark.sweep(5)
@pytest.mark.parametrize("name", MADE_UP)
def test_the_meter_on_a_made_up_film(name):
    rate, *film = MADE_UP[name]
    assert flashes_a_second(blinking(*film)) == rate


def test_the_meter_finds_one_bad_second_in_a_calm_film():
    calm, burst = blinking(["black"], 1)[:45], blinking(STARK, 10)[:24]
    assert flashes_a_second(calm + burst + calm) == 4


def stripes(shown):
    """A picture with a white stripe at every place of 16 that is shown."""
    picture = Image.new("RGB", (128, 96))
    for x in range(128):
        picture.paste("white" if x % 16 in shown else "black", (x, 0, x + 1, 96))
    return picture


def test_the_meter_counts_a_pattern_that_reverses_though_its_average_stays():
    one, other = stripes(range(8)), stripes(range(8, 16))
    assert flashes_a_second(([one] * 6 + [other] * 6) * 10) == 5


@pytest.mark.parametrize(("width", "rate"), [(1, 0), (8, 5)])
def test_only_a_pattern_finer_than_a_tenth_of_a_degree_is_exempt(width, rate):
    surface, frames = pygame.Surface(SCREEN[2:]), []
    for colours in (("black", "#777777"), ("#777777", "black")):
        for x in range(0, surface.width, width):
            surface.fill(colours[x // width % 2], (x, 0, width, surface.height))
        frames += [frame_of(surface)] * 6
    assert flashes_a_second(frames * 10) == rate


def test_the_meter_takes_thin_lines_that_pass_by_for_motion():
    assert flashes_a_second([stripes({frame % 16}) for frame in range(120)]) == 0


def test_the_meter_counts_a_flash_that_takes_three_frames_to_spread():
    spreading = [stripes(range(width)) for width in (0, 0, 0, 0, 2, 4, 6, 6, 6, 6, 4, 2)]
    assert flashes_a_second(spreading * 10) == 5


@pytest.fixture(autouse=True)
def the_same_particles_in_every_run(monkeypatch):
    seed, seeds = Random.seed, count()
    monkeypatch.setattr(
        Random, "seed", lambda rng, a=None: seed(rng, next(seeds) if a is None else a)
    )


class Filming:
    def __init__(self, rig):
        self.rig, self.film = rig, []

    def roll(self, seconds):
        for _ in range(round(seconds * RATE)):
            self.film.append(frame_of(self.rig.app.canvas.surface))
            self.rig.app.redraw()  # as input would, which a move made on the session bypasses
            self.rig.wait(1 / RATE)

    def roll_to_the_end(self):
        while self.rig.played_board.effects.busy:
            self.roll(0.1)
        self.roll(0.2)

    def lay(self, record, *opened):
        """Off the film."""
        with self.rig.unseen():
            self.rig.player.begin(record)
            for cell in opened:
                self.rig.player.open(cell)
            self.rig.wait(2, rate=20)
        self.roll(1 / RATE)


def a_chain_of_99_mines(rig, filming):
    filming.lay(Record(EXPERT, SCATTERED), min(set(range(EXPERT.area)) - SCATTERED))
    rig.click(min(SCATTERED, key=lambda mine: EXPERT.distance(mine, EXPERT.centre)))
    assert rig.player.board.state is State.LOST


def a_chain_of_99_mines_side_by_side(rig, filming):
    filming.lay(Record(EXPERT, PACKED), FAR_SIDE)
    rig.click(EXPERT.cell(9, 9))
    assert rig.player.board.state is State.LOST


def a_new_best(rig, filming):
    filming.lay(Record(EXPERT, PACKED), FAR_SIDE)
    rig.click(WALLED_IN)
    assert rig.player.controller.saver.is_new_best


def a_game_of_ten_clicks_a_second(rig, filming):
    """On Beginner, whose cells are the largest."""
    record = Record(BEGINNER, frozenset(Random(1).sample(range(BEGINNER.area), BEGINNER.mines)))
    filming.lay(record)
    for _ in range(BEGINNER.area):
        for cell in closed_safe(record, rig.player.board)[:1]:
            rig.click(cell)
            filming.roll(0.1)
    assert rig.player.board.state is State.WON


def five_great_openings_a_second(rig, filming):
    filming.lay(Record(EXPERT, PACKED))
    for _ in range(7):
        rig.player.begin(Record(EXPERT, PACKED))
        filming.roll(0.1)
        rig.player.open(FAR_SIDE)
        filming.roll(0.1)
    assert rig.player.board.opened > 300


def one_loss_after_another(rig, filming):
    filming.lay(Record(EXPERT, PACKED))
    # Blasts that are cut short at once, and blasts that reach their brightest.
    for watched in (0.1, 0.1, 0.1, 0.1, 0.2, 0.2, 0.2):
        rig.player.begin(Record(EXPERT, PACKED))
        filming.roll(0.05)
        rig.player.open(FAR_SIDE)
        filming.roll(0.05)
        rig.player.open(EXPERT.cell(9, 9))
        assert rig.player.board.state is State.LOST
        filming.roll(watched)


def three_mines_in_arcade(rig, filming):
    with rig.unseen():
        arcade = enter(rig)
        arcade.session.open(next_safe(arcade))
        rig.wait(2, rate=20)
    for _ in range(3):
        filming.roll(0.2)
        rig.click(closed_mines(arcade)[0])
    assert arcade.run.ending


def a_boss_beaten_at_five_moves_a_second(rig, filming):
    with rig.unseen():
        jump(arcade := enter(rig), 4, "glacier", ("chain-reaction", "scan", "overtime"))
    filming.roll(2.5)
    while not arcade.run.stage.is_cleared:
        arcade.session.open(next_safe(arcade))
        filming.roll(0.2)


def a_duel_at_five_finds_a_second(rig, filming):
    with rig.unseen():
        match = duel.enter(rig)
    for is_a_mine in [False] * 9 + [True] * 30:
        match.session.open(duel.closed(match, is_a_mine)[0])
        filming.roll(0.2)
    assert match.saved.is_over


def rate_of(play, home, **settings):
    with Rig(home, WINDOW, seed=1, **settings) as rig:
        filming = Filming(rig)
        play(rig, filming)
        filming.roll_to_the_end()
    assert filming.film[0] != filming.film[-1]
    return flashes_a_second(filming.film)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("theme", ["light", "dark", "high-contrast"])
@pytest.mark.parametrize(
    "play",
    [
        a_chain_of_99_mines,
        a_chain_of_99_mines_side_by_side,
        a_new_best,
        a_game_of_ten_clicks_a_second,
        three_mines_in_arcade,
        a_boss_beaten_at_five_moves_a_second,
        a_duel_at_five_finds_a_second,
    ],
)
def test_play_flashes_at_most_three_times_a_second(home, play, theme):
    assert rate_of(play, home, theme=theme) <= LIMIT


@pytest.mark.sweep(1)
@pytest.mark.parametrize("theme", ["light", "dark", "high-contrast"])
@pytest.mark.parametrize("play", [five_great_openings_a_second, one_loss_after_another])
def test_effects_add_no_flashes_to_those_of_boards_changed_in_haste(home, play, theme):
    """A player who opens and replaces whole boards this fast can pass the limit with no effects.

    Only the first board has any, since nothing tells of haste before the second.
    """
    rate = rate_of(play, home / "effects", theme=theme)
    still = rate_of(play, home / "none", theme=theme, reduced_motion=True)
    assert rate <= (LIMIT if still <= LIMIT else still + 0.5)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("pause", [0.25, 0.36, 0.75])
def test_starting_over_until_the_opening_is_good_stays_within_the_limit(home, pause):
    def play(rig, filming):
        filming.lay(Record(EXPERT, PACKED), FAR_SIDE)
        for _ in range(3):
            rig.player.begin(Record(EXPERT, PACKED))
            filming.roll(pause)
            rig.player.open(FAR_SIDE)
            filming.roll(pause)

    assert rate_of(play, home, theme="light") <= LIMIT
