"""The gauges around a run's board, as cached parts."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from pygame import FRect

from sweeper.arcade.moves import RunStep
from sweeper.arcade.route import is_a_boss_stage
from sweeper.arcade.run import Run
from sweeper.arcade.tuning import CHARGE_A_STEP, FIRST_SECONDS
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.draw.arcade import gauges
from sweeper.draw.arcade.gauges import RUNG_HEIGHT, SEGMENTS, Rung
from sweeper.draw.arcade.screen_layout import RunPlaces
from sweeper.draw.chrome_cache import CachedPart
from sweeper.scenes.arcade.soundtrack import is_running_out
from sweeper.settings.themes import Theme
from sweeper.words import arcade as words
from sweeper.words.levels import mines_left_text
from sweeper.words.numbers import percent_in_a_cell

_COUNTING_RATE = 9  # the score on show makes up its lag at this rate, a second
_SWELL_SECONDS = 0.24
_LEAST_RUNGS = 2


def part(rect: FRect, draw: Callable[..., object], *values: Any) -> CachedPart:
    """A part that is drawn anew whenever one of its values changes."""
    return CachedPart(rect, values, lambda canvas: draw(canvas, rect, *values))


class Dashboard:
    """Only the counting of the score and the swelling of the combo are its own state."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._score, self._swell_left = float(arcade.run.score), 0.0
        self._full_ms = max(arcade.run.ms_left or 0, FIRST_SECONDS * 1000)

    @property
    def busy(self) -> bool:
        return self._score != self._arcade.run.score or self._swell_left > 0

    def follow(self, step: RunStep) -> None:
        if step.after.combo > step.before.combo:
            self._swell_left = _SWELL_SECONDS
        if step.begins_a_stage:  # the bar is full at the start of a stage, unless time is short
            self._full_ms = max(step.after.ms_left or 0, FIRST_SECONDS * 1000)

    def step(self, seconds: float) -> None:
        score = self._arcade.run.score
        self._score = min(
            self._score + ((score - self._score) * _COUNTING_RATE + 200) * seconds, score
        )
        self._swell_left = max(self._swell_left - seconds, 0)
        if self._arcade.session.settings.reduced_motion:
            self._score, self._swell_left = score, 0

    def parts(self, where: RunPlaces, theme: Theme) -> dict[Hashable, CachedPart]:
        arcade, run = self._arcade, self._arcade.run
        target = words.target_text(arcade.target, bool(arcade.table))
        is_best = bool(arcade.table) and arcade.target is None
        lit = math.ceil(run.charge % CHARGE_A_STEP * SEGMENTS / CHARGE_A_STEP)
        swell = round(3 * math.sin(math.pi * self._swell_left / _SWELL_SECONDS)) / 3
        mines_left = mines_left_text(run.stage.board.mines_left)
        dials = {
            "timer": self._timer(where.timer, theme),
            "score": part(where.score, gauges.draw_score, round(self._score), target, is_best),
            "combo": part(where.combo, gauges.draw_combo, run.combo, lit, swell),
        }
        headings = {"score": gettext("Score"), "combo": gettext("Combo")}
        parts: dict[Hashable, CachedPart] = {}
        for name, dial in dials.items():  # these change often, so each is apart from its plate
            parts[f"{name} plate"] = part(dial.rect, gauges.draw_plate, headings.get(name, ""))
            parts[name] = dial._replace(rect=gauges.dial_of(dial.rect), ground=theme.panel)
        parts |= {
            "stage": part(where.stage, gauges.draw_stage, run.stage.number, mines_left),
            "lives": part(where.lives, gauges.draw_lives, run.lives),
        }
        if (count := int((where.ladder.h - 12) // RUNG_HEIGHT)) >= _LEAST_RUNGS:
            parts["ladder"] = part(where.ladder, gauges.draw_ladder, _rungs(run, count))
        return parts

    def _timer(self, rect: FRect, theme: Theme) -> CachedPart:
        run, timer = self._arcade.run, partial(part, rect, gauges.draw_timer)
        width = gauges.timer_track(rect).w
        if run.ms_left is None:
            share = run.stage.board.percent_open / 100
            return timer(percent_in_a_cell(share), round(width * share), theme.accent)
        colour = theme.warning if is_running_out(run) else theme.accent
        length = math.ceil(width * min(run.ms_left / self._full_ms, 1))
        return timer(words.countdown_text(run.ms_left), length, colour)


def _rungs(run: Run, count: int) -> list[Rung]:
    def rung(number: int) -> Rung:
        if number > len(run.perfect):
            is_current = number == run.stage.number
            return Rung(number, gettext("Boss") * is_a_boss_stage(number), False, is_current)
        return Rung(number, gettext("Perfect") if run.perfect[number - 1] else "", True, False)

    first = max(run.stage.number - (count - 1) // 2, 1)
    return list(map(rung, range(first, first + count)))
