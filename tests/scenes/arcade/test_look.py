"""What Arcade's effects may and may not do to the picture."""

from itertools import pairwise

import pytest

from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.tuning import LAST_STAGE
from sweeper.control.input.board_input import CursorLook
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.settings.themes import HIGH_CONTRAST
from tests.support.arcade import closed_mines, enter, keep_scores, next_safe, reach
from tests.support.checkers.colours import contrast
from tests.support.checkers.numbers import hidden_numbers
from tests.support.rig import Rig

STAGES = range(1, LAST_STAGE + 1)


def test_no_effect_hides_a_number(home):
    with Rig(home, (800, 560)) as rig:
        keep_scores(rig.player.store, 3000)
        arcade, frames = enter(rig), 0
        with rig.unseen():
            reach(rig, arcade, 3)
        rig.scene.board_input.cursor_look = CursorLook.HIDDEN
        for move in range(10):
            view = arcade.run.stage.board.view
            arcade.session.open(closed_mines(arcade)[0] if move in (2, 6) else next_safe(arcade))
            for _ in range(8 * rig.scene.takes_moves):
                rig.wait(0, rate=12)
                assert hidden_numbers(rig, view) == []
                frames += rig.scene.effects.busy
        assert frames > 20


def test_the_last_seconds_flash_once_a_second(rig):
    arcade = enter(rig)
    arcade.session.flag(closed_mines(arcade)[0])
    rig.wait(83, rate=1)
    rim, reds = rig.scene.grid().window.move(-3, 0).midleft, []
    for _ in range(5 * 20):
        rig.wait(0, rate=20)
        reds.append(rig.app.canvas.surface.get_at(rim).r)
    assert sum(later > earlier + 50 for earlier, later in pairwise(reds)) == 5


def test_with_reduced_motion_a_move_changes_the_picture_once(home):
    with Rig(home, reduced_motion=True, arcade_run="relaxed") as rig:
        arcade = enter(rig)
        reach(rig, arcade, 2)
        for cell in (next_safe(arcade), closed_mines(arcade)[0]):
            before = rig.pixels()
            rig.click(cell)
            rig.wait(0)
            after = rig.pixels()
            rig.wait(1, rate=20)
            assert before != after == rig.pixels()


def test_the_colours_change_with_acts_and_bosses_but_not_for_high_contrast():
    assert len({arcade_theme("light", stage).face for stage in STAGES}) == 3
    assert len({arcade_theme("light", 4, boss).face for boss in (None, *BOSSES.values())}) == 4
    assert {arcade_theme("high-contrast", stage) for stage in STAGES} == {HIGH_CONTRAST}


@pytest.mark.parametrize(
    ("stage", "boss"),
    [*((n, None) for n in range(1, 24, 4)), *((4, boss) for boss in BOSSES.values())],
)
def test_every_act_and_boss_can_be_read(stage, boss):
    theme = arcade_theme("dark", stage, boss)
    pairs = [(number, theme.open) for number in theme.numbers]
    pairs += [
        (ink, theme.panel) for ink in (theme.muted, theme.accent, theme.warning, theme.praise)
    ]
    pairs += [(theme.on_accent, theme.accent), (theme.ink, theme.face)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert contrast(theme.face, theme.open) >= 2
