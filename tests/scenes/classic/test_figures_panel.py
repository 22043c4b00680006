"""The figures beside the board: in play, after a game, and live in a replay."""

import pytest
from hypothesis import given

from sweeper.draw.canvas import Canvas
from sweeper.game.measures import Timeline
from sweeper.game.replay import Replay
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.words.numbers import NO_VALUE
from tests.support.player import begin, lose, pass_time
from tests.support.rig import Rig, assert_no_stale_pixels
from tests.support.strategies import games


@pytest.fixture
def rig(home):
    with Rig(home, always_figures=True) as rig:
        yield rig


def panel_of(rig):
    return rig.scene.view.area(rig.app.canvas).panel


def written(rig):
    """The texts that a fresh picture has on the panel."""

    def noting(canvas, text, style, colour, at, *arguments, **options):
        if panel_of(rig).collidepoint(at):
            texts.append(text)

    texts = []
    rig.app.game_screen.chrome.__init__()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "text", noting)
        rig.app.draw()
    rig.app.game_screen.chrome.__init__()
    return texts


def shown(rig):
    texts = written(rig)[:26]
    return {name: v for name, v in zip(texts[::2], texts[1::2], strict=True) if v != NO_VALUE}


def play(rig):
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    for move, cell in ((rig.player.open, 24), (rig.player.flag, 0), (rig.player.flag, 24)):
        pass_time(rig.player, 1)
        move(cell)


def test_play_shows_only_the_clicks_and_its_end_shows_all(rig):
    play(rig)
    assert written(rig)[:6] == ["Left clicks", "1", "Right clicks", "2", "Chords", "0"]
    assert NO_VALUE not in written(rig)
    rig.player.open(2)
    assert shown(rig).items() >= {
        *{"3BV": "1/2", "3BV/s": "0.50", "IOE": "0.25", "Estimated time": "4.000 s"}.items(),
        *{"ZiNi": "2", "Correctness": "0.50", "Throughput": "0.50"}.items(),
    }


def test_a_figure_under_the_pointer_is_explained_and_a_click_explains_them_all(rig):
    lose(rig.player)
    rig.move(place := panel_of(rig).move(30, 40).topleft)
    assert_no_stale_pixels(rig)
    assert "fewest clicks that clear this board" in " ".join(written(rig))
    rig.click(place)
    assert rig.scene_name == "FiguresScreen"


def test_a_replay_has_the_figures_of_the_moment_on_show(rig):
    play(rig)
    pass_time(rig.player, 1)
    rig.player.open(1)
    rig.keys("v", "home")
    seen = []
    for _ in range(4):
        rig.scene.playhead.seek(len(seen) * 1000 + 1)
        seen.append([shown(rig)[name] for name in ("3BV", "Right clicks", "3BV/s")])
    assert seen[1:] == [["1/2", "1", "1.00"], ["1/2", "2", "0.50"], ["2", "2", "0.67"]]
    rig.keys("ctrl+g")
    assert panel_of(rig) is None


@pytest.mark.parametrize("keys", [("ctrl+g",), ("b", "return", "escape")])
def test_what_is_switched_in_a_review_leaves_the_games_board_alone(home, keys):
    with Rig(home / "plain", difficulty=EXPERT) as rig:
        lose(rig.player)
        before = rig.app.game_screen.grid()
        rig.keys("v", *keys, "+")
        assert panel_of(rig)
        rig.app.close_overlays()
        assert (rig.app.game_screen.grid(), rig.player.settings.always_figures) == (before, False)


@pytest.mark.parametrize("size", [(744, 420), (800, 576), (1000, 720), (1920, 1080)])
@pytest.mark.parametrize("level", [BEGINNER, INTERMEDIATE, EXPERT, Level(100, 60, 900)])
def test_the_panel_covers_nothing_and_the_board_keeps_its_place_at_the_end(rig, size, level):
    rig.resize(size)
    rig.player.choose(difficulty=level)
    begin(rig.player)
    before = rig.app.game_screen.grid().window
    lose(rig.player)
    rig.wait(2, rate=10)
    canvas, panel = rig.app.canvas, panel_of(rig)
    others = [each.rect for each in rig.scene.targets(canvas) if each.rect != panel]
    assert panel.collideobjectsall([rig.places.body, rig.places.right, *others]) == []
    assert (canvas.bounds.contains(panel), rig.app.game_screen.grid().window) == (True, before)


@given(games())
def test_a_timeline_ends_in_the_figures_of_its_game(record):
    replay = Replay.of(record, 5)
    assert Timeline(replay).at_the_end()[0] == replay.figures
