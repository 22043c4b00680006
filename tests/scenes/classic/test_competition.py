"""Competition mode, and the name that goes into exports."""

import json

import pygame
import pytest

from sweeper.control.result import result
from sweeper.formats import READERS, read_replay
from sweeper.formats.mouse_log import Code
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Record
from sweeper.levels import COMPETITION_BEGINNER, Level
from sweeper.rules import OFF_BOARD, State
from sweeper.settings.commands import Command
from tests.formats.test_real_replays import EXPECTED, FOLDER
from tests.support.desktop import sweeper
from tests.support.hands import HANDS
from tests.support.history import past_games
from tests.support.player import begin, lose, win
from tests.support.rig import Rig

BUTTONS = {Code.LC: 1, Code.LR: 1, Code.RC: 3, Code.RR: 3, Code.MC: 2, Code.MR: 2}


@pytest.fixture
def racer(home):
    with Rig(home, mode=Mode.COMPETITION) as rig:
        yield rig


def test_the_menu_leads_to_an_8_by_8_beginner_with_its_own_records(rig, home):
    rig.keys("f10")
    rig.click(rig.control(Mode.COMPETITION))
    rig.keys("escape")
    win(rig.player)
    assert list(rig.player.store.scores.bests) == [Kind(COMPETITION_BEGINNER, Mode.COMPETITION)]
    report = json.loads(sweeper(home, "status", "--json").stdout)
    assert (report["level"], report["width"], report["mode"]) == ("beginner", 8, "competition")
    assert report["records"]["beginner competition"]["won"] == 1
    rig.player.controller.run(Command.NO_GUESS)
    assert rig.player.record.kind.name == "beginner no-guess"


def test_the_first_click_is_safe_but_need_not_open_an_area(home):
    boards = sweeper(home, "deal", "--competition", "--count", 200, "--json").stdout.splitlines()
    nearest = {
        min(max(abs(x - board["start"][0]), abs(y - board["start"][1])) for x, y in board["mines"])
        for board in map(json.loads, boards)
    }
    assert min(nearest) == 1 < max(nearest)


def test_f2_and_the_face_restart_with_no_question(racer, home):
    for restart in (lambda: racer.keys("f2"), lambda: racer.click(racer.places.face.center)):
        begin(racer.player)
        restart()
        assert (racer.scene_name, racer.player.board.state) == ("GameScreen", State.READY)
    assert [(game.result, game.practice) for game in past_games(home)] == [("abandoned", False)] * 2


@pytest.mark.parametrize("is_on", [False, True])
def test_an_option_restarts_after_a_loss_but_never_after_a_win(racer, is_on):
    racer.player.controller.configure(auto_restart=is_on)
    lose(racer.player)
    racer.wait(0.6)
    assert racer.player.board.state is (State.READY if is_on else State.LOST)
    racer.keys("f2")
    win(racer.player)
    racer.wait(2)
    assert racer.player.board.state is State.WON


def test_a_moves_first_frame_is_its_last(racer):
    racer.player.begin(Record(COMPETITION_BEGINNER, frozenset(range(10)), mode=Mode.COMPETITION))
    for cell, button in [(10, 1), (0, 3), (63, 3), (63, 3)]:
        racer.click(cell, button)
        first = racer.pixels(racer.app.game_screen.grid().window)
        racer.wait(1)
        assert racer.pixels(racer.app.game_screen.grid().window) == first


def test_a_lost_race_is_plain_to_read_half_a_second_later(racer):
    lose(racer.player)
    racer.wait(0.5)
    early = racer.pixels(board := racer.app.game_screen.grid().window)
    racer.wait(2, rate=10)
    assert racer.pixels(board) == early


def test_a_won_race_never_shows_another_time_than_its_own(racer):
    win(racer.player, 1)
    racer.wait(0.4)
    pieces = racer.app.game_screen.card.pieces(racer.app.canvas, racer.places)
    assert pieces.parts["time"].look == racer.player.game.elapsed_ms


def test_review_shows_a_race_without_effects_as_it_was_played(racer):
    win(racer.player, 1)
    racer.keys("v")
    while racer.scene.playhead.board.opened < 20:
        racer.wait(0.05)
        assert not racer.scene.effects.busy


def test_its_beginner_is_the_one_that_pace_means_and_names(racer, home):
    win(racer.player, 1)
    racer.settle()
    racer.keys("ctrl+p")
    racer.keys("return")
    labels = [row.label for row in racer.scene.rows()]
    assert (labels[:2], racer.scene.selected) == (["Beginner", "Beginner 8 × 8"], 1)
    (home / "settings.toml").write_text("competition = true")
    assert sweeper(home, "pace", "--level", "beginner").stdout.startswith("Beginner 8 × 8")


