"""Learn, as a player meets it: lessons, one's own mistakes, practice and Puzzle rush."""

from datetime import date, timedelta

import pygame
import pytest

from scripts import gallery
from sweeper.base.job import finish
from sweeper.control.marks import Mark
from sweeper.control.training import Phase
from sweeper.draw import layout
from sweeper.draw.board_layout import exercise_places
from sweeper.draw.cards import note
from sweeper.learn.exercise import ExerciseGoal
from sweeper.learn.lessons import LESSONS
from sweeper.rules import CLOSED
from sweeper.settings.commands import Command
from sweeper.solver.proofs import Pattern, Reason
from tests.support.desktop import saved
from tests.support.hands import HANDS, Keys
from tests.support.history import past_games
from tests.support.player import begin, pass_time, settle, win
from tests.support.rig import Rig


def ready(rig):
    """Waits for the next exercise, and gives the training."""
    training = rig.scene.training
    rig.wait(0.35, rate=20)
    while training.phase is Phase.LOADING or (training.hint_steps and training.hint_steps.thinking):
        rig.wait(0)
    rig.wait(0.3, rate=10)
    return training


def said(rig):
    controls = dict.fromkeys(("open", "flag", "chord"), "")
    return " ".join(passage.text for passage in rig.scene.training.note(controls).passages)


def next_hint(rig):
    training = rig.scene.training
    return finish(training.exercise.hint(training.board_session.game.board, 0))


def solve(rig, hand):
    training = ready(rig)
    while training.phase is Phase.ASKING:
        hint, exercise = next_hint(rig), training.exercise
        by_chord = exercise.goal is ExerciseGoal.CLEAR_BY_CHORDS and not hint.is_mine
        (hand.flag if hint.is_mine else hand.open)(hint.numbers[0] if by_chord else hint.cell)
        if training.exercise is not exercise:
            return


def blunder(rig):
    ready(rig)
    hint = next_hint(rig)
    rig.click(hint.cell, 1 if hint.is_mine else 3)
    ready(rig)


def open_learn(rig, name):
    rig.keys("f3")
    while rig.scene.busy:
        rig.wait(0)
    Keys(rig).control(name)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("make_hand", HANDS)
def test_one_hand_finishes_every_lesson_and_the_game_in_progress_is_untouched(home, make_hand):
    with Rig(home, layout.SMALL_WINDOW, reduced_motion=True) as rig:
        hand, player = make_hand(rig), rig.player
        begin(player)
        hand.menu(Command.HELP)
        before = player.board, player.game.elapsed_ms, player.cursor, list(player.record.moves)
        hand.control("numbers")
        while ready(rig).phase is not Phase.OVER:
            solve(rig, hand)
            hand.go_on()
        hand.go_on()
        assert rig.scene_name == "Learn"
        assert (player.board, player.game.elapsed_ms, player.cursor, player.record.moves) == before
    with Rig(home) as rig:
        rig.keys("f3")
        assert all(map(rig.scene.progress.is_finished, LESSONS))
        assert (past_games(home), saved(home).board) == ([], before[0])
        assert not rig.player.session.is_practice


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lessons_words_fit_its_card_in_the_smallest_window(home, lesson):
    with Rig(home, layout.SMALL_WINDOW) as rig:
        open_learn(rig, lesson.name)
        for _ in lesson.boards:
            canvas, training = rig.app.canvas, ready(rig)
            card = exercise_places(canvas.bounds, rig.scene.grid()).card
            words = training.note(dict.fromkeys(("open", "flag", "chord"), "Right-click"))
            assert note.note_height(canvas, words, card.inflate(0, 999)) <= card.h - 60
            rig.keys("n")


def test_the_first_lesson_is_offered_until_the_first_win(home):
    for has_won in (False, False, True):
        with Rig(home) as rig:
            rig.click(rig.places.right.move(-20, 0).midright)
            assert rig.scene_name == ("GameScreen" if has_won else "TrainingScreen")
            if not has_won:
                assert ready(rig).course.lesson is LESSONS[0]
                rig.keys("escape", "escape")
                (win if rig.player.in_progress else begin)(rig.player)


