"""The Learn and Medals cards of the menu, which show how far the player has got."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.control.achievements import achievements_of
from sweeper.control.controller import Controller
from sweeper.draw.buttons import side_by_side
from sweeper.draw.canvas import CARD_RADIUS, SMALL, STRONG, TINY, Canvas
from sweeper.draw.layout import cut
from sweeper.draw.medals import medal_picture
from sweeper.draw.menu_card import draw_heading, inside
from sweeper.draw.miniatures import draw_miniature
from sweeper.draw.widgets import Line, draw_lines
from sweeper.learn.lessons import LESSONS
from sweeper.learn.progress import LESSON_PREFIX, Progress
from sweeper.medals.earning import nearest, standings
from sweeper.scenes.controls import Control
from sweeper.scenes.medals.screen import earned_text
from sweeper.settings.commands import Command
from sweeper.words.medals import medal_title, share_of_text
from sweeper.words.sentences import labelled, series

_MEDALS_SHOWN = 3


class LearnCard:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._to_do = controller, list(LESSONS)
        if store := controller.saver.store:
            with suppress(SweeperError):  # the status line reports a history that cannot be read
                entries = store.entries(LESSON_PREFIX)
                progress = Progress(entries, store.keep_entries, controller.clock)
                self._to_do = [each for each in LESSONS if not progress.is_finished(each)]

    def control(self, rect: FRect) -> Control:
        count = gettext("{count} of {all} finished", count=self._finished, all=len(LESSONS))
        ahead = [labelled(gettext("Up next"), gettext(each.title)) for each in self._to_do[:1]]
        label = series([gettext("Learn"), count, *ahead])
        run = partial(self._controller.run, Command.HELP)
        return Control(Command.HELP, label, rect, run, self._draw, CARD_RADIUS)

    @property
    def _finished(self) -> int:
        return len(LESSONS) - len(self._to_do)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        theme, room, lesson = canvas.theme, inside(rect), (self._to_do or LESSONS)[0]
        canvas.card(rect)
        draw_heading(canvas, room, gettext("Learn"), share_of_text(self._finished, len(LESSONS)))
        if self._controller.is_newcomer:
            canvas.box(FRect(rect.right - 10, rect.y + 1, 9, 9), theme.cursor, 4.5)
        if room.w < 150:
            draw_miniature(canvas, lesson.picture, room, 30)
            return
        draw_miniature(canvas, lesson.picture, cut(room, "left", room.w * 0.42), 30)
        lead = gettext("Up next") if self._to_do else gettext("Lessons")
        name = gettext(lesson.title) if self._to_do else gettext("All done")
        lines: list[Line] = [(lead, SMALL, theme.muted)]
        lines += [(line, STRONG, theme.text) for line in _wrapped_at_spaces(canvas, name, room.w)]
        draw_lines(canvas, lines, room)


class MedalsCard:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._every = controller, standings(achievements_of(controller))

    def control(self, rect: FRect) -> Control:
        standing = nearest(self._every)
        goal = gettext("Next: {medal}", medal=medal_title(standing.medal)) if standing else ""
        run = partial(self._controller.run, Command.MEDALS)
        label = series([earned_text(self._every), goal])
        return Control(Command.MEDALS, label, rect, run, self._draw, CARD_RADIUS)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        """Shows earned medals, and fills up with those that are nearest."""
        room, earned = inside(rect), [each for each in self._every if each.is_earned]
        count = share_of_text(len(earned), len(self._every))
        canvas.card(rect)
        if not draw_heading(canvas, room, gettext("Medals"), count):
            canvas.text(
                count, TINY, canvas.theme.muted, cut(room, "bottom", 14, 0).center, "center"
            )
        ahead = sorted((e for e in self._every if not e.is_earned), key=lambda e: -e.share)
        shown = [*earned[-_MEDALS_SHOWN:], *ahead][:_MEDALS_SHOWN]
        for each, place in zip(shown, side_by_side(room, _MEDALS_SHOWN, 70, 0), strict=True):
            size = canvas.px(min(place.size))
            canvas.image(medal_picture(each.medal, size, each.is_earned), place.center)


def _wrapped_at_spaces(canvas: Canvas, name: str, room: float) -> list[str]:
    """A single word shrinks to fit instead."""
    return canvas.wrapped(name, STRONG, room, 2) if " " in name else [name]
