"""What a newcomer with one button meets first."""

from scripts import gallery
from sweeper.draw.transport import transport
from sweeper.game.modes import Mode
from sweeper.play.result import result
from sweeper.settings.commands import Command
from tests.support.player import begin, lose, settle, win
from tests.support.rig import words


def test_the_first_tips_are_for_the_mouse_once_it_is_over_the_board(rig):
    assert words(rig)["open"] == "Enter"
    rig.move(3)
    assert words(rig)["open"] == "Click"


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


def test_a_hint_that_proves_a_mine_says_to_flag_it(rig):
    rig.lay("*....", ".....", ".....", "...**", "...*.")
    rig.player.open(2)
    rig.keys("i", "i")
    settle(rig.player)
    assert rig.player.session.coach.hint_steps.note.line.endswith(("Flag it.", "Flag them."))


def test_a_replay_has_buttons_for_its_actions_and_to_go_back(rig):
    lose(rig.player)
    rig.keys("v")
    rig.wait(0.5)
    buttons = transport(rig.app.canvas.bounds)
    rig.click(buttons.more.center)
    assert "Export…" in [row.label for row in rig.scene.rows()]
    rig.keys("escape")
    rig.wait(0.5)
    rig.click(buttons.close.center)
    assert rig.scene_name == "GameScreen"


def test_only_a_result_in_competition_has_the_speed_figures_by_default(rig):
    for competition in (False, True):
        rig.player.choose(mode=Mode.COMPETITION if competition else Mode.CLASSIC)
        begin(rig.player)
        win(rig.player)
        assert ("3BV/s" in dict(result(rig.player.controller).facts)) is competition
