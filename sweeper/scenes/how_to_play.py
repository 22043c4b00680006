"""One page that teaches the game."""

from pygame import FRect, Rect

from sweeper.base.translation import N_, gettext
from sweeper.draw.board import draw_board
from sweeper.draw.canvas import SMALL, STRONG, Canvas
from sweeper.draw.layout import Grid
from sweeper.draw.rows import Row
from sweeper.draw.widgets import PADDING
from sweeper.levels import Level
from sweeper.play.tips import Tip
from sweeper.scenes.menu import Menu
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command

_TILE, _SIDE = 24, 3
_BOARD = _TILE * _SIDE


class Example(Row):
    """A small board before and after a move on the marked cell."""

    height = 96

    def __init__(self, label: str, text: str, views: tuple[str, str], marked: int) -> None:
        super().__init__(label, None)
        self._text, self._views, self._marked = text, views, marked

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme, left, top = canvas.theme, rect.x + PADDING, rect.y + 10
        for index, view in enumerate(self._views):
            x, y, tile = canvas.px(left + index * (_BOARD + 28)), canvas.px(top), canvas.px(_TILE)
            window = Rect(x, y, tile * _SIDE, tile * _SIDE)
            grid = Grid(Level(_SIDE, _SIDE, 1), tile, x, y, window, canvas.scale)
            stage = draw_board(canvas, grid, view.replace(" ", "").encode())
            if not index:
                stage.outline(grid.rect(self._marked), theme.cursor)
        canvas.chevron((left + _BOARD + 14, top + _BOARD / 2), 0, theme.muted)
        left += 2 * _BOARD + 46
        canvas.text(self.label, STRONG, theme.text, (left, top + 5))
        for index, line in enumerate(canvas.wrapped(self._text, SMALL, rect.right - left - 4)):
            canvas.text(line, SMALL, theme.text, (left, top + 26 + index * 18))


class HowToPlay(Menu):
    """Three examples, which name the keys of the device in use."""

    heading = N_("How to play")
    width = 580

    def rows(self) -> list[Row]:
        def label(text: str, command: Command, click: str) -> str:
            device = self.host.input.device
            names = self.host.bindings.names(command, device)[:1]
            if device is Device.PAD:
                control = "".join(map(self.host.pad_style.label, names))
            elif device is Device.TOUCH:
                control = gettext("long press") if command is Command.FLAG else gettext("tap")
            elif names:
                control = gettext("{click} or {key}", click=click, key=names[0])
            else:
                control = click
            return text.format(control=control)

        chord = gettext("click") if self.session.settings.click_chords else gettext("middle click")
        return [
            Example(
                label(gettext("Open: {control}"), Command.OPEN, gettext("click")),
                gettext(
                    "Open every cell without a mine to win. The first is always safe. A number "
                    "counts the mines in the eight cells around it."
                ),
                ("### ### ###", "000 011 01#"),
                0,
            ),
            Example(
                label(gettext("Flag: {control}"), Command.FLAG, gettext("right click")),
                gettext(
                    "The 1 in the middle touches just one closed cell, so that cell is its mine. "
                    "Flag it, and it cannot be opened by mistake."
                ),
                ("000 011 01#", "000 011 01F"),
                8,
            ),
            Example(
                label(gettext("Open around: {control}"), Command.OPEN, chord),
                gettext(
                    "When a number has all its flags, this chord opens its other neighbours at "
                    "once. With a misplaced flag it sets off the mine."
                ),
                ("### #11 #1F", "100 111 01F"),
                4,
            ),
        ]

    def run(self, command: Command) -> None:
        self.close()

    def tips(self) -> list[Tip]:
        return [self.back_tip()]
