"""What the effects show, and that they never cost the player."""

from random import Random

import pygame
import pytest

from sweeper.control.input.board_input import CursorLook
from sweeper.draw.board.surface import tiles_for
from sweeper.fx.deal import DEAL_SECONDS
from sweeper.game.modes import Mode
from sweeper.game.record import Record
from sweeper.levels import EXPERT
from sweeper.rules import CLOSED, MINE, State
from sweeper.scenes.classic.result_card import WAIT_SECONDS
from sweeper.settings.themes import THEMES
from tests.scenes.classic.test_lucky import TOSS, TWO_TOSSES
from tests.support.checkers.numbers import hidden_numbers
from tests.support.player import BOARD, begin, closed_safe, lose, record_of, win
from tests.support.rig import Rig, assert_no_stale_pixels


def lay(rig, *rows, mode=Mode.CLASSIC):
    record = record_of(*rows)
    record.mode = mode
    rig.wait(1, rate=2)
    rig.player.begin(record)
    rig.app.input.cursor_look = CursorLook.HIDDEN
    rig.wait(0.4, rate=10)


def tile_of(rig, cell):
    return rig.pixels(rig.scene.grid().rect(cell))


def plain(rig, seen):
    grid = rig.scene.grid()
    return pygame.image.tobytes(tiles_for(rig.app.theme, grid.tile, grid.scale)[seen], "RGB")


def film(rig, seconds, rate=30):
    return [(rig.wait(0, rate), rig.picture())[1] for _ in range(round(seconds * rate))]


def stirred(frames, at_rest):
    """How many pixels differ from the picture at rest, in all frames together."""
    alike = (
        pygame.transform.threshold(None, frame, None, (8, 8, 8), None, 0, at_rest)
        for frame in frames
    )
    return sum(at_rest.width * at_rest.height - count for count in alike)


@pytest.mark.parametrize("theme", THEMES)
def test_the_clicked_cell_answers_at_once_and_can_be_read_within_50_ms(home, theme):
    with Rig(home, theme=theme) as rig:
        lay(rig, *BOARD)
        rig.player.open(1)
        rig.wait(0)
        assert tile_of(rig, 1) != plain(rig, CLOSED)
        rig.wait(2 / 60)
        assert not hidden_numbers(rig, rig.player.board.view)


def test_a_number_shows_only_when_the_wave_reaches_it(rig):
    lay(rig, *BOARD)
    rig.player.open(8)
    rig.wait(0.1)
    assert tile_of(rig, 69) == plain(rig, CLOSED) != plain(rig, rig.player.board.view[69])
    rig.wait(1, rate=10)
    assert tile_of(rig, 69) == plain(rig, rig.player.board.view[69])


@pytest.mark.parametrize("theme", THEMES)
def test_nothing_in_flight_hides_a_number_that_was_open(home, theme):
    with Rig(home, (800, 560), theme=theme, difficulty=EXPERT) as rig:
        player, rng = rig.player, Random(4)
        begin(player)
        rig.app.input.cursor_look = CursorLook.HIDDEN
        for move in range(16):
            rig.wait(0.8, rate=5)
            view, neighbours = player.board.view, player.board.level.neighbours
            cells = (
                player.record.mines if move % 3 == 0 else closed_safe(player.record, player.board)
            )
            beside = [
                cell for cell in cells if any(view[each] != CLOSED for each in neighbours[cell])
            ]
            (player.flag if move % 3 == 0 else player.open)(rng.choice(sorted(beside)))
            for _ in range(4):
                rig.wait(0, rate=22)
                assert hidden_numbers(rig, view) == []


def too_early_by_key(rig):
    rig.player.move_cursor(69)
    rig.keys("return", "return")  # the first only shows the cursor, if that is hidden


def held_until_it_shows(rig):
    rig.down(69)
    rig.wait(0.6)
    rig.up(69)


@pytest.mark.parametrize(
    "press",
    [lambda r: r.click(69), lambda r: r.click(69, 2), too_early_by_key, held_until_it_shows],
    ids=["click", "middle", "key", "held"],
)
def test_a_press_on_a_cell_that_the_wave_has_yet_to_reach_is_no_chord(rig, press):
    lay(rig, *BOARD)
    for wrong in (59, 60):  # they make a chord on cell 69 fatal
        rig.player.flag(wrong)
    rig.player.open(8)
    opened = rig.player.board
    assert set(opened.chord_targets(69)) & rig.player.record.mines
    press(rig)
    assert rig.player.board == opened and tile_of(rig, 69) != plain(rig, CLOSED)
    rig.wait(1, rate=10)
    rig.click(69)
    assert rig.player.board.state is State.LOST


def test_effects_weigh_as_much_as_their_moves(tmp_path):
    def weight(name, moves, seconds=0.8):
        with Rig(tmp_path / name, (700, 560), clock=False) as rig:
            lay(rig, "*.*......", ".........", "*.*......", *BOARD[3:])
            for move in moves:
                rig.wait(4, rate=2)
                move(rig.player)
            frames = film(rig, seconds, 15)
            rig.wait(4, rate=2)
            return stirred(frames, rig.picture())

    def won_before(player):
        win(player, 0)
        player.begin(record_of("*.*......", ".........", "*.*......", *BOARD[3:]))

    flags = [lambda player, cell=cell: player.flag(cell) for cell in (0, 2)]
    one = weight("one", [lambda player: player.open(1)])
    chord = weight("chord", [lambda p: p.open(1), *flags, lambda p: p.open(1)])
    great = weight("great", [lambda player: player.open(8)])
    assert 2 * one < chord < great / 3
    assert weight("best", [win], 3) > 1.15 * weight("win", [won_before, win], 3)


