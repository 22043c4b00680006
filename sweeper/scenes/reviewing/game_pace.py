"""The pace of one replay: the kinds of its clicks, and its progress beside the player's best."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, groupby
from typing import NamedTuple

from pygame import FRect

from sweeper.base.errors import SweeperError
from sweeper.base.job import Work
from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.pace.study import best_progress
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import layout
from sweeper.draw.canvas import CAPTION, TITLE, Canvas
from sweeper.draw.pace import Curve, draw_parts, draw_progress
from sweeper.draw.widgets import PADDING, Target, close_button, draw_panel
from sweeper.game.record import Move, Record
from sweeper.game.replay import ZINI, Replay
from sweeper.game.zini import zini_clicks
from sweeper.pace.clicks import Click, ClickKind, judge_clicks, parts_of
from sweeper.pace.tallies import progress_of
from sweeper.scenes.controls import Control, close_control
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.commands import Command
from sweeper.store.store import Store
from sweeper.words.pace import change_text, kind_name, tenths_text
from sweeper.words.sentences import labelled

MOST_CELLS = 3000  # a larger board would hold frames up, and nobody races on one
_ZINI_CLICK_MS = 350


class ReplayPace(NamedTuple):
    clicks: list[Click]
    ends: list[int]  # the time of each click
    parts: dict[ClickKind, int]
    progress: Curve
    best: Curve  # empty if the player has no win on this level

    def stretches(self) -> Iterator[tuple[ClickKind, int, int]]:
        """The times from and until which each kind of click lasts."""
        start = 0
        for kind, run in groupby(zip(self.clicks, self.ends, strict=True), lambda c: c[0].kind):
            *_, (_, end) = run
            yield kind, start, end
            start = end

    def wasted(self, until_ms: float) -> set[int]:
        timed = zip(self.clicks, self.ends, strict=True)
        cells = (c.cell for c, ms in timed if c.kind is ClickKind.WASTE and ms <= until_ms)
        return {cell for cell in cells if cell >= 0}


def pace_of_replay(replay: Replay, store: Store | None) -> Work[ReplayPace | None]:
    record, best = replay.record, list[tuple[int, float]]()
    if record.level.area > MOST_CELLS or replay.origin == ZINI:
        return None
    clicks = yield from judge_clicks(replay)
    progress = yield from progress_of(record)
    with suppress(SweeperError):  # while the history is being written, there is no best to show
        if store:
            best = yield from best_progress(store, record.level)
    ends = list(accumulate(click.ms for click in clicks))
    return ReplayPace(clicks, ends, parts_of(clicks, replay.figures.time_ms), progress, best)


def zini_replay(replay: Replay) -> Replay:
    """The same board, cleared by the clicks that ZiNi counts. They know where the mines are."""
    clicks = enumerate(zini_clicks(replay.record.first_board()))
    moves = [Move(action, cell, number * _ZINI_CLICK_MS) for number, (action, cell) in clicks]
    record = Record(replay.record.level, replay.record.mines, moves)
    return Replay.of(record, moves[-1].ms, ZINI)


def draw_replay_pace(canvas: Canvas, rect: FRect, pace: ReplayPace) -> None:
    legend = FRect(rect.topleft, (rect.w, 134 if rect.w < 300 else 104 if rect.w < 480 else 70))
    draw_parts(canvas, legend, pace.parts)
    chart = FRect(rect.x, legend.bottom + 8, rect.w, rect.h - legend.h - 8)
    draw_progress(canvas, chart, pace.progress, pace.best)


def draw_pace_panel(canvas: Canvas, rect: FRect, pace: ReplayPace) -> None:
    canvas.card(rect)
    at, room = (rect.x + PADDING, rect.y + 20), rect.w - 2 * PADDING
    canvas.text(gettext("Pace of this game"), CAPTION, canvas.theme.text, at, room=room)
    draw_replay_pace(canvas, FRect(at[0], rect.y + 38, room, rect.h - 46), pace)


class ReplayPaceScreen(Scene):
    """The same as the panel beside the board, for a window of any size and for the ear."""

    closed_by = (Command.PACE,)

    def __init__(self, host: Host, pace: ReplayPace) -> None:
        super().__init__(host)
        self._pace = pace

    def tips(self) -> list[Tip]:
        return [self.back_tip()]

    def spoken(self) -> Spoken:
        pace = self._pace
        progress, best = pace.progress, pace.best
        lines = [labelled(kind_name(kind), tenths_text(ms)) for kind, ms in pace.parts.items()]
        if best and progress and progress[-1][1] == 1:
            change = change_text(pace.ends[-1] - best[-1][0])
            lines.append(labelled(gettext("Beside your best"), change))
        return Spoken([gettext("Pace of this game"), *lines])

    def controls(self, canvas: Canvas) -> list[Control]:
        return [close_control(close_button(self._panel(canvas)), self.close)]

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), *self.panel_targets(canvas, self._panel(canvas))]

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, panel := self._panel(canvas))
        at = panel.x + 16, panel.y + 28
        canvas.text(gettext("Pace of this game"), TITLE, canvas.theme.text, at, room=panel.w - 68)
        self.draw_controls(canvas)
        draw_replay_pace(canvas, FRect(at[0], panel.y + 56, panel.w - 32, panel.h - 68), self._pace)

    def _panel(self, canvas: Canvas) -> FRect:
        return layout.centred_panel(canvas.bounds, 620, 420).move(0, self.slide_offset)
