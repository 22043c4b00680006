"""The settings screen, and what each setting does."""

import wave

import pygame
import pytest
from PIL import ImageChops

from scripts.sounds import FOLDER, synthesise
from sweeper.draw.layout import MIN_WINDOW
from sweeper.draw.tiles import Tiles
from sweeper.fx.sound import sound_of
from sweeper.play.events import MoveMade
from sweeper.rules import CLOSED, FLAG, ZERO, Action, State
from sweeper.settings.commands import Command
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import OPTIONS, Group, Settings
from sweeper.settings.themes import THEMES
from tests.support.colours import contrast, to_image
from tests.support.hands import Keys, Pad
from tests.support.player import TWO_MINES, begin, lose, record_of, win
from tests.support.rig import Rig, words


@pytest.mark.parametrize("theme", [THEMES[name] for name in OPTIONS["theme"].choices])
def test_numbers_and_text_have_a_contrast_of_4_5(theme):
    pairs = [(number, theme.open) for number in theme.numbers] + [(theme.tab_text, theme.frame)]
    for ground in (theme.window, theme.panel, theme.chosen):
        pairs += [(theme.text, ground), (theme.muted, ground), (theme.warning, ground)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("size", [17, 44])
@pytest.mark.parametrize("theme", THEMES.values())
def test_cells_differ_in_greyscale(rig, theme, size):
    tiles, pictures = Tiles(theme, size, 1), []
    for seen in (CLOSED, ZERO, FLAG):
        under_cursor = tiles[seen].copy()
        under_cursor.blit(tiles.outline(theme.cursor), (-1, -1))
        pictures += [tiles[seen], under_cursor]
    greys = [to_image(each).convert("L") for each in pictures]
    for index, one in enumerate(greys):
        for other in greys[:index]:
            clearly_different = sum(ImageChops.difference(one, other).histogram()[26:])
            assert clearly_different >= size * size * 0.08


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_each_device_alone_changes_every_setting(rig, home, device):
    if device == "mouse":
        rig.click(rig.button(Command.MENU))
        rig.click(rig.control(Command.SETTINGS))
        rig.wait(0.2)
    elif device == "pad":
        rig.pad("start")
        rig.scene.focus = Command.SETTINGS
        rig.pad("a")
    else:
        rig.keys("ctrl+,")
    for key, option in OPTIONS.items():
        if not option.group or option.most_letters:  # a text has a screen of its own
            continue
        if device != "mouse":
            hand = (Pad if device == "pad" else Keys)(rig)
            hand.tab(option.group.value)
            hand.press(*["Down"] * [row.label for row in rig.scene.rows()].index(option.label))
        turn = "left" if getattr(Settings(), key) is True else "right"
        if device == "mouse":
            rect = rig.row(option.label)
            rig.click((rect.right - 20, rect.centery))
        elif device == "pad":
            rig.pad(f"dpad_{turn}")
        else:
            rig.keys(turn)
        assert getattr(rig.player.settings, key) != getattr(Settings(), key)
        if key == "interface_size":  # the clicks here are placed for the usual size
            rig.player.controller.configure(interface_size=100)
    assert SettingsFile(home / "settings.toml").values == rig.player.settings


@pytest.mark.parametrize("play", [begin, win, lose])
def test_with_reduced_motion_the_first_frame_is_the_last(rig, play):
    rig.player.controller.configure(reduced_motion=True)
    play(rig.player)
    rig.wait(0.05)
    board = rig.app.game_screen.grid().window.inflate(10, 10)
    first = rig.pixels(board)
    rig.wait(3)
    assert rig.pixels(board) == first


@pytest.mark.parametrize("play", [begin, win, lose])
def test_effects_take_the_same_time_at_any_frame_rate(tmp_path, play):
    seconds = []
    for rate in (30, 60, 144):
        with Rig(tmp_path / str(rate), (560, 420)) as rig:
            play(rig.player)
            rig.app.turn()
            frames = 0
            while rig.app.game_screen.effects.busy:
                rig.wait(0, rate)
                frames += 1
            seconds.append(frames / rate)
    assert min(seconds) > 0.25
    assert max(seconds) - min(seconds) <= 1 / 30


def test_question_marks_cycle_and_count_as_closed(rig):
    rig.player.controller.configure(question_marks=True)
    rig.lay(*TWO_MINES)
    seen = []
    for _ in range(5):
        rig.click(2, 3)
        seen.append((rig.player.board.rows[0][2], rig.player.board.mines_left))
    assert seen == [("F", 1), ("?", 2), ("#", 2), ("F", 1), ("?", 2)]
    rig.click(12)
    assert rig.player.board.state is State.WON


def test_a_left_click_need_not_chord(rig):
    rig.player.controller.configure(click_chords=False)
    rig.lay(*TWO_MINES)
    rig.click(6)
    rig.click(0, 3)
    rig.click(6)
    assert rig.player.in_progress
    rig.click(6, 2)
    assert rig.player.board.state is State.WON


def test_the_wasd_preset_moves_the_picker_to_tab(rig):
    rig.player.controller.configure(key_preset="wasd")
    rig.wait(0)
    rig.keys("w", "d", "d", "s", "s", "a")
    assert (rig.player.cursor, rig.scene_name) == (50, "GameScreen")
    assert (words(rig)["move"], words(rig)["level"]) == ("WASD", "Tab")


@pytest.mark.parametrize("preset", OPTIONS["key_preset"].choices)
def test_no_default_is_bound_twice(preset):
    for table in Settings(key_preset=preset).bindings():
        names = [name for each in table.values() for name in each]
        assert len(names) == len(set(names))


def choose(rig, *labels):
    for label in labels:
        rig.wait(0.5)
        rig.click(rig.row(label).center)


def test_rebinding_shows_conflicts_feeds_the_line_of_keys_and_resets(rig):
    rig.keys("ctrl+,")
    choose(rig, "Change keys", "Flag", "Add a key")
    rig.keys("n")
    assert "New game" in rig.scene.text
    rig.keys("return")
    choose(rig, "Add a pad button")
    rig.pad("y", "b")  # in use, and declined
    rig.keys("escape", "escape", "escape", "n")
    assert rig.player.record.moves == [(Action.FLAG, 40, 0)]
    assert (words(rig)["flag"], words(rig)["new"]) == ("N", "F2")
    assert rig.app.bindings.pad[Command.NEW] == ("Y",)
    rig.keys("ctrl+,")
    choose(rig, "Change keys", "Reset all")
    rig.keys("return")
    assert rig.app.bindings == Settings().bindings()


def test_the_menu_cannot_lose_its_last_button(rig):
    rig.keys("ctrl+,")
    choose(rig, "Change keys", "Flag", "Add a pad button")
    rig.pad("start", "a")
    assert rig.app.bindings.pad[Command.MENU] == ("Start",)
    choose(rig, "Add a pad button")
    rig.wait(6.1)
    assert rig.scene_name == "OneAction"


def test_each_move_has_its_sound(player):
    def sounds():
        return [sound_of(event.change) for event in events if isinstance(event, MoveMade)]

    events = player.events()
    player.begin(record_of("*....", ".....", ".....", "...**", "...*."))
    for move, cell in [
        (player.open, 1),
        (player.flag, 0),
        (player.open, 20),
        (player.open, 24),
    ]:
        move(cell)
    heard = sounds()
    player.begin(record_of("*.*.*", ".....", "*.*.*", ".....", "*.*.*"))
    for move, cell in [(player.open, 1), (player.flag, 0), (player.flag, 2), (player.open, 1)]:
        move(cell)
    player.open(4)
    heard += sounds()[-2:]
    assert heard == ["open", "flag", "flood", "win", "chord", "blast"]
    for name, samples in synthesise().items():
        with wave.open(str(FOLDER / f"{name}.wav")) as file:
            assert file.getnframes() == len(samples) <= 1.2 * file.getframerate()
        assert abs(samples[0]) + abs(samples[-1]) < 100


def test_m_turns_sound_on_and_off(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    rig.keys("f")
    assert not pygame.mixer.get_init()
    rig.keys("m")
    rig.keys("return", "left", "return")
    assert pygame.mixer.get_busy()
    rig.keys("m")
    assert not pygame.mixer.get_init()


def test_the_volume_setting_sets_how_loud_a_move_is(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    heard = []
    for volume in (100, 50):
        rig.player.controller.configure(sound=True, volume=volume)
        rig.wait(0)
        pygame.mixer.stop()
        rig.keys("f")
        heard.append(pygame.mixer.Channel(0).get_sound().get_volume())
    pygame.mixer.quit()
    assert heard == [1, 0.25]


def test_overlays_answer_to_enter_whatever_it_is_bound_to(rig):
    rig.player.controller.configure(keys={Command.UP: ("Enter",)})
    rig.wait(0)
    rig.keys("ctrl+,", "down", "down", "return")
    assert rig.player.settings.theme == "dark"
    rig.row("Set of keys")
    rig.keys("right", "return")
    assert rig.app.bindings == Settings(key_preset="wasd").bindings()


def test_no_group_of_settings_has_to_be_scrolled_and_the_shoulders_turn_to_each(home):
    with Rig(home, MIN_WINDOW) as rig:
        rig.keys("ctrl+,")
        shown = set()
        for _ in Group:
            rows = [row.label for _, row, _ in rig.scene.placed(rig.app.canvas)]
            assert len(rows) == len(rig.scene.rows())
            shown.update(rows)
            rig.pad("rightshoulder")
    assert shown > {option.label for option in OPTIONS.values() if option.label}