def test_a_wrong_move_is_not_made_and_is_answered_with_its_reason(rig):
    open_learn(rig, "1-2-1")
    training = ready(rig)
    board = training.board_session.game.board
    for cell, button, reason in [
        (7, 1, "That cell is a mine. Here is why. The 1 needs one mine. It is somewhere in A."),
        (8, 3, "That cell is safe. Here is why."),
        (0, 1, "That would be a guess: its chance of a mine is 20%."),
    ]:
        rig.click(cell, button)
        ready(rig)
        assert reason in said(rig)
        assert training.board_session.game.board == board


def test_a_hints_card_leads_to_endless_practice_of_its_pattern(rig):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    rig.player.open(24)
    rig.keys("i")
    settle(rig.player)
    rig.wait(0)
    rig.click(rig.app.game_screen.hint_card(rig.app.canvas, rig.places).controls[0].rect.center)
    views = set()
    for _ in range(6):
        views.add(ready(rig).exercise.board.view)
        assert next_hint(rig).pattern is Pattern.ONE_TWO_ONE
        solve(rig, Keys(rig))
        rig.keys("return")  # a second Enter leaves the answer on show
        assert said(rig) == "Right."
        Keys(rig).go_on()
    assert (len(views) > 3, rig.scene.training.course.streak) == (True, 6)


def test_a_mistake_comes_back_at_growing_intervals_until_it_sticks(home):
    with Rig(home) as rig:
        for _ in range(2):
            rig.lay(".*.*.", ".....", ".....", ".....", ".....")
            rig.player.open(24)
            pass_time(rig.player, 1 + _)
            rig.player.open(1)
    days, views = [], set()
    for day in (0, 0, 1, 2, 3, 4, 5, 11, 12, 32, 33, 400):
        with Rig(home) as rig:
            rig.player.rng.seed(day)  # as a real start, each has chances of its own
            rig.player.now.set_today(date(2027, 3, 1) + timedelta(day))
            rig.settle(1)
            open_learn(rig, "mistakes")
            solving, lost = rig.scene.rows()
            assert (lost.label, lost.note) == ("The 1-2-1 pattern", "2 games lost")
            if solving.enabled:
                days.append(day)
                rig.keys("return")
                if day == 1:
                    blunder(rig)
                while ready(rig).phase is not Phase.OVER:
                    views.add(rig.scene.training.exercise.board.view)
                    solve(rig, Keys(rig))
                    rig.keys("n")
    assert days == [0, 1, 2, 5, 12, 33]
    assert len(views) > 1


def start_rush(rig):
    assert ready(rig).phase is Phase.READY
    rig.keys("n")


def test_a_rush_waits_while_its_rules_are_read_and_shows_no_puzzle_meanwhile(rig):
    open_learn(rig, "rush")
    training, grid = ready(rig), rig.scene.grid()
    rig.wait(30, rate=1)
    assert (training.rush.ms_left, "three lives" in said(rig)) == (180_000, True)
    tiles = {rig.pixels(grid.rect(cell)) for cell in range(grid.level.area)}
    assert (len(tiles), rig.scene.spoken().board) == (1, None)
    rig.keys("return")
    rig.wait(2, rate=1)
    assert (training.phase, training.rush.lives) == (Phase.ASKING, 3)
    assert training.rush.ms_left < 179_000


@pytest.mark.parametrize("go_back", [lambda rig: rig.keys("escape"), lambda rig: rig.pad("start")])
@pytest.mark.parametrize("ask", [lambda rig: rig.keys("i"), lambda rig: rig.click(7)])
def test_going_back_closes_a_hint_or_proof_before_the_lesson(rig, ask, go_back):
    open_learn(rig, "1-2-1")
    ready(rig)
    task = said(rig)
    ask(rig)
    assert ready(rig).hint_steps
    go_back(rig)
    assert (rig.scene_name, said(rig)) == ("TrainingScreen", task)
    go_back(rig)
    assert rig.scene_name == "Learn"


