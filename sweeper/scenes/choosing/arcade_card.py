"""Arcade's card in the menu, in Arcade's own colours."""

from pygame import FRect

from sweeper.arcade.run import Run
from sweeper.arcade.tuning import LIVES
from sweeper.base.translation import gettext
from sweeper.control.arcade.saver import read_runs
from sweeper.control.controller import Controller
from sweeper.draw import art
from sweeper.draw.arcade.colours import HEART, arcade_theme
from sweeper.draw.arcade.lettering import heavy
from sweeper.draw.canvas import CAPTION, SMALL, Canvas
from sweeper.words.arcade import lives_text, stage_text
from sweeper.words.numbers import count_text
from sweeper.words.sentences import labelled, series

_COLOURS_OF_STAGE = 3


class ArcadeCard:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._best = controller, 0
        self._waiting: Run | None = None
        if store := controller.saver.store:
            scores, waiting = read_runs(store)
            self._best = max(
                (s.points for s in scores.table(controller.settings.relaxes)), default=0
            )
            self._waiting = waiting[-1].run if waiting else None

    def lines(self) -> tuple[str, str]:
        title = gettext("Arcade")
        if run := self._waiting:
            return title, labelled(gettext("Your run waits"), stage_text(run.stage.number))
        if self._best:
            return title, labelled(gettext("High score"), count_text(self._best))
        return title, gettext("A run for a high score")

    def label(self) -> str:
        lives = [lives_text(self._waiting.lives)] if self._waiting else []
        return series([*self.lines(), *lives])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        theme = arcade_theme(self._controller.settings.theme, _COLOURS_OF_STAGE)
        (title, state), is_roomy = self.lines(), rect.h >= 60
        canvas.box(rect, theme.window_low, 12, theme.accent, 2)
        size, left = 26 if is_roomy else 20, rect.x + 16
        canvas.text(title.upper(), heavy(size), theme.text, (left, rect.centery - 10 * is_roomy))
        if is_roomy:
            canvas.text(state, CAPTION, theme.praise, (left, rect.centery + 16), room=rect.w - 116)
            lives = self._waiting.lives if self._waiting else LIVES
            for life in range(LIVES):
                heart = art.sprite("heart", canvas.px(30), HEART if life < lives else theme.edge)
                canvas.image(heart, (rect.right - 85 + 28 * life, rect.centery))
        else:
            room = rect.w - 40 - canvas.width(title.upper(), heavy(size))
            canvas.text(
                state, SMALL, theme.praise, (rect.right - 14, rect.centery), "midright", room
            )
