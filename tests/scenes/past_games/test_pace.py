"""The screen of a level's pace, and the pace of one game in Review."""

import pygame
import pytest

from scripts import gallery
from sweeper.base.job import finish
from sweeper.control.marks import Mark
from sweeper.control.training import Phase
from sweeper.draw import transport
from sweeper.draw.pace import kind_colour
from sweeper.game.zini import zini
from sweeper.learn.courses import DRILL_SECONDS
from sweeper.levels import BEGINNER, COMPETITION_BEGINNER, EXPERT
from sweeper.pace.clicks import NEAR, ClickKind, Habit, judge_clicks
from sweeper.rules import CLOSED
from sweeper.settings.commands import Command
from sweeper.solver.proofs import Pattern
from sweeper.store import names
from tests.support.hands import HANDS, Keys, Pad
from tests.support.paces import THREE_HABITS, simulated, store_wins
from tests.support.rig import Rig


def wait_for(rig, condition):
    with rig.unseen():
        while not condition():
            rig.wait(0)


def judged(rig):
    wait_for(rig, lambda: not rig.scene.busy)


def watch(rig, replay):
    rig.app.screens.watch(lambda: replay)
    wait_for(rig, lambda: rig.scene_name == "ReviewScreen" and rig.scene.pace.done)


def shows(rig, colour, rect):
    picture = rig.picture().subsurface(rig.app.canvas.device(rect))
    return pygame.mask.from_threshold(picture, colour, (2, 2, 2)).count() > 0


@pytest.mark.sweep(1)
@pytest.mark.parametrize("hand", HANDS)
def test_each_hand_finds_the_advice_watches_an_example_and_starts_a_drill(rig, hand):
    hand = hand(rig)
    store_wins(rig.player, 10, THREE_HABITS)
    hand.menu(Command.STATISTICS)
    if isinstance(hand, Keys):
        hand.press("start" if isinstance(hand, Pad) else "ctrl+p")
    else:
        targets = rig.scene.targets(rig.app.canvas)
        hand.press(next(each.rect.center for each in targets if each.name is Command.PACE))
    judged(rig)
    hand.control("level")
    hand.row("Expert")
    judged(rig)
    hand.control(Habit.IDLE_CHORDS)
    assert len(rig.scene.rows()) == 3
    hand.row(rig.scene.rows()[0].label)
    wait_for(rig, lambda: rig.scene_name == "ReviewScreen" and not rig.scene.playing)
    playhead = rig.scene.playhead
    clicks = zip(playhead.replay.record.moves, finish(judge_clicks(playhead.replay)), strict=True)
    assert [click.habit for move, click in clicks if move.ms == playhead.ms] == [Habit.IDLE_CHORDS]
    assert rig.scene.status().line.startswith("Chords that do nothing: ")
    hand.back()
    hand.back()
    hand.control(Pattern.ONE_TWO)
    assert len(rig.scene.rows()) == 3
    hand.back()
    hand.control(("drill", Pattern.ONE_TWO))
    assert rig.scene.training.course.pattern is Pattern.ONE_TWO


def test_an_example_of_leaving_stops_with_a_tick_on_the_cell_left_behind(rig):
    gallery.set_up(rig, "pace")
    (hand := Keys(rig)).control(Habit.LEAVING)
    hand.row(rig.scene.rows()[0].label)
    wait_for(rig, lambda: rig.scene_name == "ReviewScreen" and not rig.scene.busy)
    playhead, tick = rig.scene.playhead, Mark.SAFE.colour(rig.app.canvas.theme)
    level, last = playhead.board.level, playhead.moves[playhead.made - 2].cell
    closed = [cell for cell in level.within(last, NEAR) if playhead.board.view[cell] == CLOSED]
    ticked = {cell for cell in closed if shows(rig, tick, rig.scene.grid().rect(cell))}
    assert ticked and not ticked & playhead.replay.record.mines
    rig.keys("right")
    assert not rig.scene.shown_board().marks