def test_two_blasts_are_not_alike(rig):
    films = []
    for _ in range(2):
        lay(rig, *BOARD)
        rig.player.open(0)
        rig.wait(0.2)
        films.append(rig.pixels(rig.scene.grid().window))
        rig.wait(2, rate=2)
    assert films[0] != films[1]


def test_the_mines_pop_nearest_first_and_the_last_by_1_3_seconds(rig):
    rig.player.begin(Record(EXPERT, frozenset(Random(1).sample(range(1, 480), 98)) | {0}))
    rig.player.open(0)
    view, began, shown_at = rig.player.board.view, rig.app.time, {}
    while rig.scene.effects.busy:
        rig.wait(0)
        for cell, seen in enumerate(rig.scene.effects.held_back(view, rig.app.time)):
            if seen == MINE:
                shown_at.setdefault(cell, rig.app.time - began)
    by_distance = sorted(shown_at, key=lambda cell: pygame.Vector2(EXPERT.xy(cell)).length())
    times = [shown_at[cell] for cell in by_distance]
    assert (len(times), times[0] >= 0.38, max(times) <= 1.32) == (98, True, True)
    assert times[::12] == sorted(times[::12])


@pytest.mark.parametrize("shakes", [True, False])
def test_a_blast_shakes_the_body_and_darkens_the_board_unless_that_is_switched_off(rig, shakes):
    rig.player.controller.configure(shake_and_flash=shakes)
    lay(rig, *BOARD)
    rig.player.open(79)
    rig.wait(0)
    assert (tile_of(rig, 4) == plain(rig, CLOSED)) != shakes
    moved = [0]
    for _ in range(8):
        rig.wait(0)
        frame, line = rig.picture(), round(rig.places.counter.centery)
        led = next(x for x in range(frame.width) if max(frame.get_at((x, line))[:3]) < 30)
        column = round(rig.places.counter.centerx)
        top = next(y for y in range(frame.height) if max(frame.get_at((column, y))[:3]) < 30)
        moved.append(pygame.Vector2(led, top).distance_to(rig.places.counter.topleft) // 1)
    assert (max(moved) >= 6) == shakes and (shakes or not any(moved))
    assert tile_of(rig, 79) != plain(rig, rig.player.board.view[79])  # the fire is there anyway


def test_a_race_has_its_numbers_at_once_and_holds_no_breath(rig):
    lay(rig, *BOARD, mode=Mode.COMPETITION)
    rig.player.open(8)
    rig.wait(0)
    assert tile_of(rig, 69) == plain(rig, rig.player.board.view[69])
    rig.player.open(79)
    rig.wait(0)
    assert any(rig.scene.shake(rig.app.canvas))


@pytest.mark.parametrize("ending", [win, lose])
def test_the_card_waits_for_the_climax_but_the_keys_and_buttons_do_not(rig, ending):
    new_game = rig.places.face.center
    for begin_anew in (lambda: rig.keys("n"), lambda: rig.click(new_game)):
        begin(rig.player)
        rig.wait(1, rate=10)
        ending(rig.player)
        rig.wait(WAIT_SECONDS - 0.3, rate=10)
        assert rig.scene.card is None
        begin_anew()
        rig.app.redraw()
        rig.app.input.cursor_look = CursorLook.HIDDEN
        rig.wait(DEAL_SECONDS + 0.05)
        assert rig.player.board.state is State.READY and not rig.scene.effects.busy
        assert {tile_of(rig, cell) for cell in range(81)} == {plain(rig, CLOSED)}


def test_a_new_board_is_dealt_in_and_takes_a_click_from_its_first_frame(rig):
    rig.keys("n")
    assert tile_of(rig, 80) != plain(rig, CLOSED)
    rig.click(80)
    assert rig.player.in_progress


def test_the_mine_that_went_off_stays_in_a_scorch_mark(rig):
    lay(rig, *BOARD)
    rig.player.open(0)
    rig.wait(3, rate=5)
    assert tile_of(rig, 1) != plain(rig, CLOSED) == tile_of(rig, 3)


def test_the_scorch_mark_leaves_the_numbers_beside_it_readable(rig):
    lay(rig, *BOARD)
    for cell in (40, 0):
        rig.player.open(cell)
        rig.wait(3, rate=5)
    assert hidden_numbers(rig, rig.player.board.view) == []


def test_a_forced_guess_gets_a_flourish_and_a_proved_cell_does_not(rig):
    def clovers():
        frames = film(rig, 0.4, 10)
        return max(
            pygame.mask.from_threshold(each, "#35c759", (4, 4, 4)).count() for each in frames
        )

    lay(rig, *TWO_TOSSES, mode=Mode.LUCKY)
    rig.player.open(6)
    assert clovers() == 0
    rig.player.open(TOSS)
    assert clovers() > 0


@pytest.mark.sweep(2)
@pytest.mark.parametrize("size", [(1000, 720), (390, 664), (844, 390)])
@pytest.mark.parametrize("zoom", [0, 4])
def test_no_frame_leaves_a_pixel_behind(home, size, zoom):
    with Rig(home, size, difficulty=EXPERT) as rig:
        rig.keys(*["+"] * zoom)
        for play in (begin, lose, lambda player: player.new_game(), win):
            play(rig.player)
            for _ in range(9):
                rig.wait(0.1, rate=20)
                assert_no_stale_pixels(rig)
