"""Learn: the lessons, and the ways to one's mistakes, to drills and to Puzzle rush."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.job import Job
from sweeper.base.translation import gettext
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import art
from sweeper.draw.buttons import in_rows
from sweeper.draw.canvas import CAPTION, SMALL, STRONG, TINY, TITLE, Canvas
from sweeper.draw.layout import cut
from sweeper.draw.miniatures import draw_miniature
from sweeper.draw.widgets import draw_lines
from sweeper.learn.courses import Lessons, PuzzleRush
from sweeper.learn.lessons import LESSONS, Lesson
from sweeper.learn.mistakes import games_to_search, search
from sweeper.learn.progress import Progress
from sweeper.scenes.controls import Control
from sweeper.scenes.learning.learn_menus import Mistakes, Patterns, train
from sweeper.scenes.parts.two_panel_screen import TwoPanelScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.store.store import Store
from sweeper.words.learning import best_score_text, due_text, lesson_title

_COLUMNS, _GAP = 3, 8


class _Card(NamedTuple):
    name: str
    run: Callable[[], object]
    title: str
    text: str
    state: str = ""


class Learn(TwoPanelScreen):
    """While this screen is open, the latest games are searched for mistakes."""

    lower_height = 238
    closed_by = (Command.HELP,)

    def __init__(self, host: Host, store: Store) -> None:
        super().__init__(host)
        self.progress = Progress(store.entries(), store.keep_entries, self.controller.clock)
        games = store.ask(partial(games_to_search, progress=self.progress))
        self.search = Job(search(games, self.progress))
        self.focus = (self.progress.next_lesson() or LESSONS[0]).name

    def start(self, lesson: Lesson) -> None:
        train(self.host, partial(Lessons, lesson, self.progress))

    @property
    def busy(self) -> bool:
        return not self.search.done

    def work(self) -> None:
        self.search.advance()

    def redraw_key(self) -> object:
        return self.search.done

    def controls(self, canvas: Canvas) -> list[Control]:
        places = self.places(canvas)
        return [
            *self._lesson_controls(places.inner(places.left)),
            *self._other_controls(places.right),
            self.header_button(canvas),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, self.places(canvas)
        inner, count = places.inner(places.left), self._count_text()
        self.draw_header(canvas, "bulb", gettext("Learn"))
        canvas.card(places.left)
        canvas.text(gettext("Lessons"), TITLE, theme.text, (inner.x, inner.y + 14))
        canvas.text(count, SMALL, theme.muted, (inner.right, inner.y + 14), "midright")
        self.draw_controls(canvas)

    def spoken(self) -> Spoken:
        return Spoken([gettext("Learn")], self.spoken_focus(), [self._count_text()])

    def _count_text(self) -> str:
        finished = sum(map(self.progress.is_finished, LESSONS))
        return gettext("{count} of {all} finished", count=finished, all=len(LESSONS))

    def _lesson_controls(self, inner: FRect) -> Iterator[Control]:
        area = FRect(inner.x, inner.y + 36, inner.w, inner.h - 36)
        rects = in_rows(area, len(LESSONS), -(-len(LESSONS) // _COLUMNS), _GAP)
        for lesson, rect in zip(LESSONS, rects, strict=True):
            draw = partial(self._draw_lesson, lesson)
            label = lesson_title(lesson)
            label += ", " + gettext("finished") if self.progress.is_finished(lesson) else ""
            yield Control(lesson.name, label, rect, partial(self.start, lesson), draw)

    def _other_controls(self, panel: FRect) -> Iterator[Control]:
        host, progress = self.host, self.progress
        rush = partial(PuzzleRush, progress, self.session.rng)
        cards = [
            _Card(
                "mistakes",
                lambda: host.push(Mistakes(host, progress, self.search)),
                gettext("Your mistakes"),
                gettext("The guesses that you did not need, as puzzles."),
                due_text(progress, self.search.done),
            ),
            _Card(
                "practice",
                lambda: host.push(Patterns(host)),
                gettext("Drills"),
                gettext("One pattern of your choice, for as long as you like."),
            ),
            _Card(
                "rush",
                partial(train, host, rush),
                gettext("Puzzle rush"),
                gettext("Three minutes, three lives, and puzzles that get harder."),
                best_score_text(progress.best_rush()),
            ),
        ]
        for card, rect in zip(cards, in_rows(panel, len(cards), len(cards), _GAP), strict=True):
            label = f"{card.title}. {card.text} {card.state}".strip()
            yield Control(card.name, label, rect, card.run, partial(_draw_course, card), 14)

    def _draw_lesson(self, lesson: Lesson, canvas: Canvas, rect: FRect) -> None:
        theme, is_finished = canvas.theme, self.progress.is_finished(lesson)
        canvas.box(rect, theme.chosen if is_finished else theme.panel, 10, theme.edge)
        number = str(LESSONS.index(lesson) + 1)
        canvas.text(number, TINY, theme.muted, (rect.x + 11, rect.y + 13), "center")
        room, style = rect.inflate(-8, -8), STRONG if rect.h >= 76 else CAPTION
        lines = canvas.wrapped(gettext(lesson.title), style, room.w)
        words = cut(room, "bottom", 14 * len(lines) + 4 * (style is STRONG), 2)
        draw_lines(canvas, [(line, style, theme.text) for line in lines], words, "center", 14)
        draw_miniature(canvas, lesson.picture, room.inflate(-30, 0), 24)
        if is_finished:
            tick = art.sprite("tick", canvas.px(20), theme.numbers[0])
            canvas.image(tick, (rect.right - 12, rect.y + 13))


def _draw_course(card: _Card, canvas: Canvas, rect: FRect) -> None:
    title, text, state = card.title, card.text, card.state
    theme, inset = canvas.theme, min(rect.h // 8, 18)
    canvas.card(rect)
    canvas.text(title, TITLE, theme.text, (rect.x + inset, rect.y + inset + 9))
    for index, line in enumerate(canvas.wrapped(text, SMALL, rect.w - 2 * inset)):
        canvas.text(line, SMALL, theme.muted, (rect.x + inset, rect.y + inset + 32 + 16 * index))
    if rect.h > 84:
        canvas.text(state, CAPTION, theme.praise, (rect.x + inset, rect.bottom - inset - 6))
    else:
        at = rect.right - inset, rect.y + inset + 9
        room = rect.w - 3 * inset - canvas.width(title, TITLE)
        canvas.text(state, CAPTION, theme.praise, at, "midright", room)
