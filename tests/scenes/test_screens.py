"""Every screen shows what it should, and every command leads somewhere."""

import math
from collections import Counter

import pygame
import pytest
from pygame import Color

from scripts import gallery
from sweeper.control.events import HandedOver
from sweeper.draw import layout
from sweeper.draw.arcade.screen_layout import run_places
from sweeper.draw.board_layout import exercise_places
from sweeper.rules import State
from sweeper.scenes.parts.dialog import Dialog
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.settings.commands import Command, When
from sweeper.settings.themes import BLAST_RED
from sweeper.terminal.pane import Pane
from tests.support.checkers.colours import to_image
from tests.support.hands import HANDS
from tests.support.player import begin, closed_safe, lose
from tests.support.rig import Rig


def shades(picture, rect):
    image = to_image(picture.subsurface(rect))
    return Counter({colour: count for count, colour in image.getcolors(image.width * image.height)})


def has_text(picture, rect, grounds):
    """Smooth letters make many shades on a plain ground."""
    colours = shades(picture, rect)
    commonest = colours.most_common(1)[0][0]
    return any(math.dist(commonest, each[:3]) < 2 for each in grounds) and len(colours) > 20


@pytest.mark.sweep(15)
@pytest.mark.parametrize("screen", [*gallery.QUICK, "large"])
def test_every_screen_draws_its_parts_in_the_smallest_window(home, screen):
    with Rig(home, layout.SMALL_WINDOW, theme="dark", plain_backdrop=True) as rig:
        with rig.unseen():
            gallery.set_up(rig, screen)
        scene, canvas, picture = rig.scene, rig.app.canvas, rig.picture()
        theme = canvas.theme
        window = [Color(theme.window).lerp(theme.window_low, n / 100) for n in range(101)]
        panel = [Color(theme.panel), Color(theme.chosen), Color(theme.accent), Color(theme.frame)]
        if scene.shown_tips():
            assert has_text(picture, layout.key_tips_strip(canvas.bounds), window)
        if isinstance(scene, ListScreen):
            title = scene.panel(canvas).move(12, 12)
            assert has_text(picture, (title.topleft, (120, 32)), panel)
            assert scene.placed(canvas)
            for _, row, rect in scene.placed(canvas):
                assert has_text(picture, rect, panel), row.label
        elif isinstance(scene, Dialog):
            for target in scene.targets(canvas)[:-1]:
                assert has_text(picture, target.rect, panel)
        elif rig.scene_name == "Statistics":
            assert has_text(picture, (16, 48, 528, 48), panel)
            assert has_text(picture, scene.places.games, panel)
        elif isinstance(scene, FocusScreen) or rig.scene_name == "LevelPicker":
            for control in scene.controls(canvas):
                assert len(shades(picture, control.rect)) > 5, control.name
        elif rig.scene_name == "TrainingScreen":
            card = exercise_places(canvas.bounds, scene.grid()).card
            assert has_text(picture, card.inflate(-8, -60), panel)
            assert not card.colliderect(scene.grid().window) and not scene.grid().scrolls
        elif rig.scene_name == "ReplayPaceScreen":
            assert has_text(picture, (24, 100, 500, 40), panel)
        elif rig.scene_name == "RunScreen":
            where = run_places(canvas.bounds, bool(scene.arcade.run.stage.plan.boss))
            for rect in (where.timer, where.score, where.combo, where.banner, where.toolbar):
                assert len(shades(picture, rect)) > 5
            assert where.room.contains(scene.grid().window) and not scene.grid().scrolls
        else:
            assert has_text(picture, (16, 328, 528, 28), window + panel)
            board = picture.subsurface(scene.view.grid().window)
            light = "white" if theme.skin else theme.light  # of the closed tiles
            if screen == "unlucky":  # whose only closed tile is scorched by the blast
                light = BLAST_RED
            assert pygame.mask.from_threshold(board, light, (1, 1, 1)).count() > 100


