"""What the playing screen shows and says of twists, perks and bosses."""

import pygame
import pytest

from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.run import RunEnding, Sign
from sweeper.control.arcade.current_run import ENTRANCE_SECONDS
from sweeper.control.arcade.news import news_of
from sweeper.control.input.board_input import CursorLook
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken_board import row_of_the_cursor
from sweeper.draw.arcade.bosses import BOSS_LOOKS
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.arcade.screen_layout import run_places
from sweeper.draw.board.signs import THREAT, signed_tiles
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.layout import SMALLEST_SCREENS
from sweeper.levels import Level
from sweeper.rules import CLOSED, HOLE, QUESTION
from sweeper.settings.commands import Command
from sweeper.words.cells import place_text
from tests.support.arcade import closed_mines, enter, jump, lose_every_life, next_safe, play, run_at
from tests.support.arcade_moves import opened
from tests.support.checkers.numbers import hidden_numbers
from tests.support.hands import Pad
from tests.support.rig import Rig, assert_no_stale_pixels

PERKS = ("shield", "chain-reaction", "scan", "overtime")


def begin(rig, stage, rule=None, perks=()):
    jump(arcade := enter(rig), stage, rule, perks)
    rig.scene.board_input.cursor_look = CursorLook.HIDDEN
    rig.wait(ENTRANCE_SECONDS + 0.2, rate=5)
    return arcade


def wait_for_the_aim(rig, arcade):
    while not arcade.run.stage.aimed:
        rig.wait(0.5, rate=2)


def pixels(rig, rect):
    return pygame.image.tobytes(rig.app.canvas.surface.subsurface(pygame.Rect(rect)), "RGB")


def count(rig, rect, colour):
    part = rig.app.canvas.surface.subsurface(pygame.Rect(rect))
    return pygame.mask.from_threshold(part, colour, (2, 2, 2)).count()


def said(rig):
    spoken = rig.scene.spoken()
    return " | ".join((*spoken.before, spoken.focus, *spoken.after))


@pytest.mark.parametrize("theme", ["dark", "high-contrast"])
def test_signs_differ_without_colour(theme):
    tiles, level = Tiles(arcade_theme(theme, 1), 20, 1), Level(6, 1, 0)
    signed = signed_tiles(tiles, level, bytes([CLOSED]) * 6, dict(enumerate(Sign)), 1)
    greys = [pygame.transform.grayscale(each) for each in (*signed.values(), tiles[CLOSED])]
    for index, one in enumerate(greys):
        for other in greys[:index]:
            alike = pygame.mask.from_threshold(one, "black", (16, 16, 16), other).count()
            assert alike < 20 * 20 * 0.93


def test_an_attack_is_shown_and_said_runs_down_and_is_covered_by_a_pause(rig):
    arcade = begin(rig, 4, "glacier")
    wait_for_the_aim(rig, arcade)
    arcade.session.cursor = cell = min(arcade.run.stage.aimed)
    assert "Freezes cells" in said(rig) and "Aimed at: row" in said(rig)
    assert "closed, aimed at" in rig.scene.spoken().focus
    assert "Freezes cells in 6 s" in rig.scene.spoken().on_request
    rings = []
    for _ in range(3):
        rig.wait(1.5, rate=4)
        rings.append(count(rig, rig.scene.grid().rect(cell), THREAT))
    assert rings[0] > rings[1] > rings[2]
    rig.wait(2, rate=4)
    assert "closed, frozen" in rig.scene.spoken().focus
    rig.keys("p")
    assert not rig.scene.shown_board().signs and "frozen" not in said(rig)


@pytest.mark.parametrize("is_still", [False, True])
def test_a_boss_fills_the_board_as_it_enters_and_as_it_falls(home, is_still):
    def shows_its_name():
        middle = rig.scene.grid().window.inflate(-80, -40)
        return count(rig, middle, BOSS_LOOKS["leech"].colour) > 1000

    with Rig(home, reduced_motion=is_still) as rig:
        jump(arcade := enter(rig), 4, "leech")
        rig.wait(1, rate=5)
        assert shows_its_name()
        rig.wait(2, rate=5)
        assert not shows_its_name()
        with rig.unseen():
            play(rig, arcade, lambda run: run.stage.is_cleared)
        rig.wait(1, rate=5)
        assert shows_its_name() and "Defeated!" in said(rig)


