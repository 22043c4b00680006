"""The base of all Arcade's screens that have no board."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Rect

from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.status_line import StatusLine
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.arcade.scenery import draw_scenery
from sweeper.draw.board.surface import BoardSurface, tiles_for
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, ChromeCache
from sweeper.draw.keycaps import tips_part
from sweeper.draw.layout import Grid
from sweeper.levels import BEGINNER
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.settings.themes import Theme

_WIDEST_BUTTON = 220
_OFF_THE_WINDOW = Rect(-99, -99, 0, 0)  # the cache and the confetti need a board, so it lies here


class PanelScreen(FocusScreen):
    """Panels and controls in front of Arcade's landscape, drawn only where they change."""

    fills_window = True
    chrome: ChromeCache

    def __init__(self, host: Host, arcade: Arcade) -> None:
        super().__init__(host)
        self.arcade, self.chrome = arcade, ChromeCache(draw_scenery, in_turn=True)

    @property
    def theme(self) -> Theme:
        stage = self.arcade.run.stage
        return arcade_theme(self.session.settings.theme, stage.number, stage.plan.boss)

    @property
    def slide_offset(self) -> int:
        return 0

    def status(self) -> StatusLine:
        return StatusLine(gettext("Arcade"))

    def _draw_panels(self, canvas: Canvas, parts: dict[Hashable, CachedPart]) -> BoardSurface:
        """Draws the panels under the controls, and returns a surface for effects above them.

        A control whose name is among the parts is shown by that part.
        """
        controls = self.controls(canvas)
        for control in controls:
            look = control.label, control.look, self.focus, canvas.hovered(control.rect)
            draw = partial(self.draw_control, control)
            parts.setdefault(control.name, CachedPart(control.rect.inflate(8, 8), look, draw))
        tips = self.tips_beside(controls) if self.host.is_on_top(self) else []
        parts["tips"] = tips_part(canvas, tips)
        no_board = Grid(BEGINNER, 1, 0, 0, _OFF_THE_WINDOW, canvas.scale)
        last = self.chrome.draw(canvas, FRect(), no_board, parts)
        return BoardSurface(canvas.surface, no_board, tiles_for(canvas.theme, 1, 1), b"", last, [])

    def _buttons(self, row: FRect, buttons: dict[Command, ButtonLook]) -> list[Control]:
        rects = side_by_side(row, len(buttons), _WIDEST_BUTTON, 10)
        return [
            button_control(each, look, rect, partial(self.run, each))
            for rect, (each, look) in zip(rects, buttons.items(), strict=True)
        ]