def test_a_timed_drill_ends_after_its_minute(rig):
    gallery.set_up(rig, "pace")
    rig.click(rig.control(("drill", Pattern.ONE_TWO)))
    training = rig.scene.training
    wait_for(rig, lambda: training.phase is Phase.READY)
    rig.wait(1, rate=2)
    rig.keys("return")
    wait_for(rig, lambda: training.phase is not Phase.LOADING)
    rig.wait(DRILL_SECONDS - 2, rate=1)
    assert training.phase is not Phase.OVER
    rig.wait(4, rate=1)
    assert training.phase is Phase.OVER


def test_the_advice_is_spoken(home, heard):
    with Rig(home, speech=True, difficulty=EXPERT) as rig:
        store_wins(rig.player, 10, THREE_HABITS)
        rig.keys("ctrl+p")
        judged(rig)
        rig.wait(0.1)
        assert "10 wins of the last 30 days" in heard[-1]
        assert "Jumps" in heard[-1]
        said = len(heard)
        for _ in range(3):
            rig.keys("down")
        assert "Chords that do nothing" in " ".join(heard[said:])


def test_with_few_wins_it_says_so_and_offers_nothing(rig):
    gallery.set_up(rig, "pace-none")
    judged(rig)
    assert [each.name for each in rig.scene.controls(rig.app.canvas)] == ["level", "back"]
    assert "advice appears here" in str(rig.scene.spoken())


def test_review_colours_its_timeline_and_marks_the_waste_so_far(rig):
    watch(rig, replay := simulated(0, THREE_HABITS))
    theme, timeline = rig.app.canvas.theme, transport.transport(rig.app.canvas.bounds).timeline
    waste = kind_colour(theme, ClickKind.WASTE)
    cell = next(c.cell for c in finish(judge_clicks(replay)) if c.kind is ClickKind.WASTE)
    for share, is_marked in ((0, False), (0.95, True)):
        rig.scene.scrub(share)
        rig.app.draw()
        assert shows(rig, waste, rig.scene.grid().rect(cell)) is is_marked
    for kind in (ClickKind.PLAIN, ClickKind.JUMP, ClickKind.PATTERN):
        assert shows(rig, kind_colour(theme, kind), timeline)


def test_review_tells_how_a_game_stands_beside_the_best(rig):
    store_wins(rig.player, 1)
    best, slower = simulated(0, frozenset()), simulated(0, THREE_HABITS)
    watch(rig, slower)
    rig.keys("ctrl+p")
    seconds = (slower.figures.time_ms - best.figures.time_ms) / 1000
    assert f"{seconds:.1f} s slower" in str(rig.scene.spoken()).replace("\\xa0", " ")


def test_each_size_of_beginner_has_its_own_best_and_its_own_pace(rig):
    store_wins(rig.player, 2, name="Ada", level=COMPETITION_BEGINNER)
    rig.player.store.keep_entries([names.answer("Ada", True, 1)])
    rig.settle(1)
    for level, has_a_best in ((BEGINNER, False), (COMPETITION_BEGINNER, True)):
        watch(rig, simulated(5, frozenset(), level))
        assert bool(rig.scene.pace.result.best) is has_a_best
        rig.keys("escape")
    rig.keys("ctrl+p")
    judged(rig)
    assert rig.scene.study.report.recent is None
    (hand := Keys(rig)).control("level")
    hand.row("Beginner 8 × 8")
    judged(rig)
    assert rig.scene.study.report.recent.games == 2


def test_review_plays_the_clicks_of_zini_to_a_win(rig):
    watch(rig, replay := simulated(0, THREE_HABITS))
    rig.scene.run(Command.ZINI)
    wait_for(rig, lambda: rig.scene.playhead.replay.origin.player == "ZiNi")
    shown = rig.scene.playhead.replay
    assert (shown.won, shown.record.mines) == (True, replay.record.mines)
    assert len(shown.record.moves) == zini(replay.record.first_board())
    rig.keys("p")
    judged(rig)
    assert rig.scene.review.guesses == {} and "knows where the mines are" in str(rig.scene.spoken())


def test_the_screen_follows_the_history_while_it_is_open(rig):
    store_wins(rig.player, 10, THREE_HABITS, name="Ada")
    rig.app.screens.show_pace(EXPERT)
    judged(rig)
    assert not rig.scene.study.report.advice
    rig.player.store.keep_entries([names.answer("Ada", True, 1)])
    rig.settle(1)
    judged(rig)
    assert len(rig.scene.study.report.advice) == 3