def test_a_wrong_moves_cell_stays_marked_and_the_card_leads_through_its_proof(rig):
    open_learn(rig, "flags")
    ready(rig)
    rig.click(24, 3)
    walk, canvas = ready(rig).hint_steps, rig.app.canvas
    assert walk.hint.length > 1
    for _ in range(walk.hint.length - 1):
        assert walk.marks[24] is Mark.SAFE
        card = exercise_places(canvas.bounds, rig.scene.grid()).card
        (button,) = (each for each in rig.scene.targets(canvas) if card.contains(each.rect))
        rig.click(button.rect.center)
        rig.wait(0.6)
    assert walk.is_at_its_end


def test_a_lesson_with_a_skipped_board_is_not_finished(rig):
    open_learn(rig, "numbers")
    ready(rig)
    rig.keys("n")
    solve(rig, Keys(rig))
    assert "You skipped a board" in said(rig)
    for _ in LESSONS[1].boards:
        Keys(rig).go_on()
        solve(rig, Keys(rig))
    rig.keys("escape")
    assert [rig.scene.progress.is_finished(each) for each in LESSONS[:2]] == [False, True]


def test_a_rush_gets_harder_ends_with_its_lives_and_keeps_the_best_score(home):
    with Rig(home, reduced_motion=True) as rig:
        open_learn(rig, "rush")
        start_rush(rig)
        reasons = []
        for _ in range(25):
            ready(rig)
            reasons.append(next_hint(rig).reason)
            solve(rig, Keys(rig))
        assert (reasons[0], reasons[5]) == (Reason.ONE_NUMBER, Reason.TWO_NUMBERS)
        assert reasons[-1] > Reason.TWO_NUMBERS
        for lives in (2, 1, 0):
            blunder(rig)
            assert (rig.scene.training.rush.lives, "Here is why" in said(rig)) == (lives, True)
            rig.keys("return")
        ready(rig)
        assert said(rig) == "No lives are left. You solved 25 puzzles. That is your new best!"
        rig.keys("return")
        assert (ready(rig).rush.score, rig.scene.training.rush.earlier_best) == (0, 25)
    with Rig(home) as rig:
        rig.keys("f3")
        assert rig.scene.progress.best_rush() == 25


def test_a_rush_lasts_three_minutes_gives_no_hint_and_is_covered_while_away(rig):
    open_learn(rig, "rush")
    start_rush(rig)
    training, window = ready(rig), rig.scene.grid().window
    rig.keys("i")
    shown, left = rig.pixels(window), training.rush.ms_left
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(0)
    rig.wait(500, rate=1)
    assert (training.hint_steps, rig.pixels(window) != shown) == (None, True)
    assert left - training.rush.ms_left < 50
    rig.click(training.board_session.game.board.view.index(CLOSED))  # only uncovers it
    rig.wait(178, rate=1)
    assert (training.phase, training.rush.lives) == (Phase.ASKING, 3)
    rig.wait(2, rate=1)
    assert said(rig).startswith("Time is up. You solved 0 puzzles.")


def test_a_double_click_on_next_skips_no_board(rig):
    gallery.lesson("numbers", rig)
    rig.click(15)
    rig.wait(1)
    for _ in range(2):
        rig.click(rig.button(Command.NEW))
        rig.wait(0.15)
    course = rig.scene.training.course
    assert (course.lesson.name, course.board) == ("numbers", 2)


def test_a_lesson_names_the_button_that_flags_just_now(rig):
    gallery.lesson("flags", rig)
    rig.click(rig.button(Command.FLAG_MODE))
    assert "Flag both mines (Click)" in rig.scene.spoken().before[1]


@pytest.mark.parametrize("course", ["flags", "rush"])
def test_flag_mode_stays_on_from_board_to_board(rig, course):
    open_learn(rig, course)
    training = ready(rig)
    if training.phase is Phase.READY:
        rig.keys("n")
    first = ready(rig).exercise
    rig.click(rig.button(Command.FLAG_MODE))
    while training.phase is Phase.ASKING:
        hint = next_hint(rig)
        rig.click(hint.cell, 1 if hint.is_mine else 3)
    rig.keys("n")
    assert ready(rig).exercise is not first and training.board_session.flag_mode


def test_each_drill_has_a_picture_of_its_own(rig):
    rig.keys("f3")
    rig.scene.focus = "practice"
    rig.keys("return")
    pictures = [row.picture for row in rig.scene.rows()]
    assert len(set(pictures)) == len(pictures) == 11
