"""Where a level's time goes, and the habits to work on."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.job import Job
from sweeper.base.translation import gettext, language
from sweeper.control.pace.excerpts import Excerpt
from sweeper.control.pace.study import Study, replay_of, study
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import bar, charts, layout
from sweeper.draw.buttons import ButtonLook, button_width, draw_button, in_rows
from sweeper.draw.canvas import CAPTION, LABEL, SMALL, STRONG, TINY, TITLE, Canvas
from sweeper.draw.layout import WindowShape, cut, shape_of
from sweeper.draw.pace import draw_excerpt, draw_parts, draw_progress
from sweeper.draw.rows import Row
from sweeper.draw.widgets import draw_lines
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.learn.courses import TimedDrill
from sweeper.levels import BEGINNER, COMPETITION_BEGINNER, STANDARD, Level
from sweeper.pace.advice import MOST_ADVICE, Advice, Example
from sweeper.pace.report import Report
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.learning.learn_menus import train
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.parts.list_screen import PickList
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.solver.proofs import Pattern
from sweeper.store.store import Store
from sweeper.words import pace as words
from sweeper.words.dates import date_text
from sweeper.words.levels import title_in_any_mode
from sweeper.words.numbers import share_text
from sweeper.words.sentences import labelled, sentence, series

_WIDEST, _TALLEST, _INSET = 1100, 760, 12
_LEAST_FOR_CHARTS = (880, 560)
_LEAST_FOR_TWO_BUTTONS = 760  # side by side, and beside a habit's words


class _Places(NamedTuple):
    header: FRect
    parts: FRect
    advice: FRect
    charts: list[FRect]  # none where there is no room


def _places(bounds: FRect) -> _Places:
    bottom = layout.key_tips_strip(bounds).y
    area = FRect(0, 0, min(bounds.w - 2 * layout.GAP, _WIDEST), min(bottom - 8, _TALLEST))
    area.center = bounds.centerx, bottom / 2
    has_charts = bounds.w >= _LEAST_FOR_CHARTS[0] and bounds.h >= _LEAST_FOR_CHARTS[1]
    gap = 10 if has_charts else 5
    area.update(round(area.x), round(area.y), area.w, area.bottom - round(area.y))
    shape = shape_of(bounds)
    header = cut(area, "top", 34 if shape is WindowShape.CRAMPED else 40, gap)
    parts = cut(area, "top", 150 if shape is WindowShape.TALL else 136 if has_charts else 88, gap)
    if not has_charts:
        return _Places(header, parts, area, [])
    advice = cut(area, "left", area.w * 0.6, gap)
    return _Places(header, parts, advice, in_rows(area, 2, 2, gap))


class PaceScreen(FocusScreen):
    fills_window = True
    closed_by = (Command.PACE,)
    study: Study | None
    _job: Job[Study]
    _fault: str
    _revision: int

    def __init__(self, host: Host, store: Store, level: Level) -> None:
        super().__init__(host)
        self._store = store
        self._levels = list(
            dict.fromkeys([BEGINNER, COMPETITION_BEGINNER, *STANDARD.values(), level])
        )
        self._show(level)

    @property
    def content_key(self) -> object:
        return self.level, self.study is None

    @property
    def busy(self) -> bool:
        return not (self._fault or (self._job.done and self.study is self._job.result))

    def work(self) -> None:
        # A study is shown one frame after it is done, as drawing it first takes most of a frame.
        if self._job.result and self.study is not self._job.result:
            self.study = self._job.result
            return
        if self._job.done and self._revision != self._store.revision:
            self._study_again()
        try:
            self._job.advance()
        except SweeperError as error:
            self._job.done, self._fault = True, sentence(str(error))

    def redraw_key(self) -> object:
        return id(self.study), self.busy, self._waiting_text()

    def controls(self, canvas: Canvas) -> list[Control]:
        places = _places(canvas.bounds)
        back = self.back_control(canvas, places.header, gettext("Back"))
        look = ButtonLook(title_in_any_mode(self.level))
        rect = FRect(0, back.rect.y, button_width(canvas, look) + 26, back.rect.h)
        rect.right = back.rect.x - 6
        picker = Control("level", look.label, rect, self._pick_a_level, partial(_draw_picker, look))
        return [picker, *self._advice_controls(canvas, places.advice), back]

    def spoken(self) -> Spoken:
        title = [gettext("Your pace"), title_in_any_mode(self.level)]
        if not self.study:
            waiting = self._fault or gettext("Judging your games…")
            return Spoken([*title, waiting], self.spoken_focus(), is_pending=self.busy)
        found = self.study.report
        lines = [words.period_text(found), words.headline(found)]
        after = [] if found.advice else [words.why_no_advice(found)]
        return Spoken([*title, *lines, *words.part_lines(found)], self.spoken_focus(), after)

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, _places(canvas.bounds)
        draw_backdrop(canvas)
        canvas.text(gettext("Your pace"), TITLE, theme.text, places.header.move(4, 0).midleft)
        whole = places.parts.unionall([places.advice, *places.charts])
        if self.study and not self.study.report.recent:
            _draw_empty(canvas, whole, self.study.report)
        elif self.study:
            self._draw_parts(canvas, places.parts, self.study)
            self._draw_advice(canvas, places.advice, self.study)
            if places.charts:
                self._draw_charts(canvas, places.charts, self.study)
        else:
            _draw_notice(canvas, whole, self._waiting_text())
            if self.busy:
                bar.draw_progress(canvas, FRect(whole.midleft, (whole.w, 30)), self._job.progress)
        self.draw_controls(canvas)

    def _show(self, level: Level) -> None:
        self.level, self.study = level, None
        self.focus = "level"
        self._study_again()

    def _study_again(self) -> None:
        """What is on show stays until the new study is done."""
        self._fault, self._revision = "", self._store.revision
        self._job = Job(study(self._store, self.level, self.controller.clock.unix_ms()))

    def _waiting_text(self) -> str:
        return self._fault or f"{gettext('Judging your games…')} {share_text(self._job.progress)}"

    def _pick_a_level(self) -> None:
        rows = [Row(title_in_any_mode(each), partial(self._show, each)) for each in self._levels]
        self.host.push(picker := PickList(self.host, Command.LEVEL.label, rows))
        picker.select(self._levels.index(self.level))

    def _advice_controls(self, canvas: Canvas, area: FRect) -> Iterator[Control]:
        every = self.study.report.advice if self.study else []
        for advice, row in zip(every, _advice_rows(area), strict=False):
            texts = words.habit_title(advice), words.cost_text(advice), words.estimate_text(advice)
            buttons: list[tuple[Hashable, str, Callable[[], object]]] = [
                (advice.habit, gettext("Watch three"), partial(self._offer_examples, advice))
            ]
            if advice.pattern:
                drill = partial(self._drill, advice.pattern)
                buttons.append((("drill", advice.habit), gettext("Drill it"), drill))
            for (name, label, run), rect in zip(
                buttons, _buttons_in(canvas, row, advice), strict=True
            ):
                button = button_control(name, ButtonLook(label), rect, run)
                yield button._replace(label=f"{series(texts)} {label}")

    def _drill(self, pattern: Pattern) -> None:
        train(self.host, partial(TimedDrill, pattern, self.controller.clock, self.session.rng))

    def _offer_examples(self, advice: Advice) -> None:
        assert self.study
        found, rows = self.study.report, []
        for example in advice.examples:
            started_at = found.periods.recent[example.game].started_at
            cost = words.tenths_text(example.cost_ms)
            watch = partial(self._watch, found, example, labelled(words.habit_title(advice), cost))
            rows.append(Row(date_text(started_at), watch, note=cost))
        self.host.push(_Examples(self.host, words.habit_title(advice), rows))

    def _watch(self, found: Report, example: Example, caption: str) -> None:
        replay = replay_of(self._store, found, example)
        self.host.screens.watch(lambda: replay, (example.move, caption))

    def _draw_parts(self, canvas: Canvas, rect: FRect, shown: Study) -> None:
        theme, found, inner = canvas.theme, shown.report, rect.inflate(-2 * _INSET, -10)
        canvas.card(rect)
        headline, y = words.headline(found), inner.y + (16 if rect.h > 100 and rect.w > 480 else 11)
        canvas.text(headline, STRONG, theme.text, (inner.x, y), room=inner.w)
        assert found.recent
        period, room = words.period_text(found), inner.w - canvas.width(headline, STRONG) - 12
        if rect.w < 480:
            y += 18
            canvas.text(period, TINY, theme.muted, (inner.x, y), room=inner.w)
        else:
            style = SMALL if canvas.width(period, SMALL) <= room else TINY
            lines = [(line, style, theme.muted) for line in canvas.wrapped(period, style, room)]
            draw_lines(canvas, lines, FRect(inner.right - room, y - 10, room, 20), "midright", 12)
        top = y + (20 if rect.h > 100 and rect.w > 480 else 14)
        below = FRect(inner.x, top, inner.w, inner.bottom - top)
        draw_parts(
            canvas, below, found.recent.parts, found.earlier.parts if found.earlier else None
        )

    def _draw_advice(self, canvas: Canvas, area: FRect, shown: Study) -> None:
        if not shown.report.advice:
            _draw_notice(canvas, area, words.why_no_advice(shown.report))
        for each in zip(_advice_rows(area), shown.report.advice, shown.excerpts, strict=False):
            _draw_habit(canvas, *each)

    def _draw_charts(self, canvas: Canvas, rects: list[FRect], shown: Study) -> None:
        theme, (times, progress) = canvas.theme, rects
        place = canvas.device(times)
        paper = charts.Paper(place.size, canvas.scale, theme, language())
        canvas.surface.blit(charts.course(shown.times, charts.TIMES, paper), place)
        canvas.card(progress)
        title = gettext("Last win beside your best")
        canvas.text(title, CAPTION, theme.text, progress.move(12, 15).topleft, room=progress.w - 24)
        if shown.last_win:
            draw_progress(
                canvas, progress.inflate(-20, -36).move(0, 12), shown.last_win, shown.best_win
            )


class _Examples(PickList):
    """The list stays while an example is watched, so that the next is one press away."""

    def _choose(self, run: Callable[[], object]) -> None:
        run()


def _advice_rows(area: FRect) -> list[FRect]:
    return in_rows(area, MOST_ADVICE, MOST_ADVICE, 10 if area.h > 420 else 5)


def _is_stacked(row: FRect) -> bool:
    """Whether a habit's button stands below its words, and not beside them."""
    return row.h >= 120


