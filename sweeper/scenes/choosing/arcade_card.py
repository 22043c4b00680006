"""Arcade's card in the menu, on Arcade's own landscape."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import FRect, Rect, Surface

from sweeper.arcade.run import Run
from sweeper.arcade.tuning import LIVES
from sweeper.base.translation import gettext
from sweeper.control.arcade.saver import read_runs
from sweeper.control.controller import Controller
from sweeper.draw import art
from sweeper.draw.arcade.colours import HEART, arcade_theme
from sweeper.draw.canvas import CARD_RADIUS, LABEL, Canvas, around, filled, heavy, rounded
from sweeper.draw.world.landscape import HORIZON, paint
from sweeper.scenes.controls import Control
from sweeper.settings.commands import Command
from sweeper.settings.themes import Theme
from sweeper.words.arcade import lives_text, stage_text
from sweeper.words.numbers import count_text
from sweeper.words.sentences import labelled, series

_COLOURS_OF_STAGE = 5  # its act is violet and pink, like Arcade's button in the toolbar
_EDGE = 2


class ArcadeCard:
    def __init__(self, controller: Controller, arrives: Callable[[str, Canvas], bool]) -> None:
        """`arrives` says whether a costly piece of the card is to be drawn yet."""
        self._controller, self._arrives, self._best = controller, arrives, 0
        self._waiting: Run | None = None
        if store := controller.saver.store:
            scores, waiting = read_runs(store)
            self._best = max(
                (s.points for s in scores.table(controller.settings.relaxes)), default=0
            )
            self._waiting = waiting[-1].run if waiting else None

    def control(self, rect: FRect) -> Control:
        lives = [lives_text(self._waiting.lives)] if self._waiting else []
        label = series([gettext("Arcade"), self._state(), *lives])
        run = partial(self._controller.run, Command.ARCADE)
        return Control(Command.ARCADE, label, rect, run, self._draw, CARD_RADIUS)

    def _state(self) -> str:
        if run := self._waiting:
            return labelled(gettext("Your run waits"), stage_text(run.stage.number))
        if self._best:
            return labelled(gettext("High score"), count_text(self._best))
        return gettext("A run for a high score")

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        theme = arcade_theme(self._controller.settings.theme, _COLOURS_OF_STAGE)
        place, is_large = canvas.device(rect), rect.h >= 175 and rect.w >= 320
        view = place.inflate(-2 * canvas.px(_EDGE), -2 * canvas.px(_EDGE))
        canvas.box(rect, theme.accent, CARD_RADIUS)
        for strip, at in _scenery(view.size, canvas.scale, theme):
            canvas.surface.blit(strip, at.move(view.topleft))
        if is_large and self._arrives("Arcade's face", canvas):
            _draw_face(canvas, rect)
        room = rect.inflate(-48, -32) if is_large else rect.inflate(-28, -14)
        is_low = rect.h < 60
        size = 17 if is_low else min(room.h * 0.5, room.w / 7, 54)
        title_y = room.y + min(room.h * (0.22 if is_low else 0.3), size * 0.6)
        canvas.text(gettext("Arcade").upper(), heavy(size), theme.text, (room.x, title_y))
        state_at = room.x, room.bottom - (4 if is_low else 11)
        style = heavy(21 if is_large else 13 if is_low else 15)
        canvas.text(self._state(), style, theme.praise, state_at, room=room.w)
        if is_large:
            pitch = gettext("Pick your doors. Beat three bosses.")
            for index, line in enumerate(canvas.wrapped(pitch, LABEL, room.w * 0.66)):
                canvas.text(line, LABEL, theme.text, (room.x, title_y + size * 0.8 + 19 * index))
        lives = self._waiting.lives if self._waiting else LIVES
        for life in range(LIVES):
            side, colour = 18 if is_low else 28, HEART if life < lives else theme.edge
            heart = art.sprite("heart", canvas.px(side), colour)
            canvas.image(heart, (room.right - 12 - (side - 2) * (LIVES - 1 - life), title_y))


def _draw_face(canvas: Canvas, rect: FRect) -> None:
    """It stands on the horizon, where the sun would."""
    side = canvas.px(min(rect.w * 0.3, rect.h * 0.42))
    centre = rect.x + rect.w * 0.79, rect.y + rect.h * HORIZON
    for name in ("face", "mouth-grin", "eyes-shades"):
        canvas.image(art.sprite(name, side), centre)


@lru_cache(maxsize=1)
def _scenery(size: tuple[int, int], scale: float, theme: Theme) -> list[tuple[Surface, Rect]]:
    """The landscape in three strips. Only the two with round corners need be transparent."""
    view, radius = filled(size, theme.window), round((CARD_RADIUS - _EDGE) * scale)
    if theme.landscape:
        paint(view, scale, theme.landscape)
    whole = view.get_rect()
    middle = whole.inflate(0, -2 * min(radius, whole.h // 2))
    strips = [(view.subsurface(middle), middle)]
    for end in around(whole, middle):
        strip = filled(end.size, "#ffffff", alpha=0)
        rounded(strip, whole.move(0, -end.y), "#ffffff", radius)
        strip.blit(view, (0, 0), end, pygame.BLEND_RGB_MULT)
        strips.append((strip, end))
    return strips
