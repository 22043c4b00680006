"""Duel's card in the menu, in the colours of its two sides."""

from functools import partial

import pygame
from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.duel.saver import read_duels
from sweeper.draw.canvas import CARD_RADIUS, LABEL, Canvas, heavy
from sweeper.draw.duel.pictures import COLOURS, badge
from sweeper.draw.layout import cut
from sweeper.scenes.controls import Control
from sweeper.settings.commands import Command
from sweeper.words import duel as words
from sweeper.words.sentences import series


class DuelCard:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._last, self._results = read_duels(controller.saver.store)

    def control(self, rect: FRect) -> Control:
        label = series([gettext("Duel"), self._state()])
        run = partial(self._controller.run, Command.DUEL)
        return Control(Command.DUEL, label, rect, run, self._draw, CARD_RADIUS)

    def _state(self) -> str:
        last = self._last
        if last and last.is_at_stake:
            return words.score_text(last, last.duel.scores)
        if last and (record := words.record_text(self._results, last.rival)):
            return f"{words.rival_name(last.rival)} · {record}"
        return gettext("A friend, or the computer")

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        is_large, room = rect.h >= 110 and rect.w >= 320, rect.copy()
        size = min(rect.h * 0.46, rect.w * 0.11)
        right = cut(room, "right", size + 2 * CARD_RADIUS, 0)
        canvas.box(rect, COLOURS[0], CARD_RADIUS)
        canvas.box(right, COLOURS[1], CARD_RADIUS)
        seam = canvas.device(right.move(CARD_RADIUS, 0))
        slant = canvas.px(CARD_RADIUS + size * 0.5)
        corners = [(seam.x, seam.y), (seam.x, seam.bottom - 1), (seam.x - slant, seam.bottom - 1)]
        corners.append((seam.x - canvas.px(CARD_RADIUS), seam.y))
        pygame.draw.polygon(canvas.surface, COLOURS[1], corners)
        pygame.draw.aaline(canvas.surface, COLOURS[1], corners[2], corners[3])
        canvas.image(badge(1, canvas.px(size)), right.center)
        room.inflate_ip(-44 if is_large else -24, -28 if is_large else -6)
        title = cut(room, "top", min(room.h * 0.55, 50), 0)
        canvas.text(
            gettext("Duel").upper(), heavy(min(title.h * 0.9, rect.w / 8)), "#ffffff", title.midleft
        )
        if is_large:
            canvas.image(badge(0, canvas.px(size)), (right.x - size * 0.9, right.centery))
        lines = [gettext("Find the mines first.")] * is_large + [self._state()]
        for line in lines:
            row = cut(room, "top", 21 if is_large else room.h, 0)
            canvas.text(line, LABEL, "#ffffff", row.midleft, room=row.w - size * is_large)
