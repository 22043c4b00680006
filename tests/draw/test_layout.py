"""The picture at every size: the body, fullscreen, the result card and the marks' colours."""

import math

import pytest
from pygame import Color, FRect

from sweeper.draw import bar, keycaps
from sweeper.draw.canvas import BODY, SMALL, Canvas
from sweeper.draw.marks import odds_ground
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.play.result import result
from sweeper.settings.commands import Command
from sweeper.settings.pad_styles import PadStyle
from sweeper.settings.themes import THEMES
from tests.support.colours import COLOUR_BLINDNESS, seen_with
from tests.support.player import TWO_MINES, begin, lose, pass_time, settle, win
from tests.support.rig import Rig

SIZES = [(560, 420), (700, 1000), (1000, 720), (1366, 700), (1920, 1080)]


@pytest.mark.parametrize(
    ("size", "tiles"), [((560, 420), [30, 17, 17]), ((1000, 720), [44, 34, 32])]
)
def test_chrome_gives_way_before_tiles_do(home, size, tiles):
    with Rig(home, size) as rig:
        for level, least in zip((BEGINNER, INTERMEDIATE, EXPERT), tiles, strict=True):
            rig.player.choose(difficulty=level)
            assert least <= rig.app.game_screen.grid().tile <= 44


@pytest.mark.parametrize("screen", [(1280, 800), (1920, 1080), (3840, 2160)])
def test_fullscreen_scales_the_whole_interface(rig, screen):
    rig.fill_screen(screen)
    assert rig.app.game_screen.grid().window.h >= 0.6 * screen[1]
    assert min(SMALL.size, BODY.size) * rig.app.canvas.scale >= 24 * screen[1] / 1080
    rig.click(80, 3)
    assert rig.player.record.moves[0].cell == 80


def test_the_interface_size_enlarges_as_far_as_the_window_allows(home):
    with Rig(home, (1920, 1080), interface_size=200) as rig:
        assert rig.app.game_screen.grid().tile > 70
        rig.resize((700, 525))
        assert rig.app.canvas.bounds.size == (560, 420)
        rig.keys("ctrl+,")
        assert "as large as fits" in rig.scene.footer()[0]


@pytest.mark.parametrize("level", [Level(5, 5, 3), BEGINNER, EXPERT, Level(90, 60, 900)])
@pytest.mark.parametrize("size", SIZES)
def test_the_card_never_covers_the_board(home, size, level):
    with Rig(home, size, difficulty=level, always_figures=True) as rig:
        lose(rig.player)
        settle(rig.player)
        rig.wait(1, rate=5)
        card = rig.app.game_screen.card.parts(rig.app.canvas, rig.places)["card"].rect
        assert rig.app.canvas.bounds.contains(card)
        assert not card.colliderect(FRect(rig.app.game_screen.grid().window))


def test_a_win_tells_its_margin_and_its_streak(player):
    cards = []
    for seconds in (12, 10.5, 11):
        player.begin()
        begin(player)
        pass_time(player, seconds)
        win(player, 0)
        cards.append(result(player.controller))
    assert [(card.headline, card.remark, card.facts[0][1]) for card in cards] == [
        ("New best", "Your first win on this level", "1"),
        ("New best", "1.50 s faster than before", "2"),
        ("Cleared", "0.50 s off your best", "3"),
    ]


def test_the_time_counts_up_and_the_card_can_be_used_meanwhile(rig):
    def shown():
        return rig.app.game_screen.card.parts(rig.app.canvas, rig.places)["time"].look

    win(rig.player, 1)
    rig.wait(0.1)
    early = shown()
    rig.wait(1)
    assert 0 < early < shown() == rig.player.game.elapsed_ms
    rig.player.begin()
    win(rig.player)
    rig.wait(0.25)
    rig.click(rig.app.game_screen.card.targets(rig.app.canvas, rig.places)[1].rect.center)
    assert rig.scene_name == "FiguresScreen"


def test_the_clock_shows_minutes_past_999_seconds(rig, monkeypatch):
    texts = []
    monkeypatch.setattr("sweeper.draw.bar.draw_led", lambda _, rect, text: texts.append(text))
    begin(rig.player)
    for seconds, text in [(999, "999"), (2, "16:41")]:
        rig.wait(seconds, rate=1)
        assert texts[-1] == text


@pytest.mark.parametrize(
    "opens", [lambda rig: rig.keys("f10"), lambda rig: rig.keys("f1"), lambda rig: win(rig.player)]
)
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_screens_and_cards_ease_in_unless_motion_is_reduced(home, opens, reduced_motion):
    with Rig(home, reduced_motion=reduced_motion) as rig:
        opens(rig)
        rig.wait(0.05)
        part = FRect(700, 100, 300, 500)  # clear of the face
        early = rig.pixels(part)
        rig.wait(3)
        assert (rig.pixels(part) == early) == reduced_motion


def test_numbers_can_be_read_in_the_first_frame_of_an_opening(rig):
    rig.lay(*TWO_MINES)
    rig.player.open(4)
    rig.wait(0)
    tile = rig.picture().subsurface(
        rig.app.game_screen.grid().rect(23)
    )  # the furthest from the click
    colour = Color(rig.app.canvas.theme.numbers[0])
    assert sum(tile.get_at((x, y)) == colour for x in range(44) for y in range(44)) > 40


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_safe_and_mine_differ_under_colour_blindness(theme, kind):
    safe, mine = (seen_with(kind, odds_ground(theme, chance)) for chance in (0, 100))
    assert math.dist(safe, mine) > 60


def test_cells_that_touch_no_number_show_their_odds_once(rig):
    rig.player.choose(difficulty=EXPERT)
    begin(rig.player)
    rig.wait(1)
    far = rig.app.game_screen.grid().rect(0)
    before = rig.pixels(far)
    rig.keys("o")
    settle(rig.player)
    rig.wait(1)
    assert rig.pixels(far) == before
    assert rig.scene.status().detail.startswith("Every other closed cell: 2")


def test_a_playstation_pad_gets_its_own_pictures(rig, monkeypatch):
    texts, draw_text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda *all, **named: (texts.append(all[1]), draw_text(*all, **named))
    )
    for style in (PadStyle.XBOX, PadStyle.PLAYSTATION):
        monkeypatch.setattr(type(rig.app.reader.pads), "style", style)
        texts.clear()
        keycaps._keycap.cache_clear()
        rig.pad("dpad_up")
        assert bool({"A", "X", "Y", "Start"} & set(texts)) == (style is PadStyle.XBOX)
    assert "Options" in texts


def test_the_toolbar_keeps_its_places(rig):
    before = rig.button(Command.HINT)
    for step in (begin, lambda player: player.choose(difficulty=EXPERT), begin):
        step(rig.player)
        assert rig.button(Command.HINT) == before
    rig.click(before)
    assert rig.player.session.is_practice


@pytest.mark.parametrize("size", [(560, 700), (560, 1120), (640, 1000)])
def test_the_level_picker_is_whole_in_a_tall_and_narrow_window(home, size):
    with Rig(home, size, difficulty=EXPERT) as rig:
        room = rig.places.left
        assert (room.contains(bar.folded_picker(room)), room.w >= 120) == (True, True)
