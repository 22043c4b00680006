"""The second half of a double click or tap reaches nothing that the first has brought up."""

import pytest
from pygame import Vector2

from scripts import gallery
from sweeper.control.controller import Controller
from sweeper.control.input.clicks import Button
from sweeper.control.training import Phase
from sweeper.draw.layout import DEFAULT_WINDOW, SMALL_WINDOW
from sweeper.game.modes import Mode
from sweeper.scenes.scene import Scene
from sweeper.settings.commands import Command
from sweeper.settings.file import SettingsFile
from sweeper.terminal.pane import Pane
from tests.support.builders import evf
from tests.support.player import TWO_MINES, ManualClock, begin, closed_safe, record_of, win
from tests.support.rig import Rig

# Each device with how far its second half lands from the first.
HALVES = {"mouse": (Rig.click, Vector2(3, 4)), "finger": (Rig.tap, Vector2(12, 16))}
# The gallery's own ways to these are slower.
SCREENS = gallery.SCREENS | {
    "learn": lambda rig: rig.keys("f3"),
    "patterns": lambda rig: choose_in_learn(rig, "practice"),
    "rush": lambda rig: choose_in_learn(rig, "rush"),
    "replay": gallery.then(gallery.SCREENS["lost-small"], "v"),
    "export": gallery.then(gallery.SCREENS["lost-small"], "v", "ctrl+s"),
    "arcade-over": lambda rig: gallery.arcade_over(rig, stage=2),
    "arcade-review": lambda rig: (gallery.arcade_over(rig, stage=2), rig.scene.run(Command.REPLAY)),
    "arcade-wheels": lambda rig: (SCREENS["arcade-over"](rig), rig.click(rig.control("initials"))),
    "pace-game": lambda rig: (SCREENS["replay"](rig), rig.wait(1), rig.keys("ctrl+p")),
    "imported": lambda rig: gallery.imported(rig, bad_files=2, games=1),
    "mistakes": lambda rig: (gallery.learn(rig, losses=2), choose_in_learn(rig, "mistakes")),
    "filter": gallery.then(gallery.SCREENS["statistics-1"], "ctrl+f"),
}
ON_THE_BOARD = ("ready", "playing", "won", "lost-small", "paused", "look", "why", "competition")
ON_THE_BOARD += ("unlucky",)
ABOVE_IT = (
    *("question", "menu", "figures", "actions", "settings", "settings-controls", "keys"),
    *("one-action", "listen", "name", "custom", "learn", "lesson", "lesson-wrong", "patterns"),
    *("mistakes", "rush", "replay", "export", "position", "files", "imported", "statistics-1"),
    *("filter", "delete", "calendar", "arcade-ready", "arcade-over", "arcade-review"),
    *("own-names", "statistics-levels", "delete-listed", "pace-none", "pace-game", "arcade-wheels"),
    *("picker", "arcade-doors", "duel-set-up", "duel-ready", "duel-won"),
)


def choose_in_learn(rig, name):
    rig.keys(*["f3"] * (rig.scene_name != "Learn"))
    rig.scene.focus = name
    rig.keys("return")


def finish_loading(rig):
    """A puzzle is made in slices of real time, so on a busy machine it takes more frames."""
    while rig.scene_name == "TrainingScreen" and rig.scene.training.phase is Phase.LOADING:
        rig.app.turn()


def show(rig, screen):
    rig.player.rng.seed(11)
    with rig.unseen():
        SCREENS[screen](rig)
        rig.settle()
        rig.wait(1, rate=2)
        finish_loading(rig)


def what_must_not_happen_twice(rig):
    """A stepper may step twice, but no screen, game, move or key comes or goes."""
    board, keys = rig.played_board.board_session.game, rig.player.settings.keys
    folder = getattr(rig.scene, "folder", None)
    return list(rig.app.scenes), rig.app.running, board, len(board.record.moves), keys, folder


@pytest.mark.sweep(6)
@pytest.mark.parametrize("device", HALVES)
@pytest.mark.parametrize(
    ("screen", "size"),
    [(each, SMALL_WINDOW) for each in (*ON_THE_BOARD, *ABOVE_IT)]
    + [(each, DEFAULT_WINDOW) for each in ON_THE_BOARD],
)
def test_every_control(tmp_path, monkeypatch, screen, size, device):
    def fresh_rig(name):
        monkeypatch.setenv("SWEEPER_HOME", str(home := tmp_path / str(name)))
        return Rig(home, size)

    with fresh_rig("survey") as rig:
        show(rig, screen)
        targets, paused = rig.scene.all_targets(), rig.player.session.paused
        indices = [index for index, each in enumerate(targets) if paused or not each.is_passive]
    assert len(indices) >= 2
    press, slip = HALVES[device]
    for index in indices:
        with fresh_rig(index) as rig, rig.unseen():
            show(rig, screen)
            target, scene = rig.scene.all_targets()[index], rig.scene
            place = Vector2(target.rect.center if target.name != "outside" else (9, 9))
            press(rig, tuple(place))
            rig.wait(0.3, rate=10)
            rig.player.store.wait()
            finish_loading(rig)
            rig.wait(0)
            after_the_first = what_must_not_happen_twice(rig)
            # On the same screen, a slip could reach a neighbour that was there all along.
            press(rig, tuple(place if rig.scene is scene else place + slip))
            assert what_must_not_happen_twice(rig) == after_the_first, target