def test_both_buttons_on_a_closed_cell_press_its_3_by_3(racer):
    racer.down(27)
    racer.down(27, 3)
    assert sorted(racer.app.game_screen.pressed_cells()) == [18, 19, 20, 26, 27, 28, 34, 35, 36]


def test_a_click_that_slides_on_a_board_that_scrolls_is_not_dropped(racer):
    racer.player.choose(difficulty=Level(100, 100, 2000))
    racer.down((500, 400))
    racer.move((540, 430))
    racer.up((540, 430))
    assert [move.cell for move in racer.player.record.moves] == [
        racer.app.game_screen.grid().cell_at((540, 430))
    ]


def test_a_click_that_just_misses_the_board_counts_and_one_far_from_it_does_not(racer):
    begin(racer.player)
    moves, far = racer.player.record.moves, (30, 400)
    made = len(moves)
    racer.click(far)
    racer.tap(far)
    assert moves[made:] == []
    racer.down(0)
    racer.up(far)
    racer.click(racer.scene.grid().window.move(-5, 0).midleft)
    assert [move.cell for move in moves[made:]] == [OFF_BOARD] * 2


def test_a_paused_game_sets_no_record_and_the_card_says_so(racer):
    begin(racer.player)
    racer.post(pygame.WINDOWFOCUSLOST)
    racer.wait(0)
    assert racer.player.session.paused
    racer.post(pygame.WINDOWFOCUSGAINED)
    racer.wait(0)
    win(racer.player)
    assert racer.player.best.won == 0
    assert result(racer.player.controller).remark == "It was paused, so it sets no record"


@pytest.mark.parametrize("make_hand", HANDS)
def test_any_hand_gives_a_name_and_an_export_has_it_with_level_time_and_3bv(racer, home, make_hand):
    hand = make_hand(racer)
    hand.menu(Command.SETTINGS)
    hand.tab("Speed play")
    hand.row("Your name, for exports")
    for name in ("a", "d", "x", "erase", "a", "done"):
        hand.control(name)
    racer.keys("escape", "escape")
    win(racer.player)
    racer.keys("v", "ctrl+s", "return")
    (path,) = (home / "exports").iterdir()
    replay = read_replay(path)
    assert (replay.origin.player, replay.origin.program.split()[0]) == ("Ada", "Sweeper")
    time, bbbv = replay.figures.time_ms / 1000, replay.figures.bbbv
    assert path.name.startswith(f"beginner-{time:.3f}s-3bv{bbbv}-")


def test_a_name_is_typed_with_its_capitals_in_any_script(racer, home):
    racer.keys("ctrl+,")
    racer.row("Your name")
    racer.keys("return")
    for letter in "Дa B":
        racer.post(pygame.KEYDOWN, key=ord(letter.lower()), scancode=4, unicode=letter, mod=0)
        racer.post(pygame.KEYUP, key=ord(letter.lower()), scancode=4, unicode=letter, mod=0)
    racer.keys("return")
    assert 'player_name = "Дa B"' in (home / "settings.toml").read_text("utf-8")


@pytest.mark.system
@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_replays_mouse_gives_the_same_counts_in_the_window(racer, name):
    path, player = FOLDER / name, racer.player
    log, replay = READERS[path.suffix.lower()](path.read_bytes()), read_replay(path)
    if min(log.level[:2]) < 5 or {code for code, *_ in log.events} - {
        *BUTTONS,
        Code.MV,
        Code.CC,
    }:
        pytest.skip("it has events that no mouse makes, or too small a board")
    player.controller.configure(click_chords=False, question_marks=log.question_marks)
    player.begin(Record(log.level, log.mines, mode=Mode.COMPETITION))
    racer.wait(0)
    grid, held = racer.app.game_screen.grid(), set()
    if grid.scrolls:
        pytest.skip("its board does not fit the window")
    with racer.unseen():
        for code, _, x, y in log.events:
            if code == Code.CC:
                code = Code.RC if 1 in held else Code.LC
            if code != Code.MV and not player.board.finished:
                column, row = x // log.cell_pixels, y // log.cell_pixels
                on_it = log.level.contains(column, row)
                place = (
                    racer.place(log.level.cell(column, row)) if on_it else (grid.x - 2, grid.y - 2)
                )
                is_down = code in (Code.LC, Code.RC, Code.MC)
                (held.add if is_down else held.discard)(BUTTONS[code])
                (racer.down if is_down else racer.up)(place, BUTTONS[code])
    assert player.game.figures()[1:] == replay.figures[1:]