def _buttons_in(canvas: Canvas, row: FRect, advice: Advice) -> list[FRect]:
    """The place of "Watch three", and for a pattern also that of "Drill it"."""
    labels = gettext("Drill it"), gettext("Watch three")
    width = max(button_width(canvas, ButtonLook(label)) for label in labels) + 8
    button = FRect(row.right - _INSET - width, 0, width, layout.FINGER)
    button.centery = round(row.bottom - 28 if _is_stacked(row) else row.centery)
    if not advice.pattern:
        return [button]
    if _is_stacked(row) or row.w >= _LEAST_FOR_TWO_BUTTONS:
        return [button, button.move(-width - 6, 0)]
    return in_rows(FRect(button.x, row.y + 6, width, min(row.h - 12, 2 * button.h + 6)), 2, 2)


def _draw_habit(canvas: Canvas, row: FRect, advice: Advice, excerpt: Excerpt) -> None:
    theme, text = canvas.theme, row.inflate(-2 * _INSET, -8)
    button = _buttons_in(canvas, row, advice)[-1]
    canvas.card(row)
    if row.w >= 560:
        side = min(row.h - 16, 120)
        draw_excerpt(canvas, FRect(text.x, row.centery - side / 2, side, side), excerpt)
        text = FRect(text.x + side + _INSET, text.y, text.w - side - _INSET, text.h)
    cost, title = words.cost_text(advice), words.habit_title(advice)
    has_room_below = _is_stacked(row) and canvas.width(cost, STRONG) < button.x - text.x - 6
    if _is_stacked(row):
        text.y, text.h = text.y + 6, button.y - text.y - 6
    else:
        text.w = button.x - text.x - _INSET
    if has_room_below:
        canvas.text(cost, STRONG, theme.praise, (text.x, button.centery))
        room = text.w
    else:
        canvas.text(cost, CAPTION, theme.praise, (text.right, text.y + 12), "midright")
        room = text.w - canvas.width(cost, CAPTION) - 8
    canvas.text(title, STRONG, theme.text, (text.x, text.y + 12), room=room)
    for style, step in ((SMALL, 16), (TINY, 13)):
        lines = canvas.wrapped(words.estimate_text(advice), style, text.w)
        if len(lines) * step <= text.h - 23:
            break
    below = FRect(text.x, text.y + 23, text.w, len(lines) * step)
    draw_lines(canvas, [(line, style, theme.muted) for line in lines], below, step=step)


def _draw_picker(look: ButtonLook, canvas: Canvas, rect: FRect) -> None:
    draw_button(canvas, rect, ButtonLook(""))
    canvas.text(look.label, LABEL, canvas.theme.text, (rect.x + 12, rect.centery))
    canvas.chevron((rect.right - 16, rect.centery), -90, canvas.theme.muted)


def _draw_empty(canvas: Canvas, area: FRect, found: Report) -> None:
    """One small card, in place of panels that would have nothing on them."""
    theme, card = canvas.theme, FRect(0, 0, min(area.w, 480), min(area.h, 170))
    card.center = area.center
    canvas.card(card)
    text = card.inflate(-4 * _INSET, -2 * _INSET)
    title = cut(text, "top", 44, 0)
    canvas.text(words.headline(found), TITLE, theme.text, title.center, "center", title.w)
    lines = canvas.wrapped(words.why_no_advice(found), SMALL, text.w)
    draw_lines(canvas, [(line, SMALL, theme.text) for line in lines], text, "center", 18)


def _draw_notice(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.card(rect)
    lines = canvas.wrapped(text, SMALL, rect.w - 2 * _INSET)
    draw_lines(canvas, [(line, SMALL, canvas.theme.muted) for line in lines], rect, "center")