def test_a_hit_leaves_a_white_chunk_on_the_health_bar_for_a_moment(rig):
    arcade = begin(rig, 4, "censor")
    banner = run_places(rig.app.canvas.bounds, True).banner
    bar = banner.centerx, banner.y + banner.h * 0.54, banner.w / 2, 1
    assert not count(rig, bar, "white")
    for _ in range(4):
        arcade.session.open(next_safe(arcade))
    rig.wait(0.4)
    assert count(rig, bar, "white")
    rig.wait(3, rate=10)
    assert not count(rig, bar, "white")
    assert any(line.startswith("Boss's health") for line in rig.scene.spoken().on_request)


@pytest.mark.parametrize("rule", [*BOSSES, "treasure", "tide", "shape"])
def test_a_stage_hides_no_number_and_leaves_no_stale_pixels(home, rule):
    with Rig(home, (800, 560)) as rig:
        arcade = begin(rig, 4 if rule in BOSSES else 5, rule, PERKS)
        with rig.unseen():
            rig.wait(7, rate=1)
        for _ in range(8):
            view = arcade.run.stage.board.view
            arcade.session.open(next_safe(arcade))
            for _ in range(3 * rig.scene.takes_moves):
                rig.wait(0, rate=7)
                assert set(hidden_numbers(rig, view)) <= arcade.run.stage.marked
            assert_no_stale_pixels(rig)


@pytest.mark.parametrize("size", SMALLEST_SCREENS)
def test_the_largest_board_fits_whole(home, size):
    with Rig(home, size, reduced_motion=True) as rig:
        begin(rig, 12, "glacier", PERKS)
        assert not rig.scene.grid().scrolls


def test_the_floor_runs_only_with_a_combo_and_never_in_a_pause(rig):
    def is_running():
        rig.wait(2, rate=5)
        before = pixels(rig, (0, 450, 12, 200))
        rig.wait(0.3, rate=10)
        return before != pixels(rig, (0, 450, 12, 200))

    arcade = begin(rig, 5, perks=["patience"])
    assert not is_running()
    play(rig, arcade, lambda run: run.combo > 2)
    assert is_running()
    rig.keys("p")
    assert not is_running()


def test_a_pattern_is_shouted_on_the_board(rig):
    arcade = begin(rig, 6)
    with rig.unseen():
        play(rig, arcade, lambda run: run.patterns)
    rig.wait(0.75)  # the sparks and the points have gone by then
    assert count(rig, rig.scene.grid().window.inflate(100, 0), rig.scene.theme.praise) > 100


def test_a_blocked_mine_is_no_lost_life(rig):
    arcade = begin(rig, 2, perks=["shield"])
    arcade.session.open(closed_mines(arcade)[0])
    assert "You hit a mine | Blocked!" in said(rig)
    assert "Shield (0%)" in rig.scene.spoken().on_request


def test_the_menu_explains_the_perks_and_pauses(rig):
    arcade = begin(rig, 2, perks=PERKS)
    rig.pad("start")
    Pad(rig).row("Your perks")
    assert "Overtime: Each pattern adds three seconds." in said(rig)
    rig.keys("escape")
    rig.pad("start")
    Pad(rig).row(Command.PAUSE.label)
    rig.wait(1)
    assert rig.scene_name == "RunScreen" and arcade.session.paused


def test_only_a_first_run_is_taught_and_each_lesson_comes_once(rig):
    def lessons(arcade):
        heard = [""]
        for _ in range(3):
            arcade.session.open(next_safe(arcade))
            heard.append(said(rig))
            with rig.unseen():
                rig.wait(8, rate=20)
        return sum("The numbers proved that move" in each for each in heard)

    arcade = begin(rig, 2)
    assert lessons(arcade) == 1
    lose_every_life(rig, arcade)
    rig.wait(2, rate=20)
    rig.keys("escape")
    rig.wait(1)
    assert lessons(begin(rig, 2)) == 0