@pytest.mark.parametrize("command", [each for each in Command if each.when is When.ELSEWHERE])
def test_every_command_of_another_screen_changes_its_picture(rig, command):
    screens = dict.fromkeys((Command.FILTER, Command.CHART), "statistics-1")
    screens |= dict.fromkeys((Command.RELAXED, Command.MUSIC), "arcade-ready")
    with rig.unseen():
        gallery.set_up(rig, screens.get(command, "replay"))
    if command not in screens:
        rig.keys("p")
    rig.settle()
    before = rig.pixels()
    rig.scene.run(command)
    rig.app.turn()
    rig.app.draw()
    assert rig.pixels() != before


@pytest.mark.parametrize("command", [each for each in Command if each.when is not When.ELSEWHERE])
def test_every_command_changes_something_in_the_window(home, heard, command):
    def state():
        window = rig.pixels(), rig.app.running, rig.app.display.fullscreen
        return window, rig.player.settings, len(heard)

    with Rig(home, reduced_motion=True, speech=command.when is When.SPEAKING) as rig:
        if command is Command.COPY:
            rig.keys("ctrl+d")
        begin(rig.player)
        rig.player.move_cursor(min(rig.player.record.mines - {*range(9), *range(0, 81, 9)}))
        rig.keys("=")
        rig.keys("z")  # shows the cursor
        if command is Command.PRACTISE:
            rig.keys("i")
        elif command in (Command.REPLAY, Command.BACK_UP) or not rig.player.controller.applies(
            command
        ):
            lose(rig.player)
        while rig.player.session.busy:
            rig.wait(0)
        rig.app.draw()
        before = state()
        rig.player.controller.run(command)
        rig.wait(0)
        rig.app.draw()
        assert state() != before


@pytest.mark.parametrize("command", [each for each in Command if not each.window_only])
def test_the_terminal_takes_every_command_that_is_handed_to_it(player, command):
    left = []
    pane, events = Pane(player.controller, lambda: left.append(True), False), player.events()
    before = pane.sheet().runs()
    player.controller.run(command)
    assert HandedOver(command) not in events or left or pane.sheet().runs() != before
    assert "only in the window" not in player.controller.passing_line


@pytest.mark.sweep(2)
@pytest.mark.parametrize("size", [(560, 420), (1000, 720)])
@pytest.mark.parametrize("make_hand", HANDS)
def test_one_hand_wins_and_reaches_every_screen(home, make_hand, size):
    def visit(way_in, *rows, tab=None):
        hand.menu(way_in)
        if tab:
            hand.tab(tab)
        for label in rows:
            reached.add(rig.scene_name)
            hand.row(label)
        reached.add(rig.scene_name)
        rig.player.store.wait()  # a backup's dialog grows when it is done, which moves its button
        rig.wait(0)
        for _ in rig.app.scenes[1:]:
            hand.back()
        assert rig.scene_name == "GameScreen"

    with Rig(home, size) as rig:
        hand, player, reached = make_hand(rig), rig.player, set()
        hand.open(40)
        hand.flag(min(player.record.mines))
        while player.in_progress:
            assert player.board.mines_left == 9
            hand.open(closed_safe(player.record, player.board)[0])
        assert (player.board.state, player.best.won) == (State.WON, 1)
        rig.wait(2, rate=10)  # the card comes, and the menu's button moves
        for way_in in (Command.STATISTICS, Command.HELP, "custom"):
            visit(way_in)
        visit(Command.SETTINGS, "Change keys and buttons…", "Flag", tab="Controls")
        for command in (Command.FIGURES, Command.REPLAY, Command.FILE, Command.BACK_UP):
            visit(Command.ACTIONS, command.label)
    assert reached >= {
        *("Statistics", "Learn", "Custom", "SettingsScreen", "Keys", "OneAction"),
        *("Actions", "FiguresScreen", "ReviewScreen", "FilePicker"),
    }