def test_that_takes_in_every_kind_of_screen(tmp_path):
    def family(kind):
        ours = [each for each in kind.__subclasses__() if each.__module__.startswith("sweeper.")]
        return {kind}.union(*map(family, ours))

    seen = set()
    for screen in ("ready", *ABOVE_IT, "arcade-scores", "medals"):
        with Rig(tmp_path / screen, SMALL_WINDOW) as rig:
            show(rig, screen)
            seen.update(type(rig.scene).__mro__)
    own_controls = ("targets", "controls", "rows")
    assert {k for k in family(Scene) - seen if any(map(vars(k).get, own_controls))} == set()


@pytest.mark.parametrize("device", HALVES)
def test_a_folder_opens_and_the_file_that_comes_under_the_pointer_is_left_alone(rig, home, device):
    (folder := home / "exports" / "games").mkdir(parents=True)
    (folder / "theirs.evf").write_bytes(evf(4))
    rig.player.controller.run(Command.IMPORT)
    rig.wait(1)
    place = rig.row("games/").center
    for _ in range(2):
        HALVES[device][0](rig, place)
        rig.wait(0.15)
    assert (rig.scene_name, rig.scene.folder) == ("FilePicker", folder)


@pytest.mark.parametrize("device", HALVES)
def test_the_result_of_a_rush_shows(rig, device):
    show(rig, "rush")
    training = rig.scene.training
    while training.rush.lives:
        rig.wait(0.6)
        if training.phase is Phase.ASKING:
            game = training.board_session.game
            training.board_session.flag(closed_safe(game.record, game.board)[-1])
        else:
            training.go_on()
    for _ in range(2):
        HALVES[device][0](rig, rig.button(Command.NEW))
        rig.wait(0.2)
    assert (rig.scene.training, training.phase) == (training, Phase.OVER)


def test_a_slow_frame_does_not_use_up_the_double_click(rig, monkeypatch):
    def stall(*_):
        rig.player.now.seconds += 2

    rig.lay(*TWO_MINES)
    rig.player.open(6)
    rig.keys("p")
    with monkeypatch.context() as patch:
        patch.setattr(rig.app.sounds, "follow", stall)
        rig.down(0)
        rig.up(0)
    rig.click(0)
    assert len(rig.player.record.moves) == 1


@pytest.mark.parametrize("device", HALVES)
def test_quick_presses_on_what_was_there_all_count(rig, device):
    rig.lay("*..*.", ".....", "*...*", ".....", "....*")
    edge = rig.app.game_screen.grid().rect(1).move(0, 1)
    for x in (edge.right - 2, edge.right + 2):
        HALVES[device][0](rig, (x, edge.top))
    assert [move.cell for move in rig.player.record.moves] == [1, 2]


@pytest.mark.parametrize("device", HALVES)
@pytest.mark.parametrize(("mode", "moves"), [(Mode.CLASSIC, 1), (Mode.COMPETITION, 2)])
def test_only_a_racer_chords_the_number_that_the_first_half_has_opened(rig, device, mode, moves):
    (record := record_of(*TWO_MINES)).mode = mode
    rig.player.begin(record)
    for _ in range(2):
        HALVES[device][0](rig, 6)
        rig.wait(0.12)
    assert len(record.moves) == moves


def test_quick_clicking_gets_through_once_the_double_click_is_over(rig):
    begin(rig.player)
    rig.keys("p")
    for _ in range(6):
        rig.click(0, 3)
        rig.wait(0.15)
    assert len(rig.player.record.moves) > 1


@pytest.mark.parametrize("key", ["", "N", "D", "F1", "P"])
def test_every_control_of_the_terminal(tmp_path, key):
    def pane_of(home):
        controller = Controller(
            SettingsFile(home / "settings.toml"), None, ManualClock().clock, seed=3
        )
        pane = Pane(controller, lambda: None, colour=False)
        for each in ("Enter", key):
            pane.press(each, "")
        return pane

    sheet, everywhere = pane_of(tmp_path).sheet(), [(x, y) for y in range(24) for x in range(80)]
    targets = {place: sheet.target_at(*place) for place in everywhere}
    controls = {(target and target.label, place[1]): place for place, target in targets.items()}
    assert len(controls) > 25
    for index, ((label, _), place) in enumerate(controls.items()):
        pane, states = pane_of(tmp_path / str(index)), []
        place = place if label else (40, place[1])
        for _ in range(2 if label or key else 0):
            pane.point(*place, Button.LEFT, down=True)
            pane.point(*place, Button.LEFT)
            session = pane.session
            states.append((session.game, len(session.game.record.moves), session.pause_causes))
        assert states[:1] == states[1:], label


# A click on 40 opens most of it. 0 is a mine beside a number, and 80 is safe but walled in.
BOARD = ("*........", *["........."] * 6, ".......**", ".......*.")


def test_a_double_click_on_a_button_acts_on_one_screen_only(home):
    with Rig(home, (560, 420)) as rig:
        rig.click(place := rig.button(Command.MENU))
        rig.wait(0.15)
        rig.click(place)
        assert rig.scene_name == "MainMenu"


def test_no_place_that_is_clicked_twice_ends_the_program(home):
    with Rig(home, (560, 420), reduced_motion=True) as rig:
        for place in ((x, y) for x in range(10, 560, 30) for y in (20, 345, 370, 408)):
            for finish in (win, lambda _: None):
                rig.app.close_overlays()
                rig.lay(*BOARD)
                rig.player.open(40)
                finish(rig.player)
                for _ in range(2):
                    rig.wait(1, rate=1)
                    rig.click(place)
                assert rig.app.running, place