def test_a_shape_keeps_its_edge_in_a_pause_and_in_review(rig):
    def shows_the_edge():
        rig.wait(0.2)
        grid, view = rig.scene.grid(), rig.scene.shown_board().view
        holes = (cell for cell, seen in enumerate(view) if seen == HOLE)
        return any(count(rig, grid.rect(cell), rig.scene.theme.accent) for cell in holes)

    arcade = begin(rig, 5, "shape")
    rig.keys("p")
    assert shows_the_edge()
    rig.keys("p")
    lose_every_life(rig, arcade)
    rig.scene.run(Command.REPLAY)
    assert rig.scene_name == "RunReview" and shows_the_edge()


def test_ice_on_the_last_safe_cell_only_delays_the_end_of_the_fight(rig):
    arcade = begin(rig, 4, "glacier")
    arcade.run = arcade.run.staged(gauge=999, due=None)
    with rig.unseen():
        while arcade.run.stage.board.safe_left > 1:
            arcade.run = arcade.run.staged(due=None)
            arcade.session.open(next_safe(arcade))
    last = next_safe(arcade)
    arcade.run = arcade.run.staged(marked=frozenset([last]))
    for is_cleared in (False, True):
        arcade.session.open(last)
        rig.wait(0.1)
        assert arcade.run.stage.is_cleared == arcade.session.game.board.finished == is_cleared


def test_no_move_is_taken_while_a_boss_enters(rig):
    jump(arcade := enter(rig), 4, "leech")
    board = arcade.run.stage.board
    arcade.session.open(next_safe(arcade))
    assert arcade.is_at_an_entrance and arcade.run.stage.board == board


def test_an_attack_waits_while_a_button_is_held(rig):
    arcade = begin(rig, 4, "glacier")
    wait_for_the_aim(rig, arcade)
    arcade.is_under_a_press = lambda: True
    rig.wait(7, rate=2)
    assert not arcade.run.stage.marked
    arcade.is_under_a_press = lambda: False
    rig.wait(0.1)
    assert arcade.run.stage.marked


def test_a_question_mark_stands_out_on_ice(rig):
    begin(rig, 4, "glacier")
    tiles = Tiles(rig.scene.theme, 40, 1)
    iced = signed_tiles(tiles, Level(1, 1, 0), bytes([QUESTION]), {0: Sign.ICE}, 0)[0]
    like_the_mark = pygame.mask.from_threshold(iced.subsurface(8, 8, 24, 24), "white", (70,) * 3)
    assert 0 < like_the_mark.count() < 24 * 24 / 3
    assert iced.get_at((20, 3)) != tiles[QUESTION].get_at((20, 3))


def test_a_click_too_many_that_costs_the_last_second_ends_the_run(rig):
    arcade = begin(rig, 5, "few-clicks")
    arcade.run = arcade.run.staged(gauge=0)._replace(deadline_ms=arcade.run.ms + 800)
    arcade.session.open(next_safe(arcade))
    rig.wait(3, rate=10)
    assert arcade.run.ending is RunEnding.TIME_UP and rig.scene_name == "RunResult"


def test_a_row_is_read_with_its_signs():
    signs = {0: Sign.GEM, 2: Sign.ICE, 3: Sign.ICE, 4: Sign.ICE, 5: Sign.WATER}
    board = ShownBoard(Level(6, 1, 1), bytes([CLOSED]) * 6, 0, 1, signs=signs)
    assert row_of_the_cursor(board) == (
        "Row 1: closed, gem; closed; closed, frozen 3 times; closed, under water"
    )


@pytest.mark.parametrize(
    ("rule", "perk"),
    [
        *((boss, "trail") for boss in BOSSES),
        *((None, p) for p in ("scan", "chain-reaction", "spotter")),
    ],
)
def test_the_board_on_show_is_the_runs_whatever_has_changed_it(rig, rule, perk):
    def is_over(run):
        assert rig.scene.shown_board().view == run.stage.board.view
        return run.stage.is_cleared

    arcade = begin(rig, 4 if rule else 5, rule, [perk])
    with rig.unseen():
        play(rig, arcade, is_over, seconds=1.5 if rule else 0.2)


def test_breaking_the_ice_shows_nothing_of_the_cell_under_it(rig):
    arcade = begin(rig, 4, "glacier")
    mine, safe = closed_mines(arcade)[0], next_safe(arcade)
    closed = [pixels(rig, rig.scene.grid().rect(cell)) for cell in (mine, safe)]
    arcade.run = arcade.run.staged(marked=frozenset({mine, safe}))
    for cell, as_it_was in zip((mine, safe), closed, strict=True):
        arcade.session.open(cell)
        rig.wait(1, rate=10)
        assert pixels(rig, rig.scene.grid().rect(cell)) == as_it_was


@pytest.mark.parametrize("flashes", [True, False])
def test_the_rim_flashes_only_if_the_settings_allow_it(rig, flashes):
    rig.player.controller.configure(shake_and_flash=flashes)
    arcade = begin(rig, 2)
    window = rig.scene.grid().window
    rim, at_rest = (window.centerx, window.top - 3, 1, 1), rig.picture()
    arcade.run = arcade.run._replace(deadline_ms=arcade.run.ms + 9050)
    rig.wait(0.1)
    assert (rig.pixels(rim) != pygame.image.tobytes(at_rest.subsurface(rim), "RGB")) == flashes


def test_a_listener_is_told_where_an_attack_has_landed_and_what_a_perk_has_flagged(rig):
    arcade = begin(rig, 4, "glacier", ["spotter"])
    while not arcade.run.stage.marked:
        rig.wait(0.5, rate=2)
    frozen = place_text(arcade.run.stage.plan.level, min(arcade.run.stage.marked))
    assert f"Freezes cells: {frozen}" in said(rig)
    jump(arcade, 5, perks=["spotter"])
    flags = arcade.run.stage.board.flags
    play(rig, arcade, lambda run: run.stage.board.flags > flags)
    assert "Spotter: Flagged: row" in said(rig)


def test_a_listener_is_warned_of_the_last_clicks_and_told_of_one_too_many(rig):
    rig.player.controller.configure(arcade_run="relaxed")
    arcade = begin(rig, 2, "few-clicks")
    assert "clicks left" in said(rig)
    heard = []
    for clicks in (9, 2, 0):
        arcade.run = arcade.run.staged(gauge=clicks)
        arcade.session.open(next_safe(arcade))
        heard.append(said(rig))
    assert "clicks left" not in heard[0] and "1 click left" in heard[1]
    assert "The combo ends" in heard[2]


def test_a_lesson_is_said_with_its_move_and_does_not_cut_off_the_news(rig):
    arcade = begin(rig, 4, "glacier")
    arcade.run = arcade.run.staged(due=arcade.run.age + 100)
    arcade.session.open(next_safe(arcade))
    rig.wait(0.3)
    at_first = set(rig.scene.spoken().before)
    rig.wait(3, rate=10)
    assert "Freezes cells" in at_first and set(rig.scene.spoken().before) < at_first


def test_a_guess_that_costs_a_gem_is_named_as_a_guess():
    run = run_at(5, "treasure")
    level, gems = run.stage.plan.level, run.stage.marked
    beside = {cell for gem in gems for cell in level.within(gem, 1)} - run.stage.layout.mines
    step = next(s for cell in sorted(beside) if (s := opened(run, cell)).earned.was_a_guess)
    assert step.after.stage.marked < gems
    assert news_of(step, None).line == "That was a guess"


def test_what_a_perk_does_leaves_the_news_on_show(rig):
    arcade = begin(rig, 5, perks=["spotter"])
    arcade.session.open(closed_mines(arcade)[0])
    flags = arcade.run.stage.board.flags
    play(rig, arcade, lambda run: run.stage.board.flags > flags, seconds=0.05)
    assert rig.scene._news.line == "You hit a mine"
