"""The gauges around a run's board, as cached parts."""

import math
from collections.abc import Hashable
from functools import partial

from pygame import FRect

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Deed
from sweeper.arcade.tuning import CHARGE_A_STEP, MOST_COMBO, MOST_SECONDS
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.face import Mood
from sweeper.draw.arcade import gauges
from sweeper.draw.arcade.gauges import SEGMENTS
from sweeper.draw.arcade.perk_panel import draw_perks
from sweeper.draw.arcade.perks import held_by
from sweeper.draw.arcade.route import draw_route
from sweeper.draw.arcade.scenery import running_lines
from sweeper.draw.arcade.screen_layout import RunPlaces
from sweeper.draw.chrome_cache import CachedPart, part
from sweeper.draw.layout import key_tips_strip
from sweeper.rules import FLAG, HOLE
from sweeper.scenes.arcade.banner import Banner
from sweeper.scenes.arcade.soundtrack import is_running_out
from sweeper.settings.themes import THEMES, Theme
from sweeper.words import arcade as words
from sweeper.words.numbers import percent_in_a_cell

_COUNTING_RATE = 9  # the score on show makes up its lag at this rate, a second
_SWELL_SECONDS = 0.24
_REACTION_SECONDS = 0.7
_LINES_A_SECOND = 0.4  # of the floor, for each step of the combo above 1


class Dashboard:
    """Its own state is only what moves: the counting score, the face, the banner and the floor."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade, self._banner = arcade, Banner()
        self._score, self._swell_left = float(arcade.run.score), 0.0
        self._reaction, self._reaction_left = Mood.SMILE, 0.0
        self._travelled = 0.0

    @property
    def busy(self) -> bool:
        is_reacting = self._swell_left > 0 or self._reaction_left > 0 or self._banner.busy
        return self._score != self._arcade.run.score or is_reacting or self._is_floor_running

    def follow(self, step: RunStep) -> None:
        self._banner.follow(step)
        if step.after.combo > step.before.combo:
            self._swell_left = _SWELL_SECONDS
        if mood := _reaction_to(step):
            self._reaction, self._reaction_left = mood, _REACTION_SECONDS

    def step(self, seconds: float) -> None:
        run, session = self._arcade.run, self._arcade.session
        self._score = min(
            self._score + ((run.score - self._score) * _COUNTING_RATE + 200) * seconds, run.score
        )
        self._swell_left = max(self._swell_left - seconds, 0)
        self._reaction_left = max(self._reaction_left - seconds, 0)
        self._travelled += seconds * _LINES_A_SECOND * (run.combo - 1)
        self._banner.step(seconds, session.settings.reduced_motion or session.paused)
        if session.settings.reduced_motion:
            self._score, self._swell_left, self._reaction_left = run.score, 0, 0

    @property
    def floor_key(self) -> object:
        """Changes whenever the floor's picture does."""
        return self._is_floor_running and self._travelled

    def floor(self, bounds: FRect, where: RunPlaces, body: FRect) -> dict[Hashable, CachedPart]:
        """Its lines keep clear of the board, and of what stands on no plate."""
        if not self._is_floor_running:
            return {}
        clear_of = body, where.banner, where.route, key_tips_strip(bounds)
        return running_lines(bounds, clear_of, self._travelled)

    def parts(
        self, where: RunPlaces, theme: Theme, is_pressing: bool
    ) -> dict[Hashable, CachedPart]:
        arcade, run = self._arcade, self._arcade.run
        target = words.target_text(arcade.target, bool(arcade.table))
        is_best = bool(arcade.table) and arcade.target is None
        lit = math.ceil(run.charge % CHARGE_A_STEP * SEGMENTS / CHARGE_A_STEP)
        # Three sizes are enough to see, and each needs pictures of its own.
        swell = round(3 * math.sin(math.pi * self._swell_left / _SWELL_SECONDS)) / 3
        mines_left = run.stage.board.mines_left
        dials = {
            "timer": self._timer(where.timer, theme),
            "score": part(
                where.score,
                gauges.draw_score,
                round(self._score),
                target,
                is_best,
                run.stage.plan.times,
            ),
            "combo": part(
                where.combo, gauges.draw_combo, run.combo, lit, swell, self._mood(is_pressing)
            ),
        }
        headings = {
            "timer": gettext("Relaxed") if run.is_relaxed else gettext("Time"),
            "score": gettext("Score"),
            "combo": gettext("Combo") if where.combo.w > gauges.LEAST_HEADED_COMBO else "",
        }
        parts = self._banner.parts(where.banner, run)
        for name, dial in dials.items():  # these change often, so each is apart from its plate
            parts[f"{name} plate"] = part(dial.rect, gauges.draw_plate, headings[name])
            inner = gauges.dial_of(dial.rect, bool(headings[name]))
            parts[name] = dial._replace(rect=inner, ground=theme.panel)
        parts["lives"] = part(
            where.lives, gauges.draw_lives, run.lives, run.limits.lives, mines_left
        )
        parts["route"] = part(where.route, draw_route, run.stage.number, run.stage.is_cleared)
        if run.perks:
            parts["perks"] = part(where.perks, draw_perks, held_by(run))
        return parts

    @property
    def _is_floor_running(self) -> bool:
        run, session = self._arcade.run, self._arcade.session
        is_still = session.settings.reduced_motion or THEMES[session.settings.theme].is_flat
        is_waiting = session.pause_causes or run.ending or run.stage.is_cleared
        return run.combo > 1 and not (is_still or is_waiting)

    def _mood(self, is_pressing: bool) -> Mood:
        run = self._arcade.run
        if run.ending and not run.ending.was_chosen:
            return Mood.DEAD
        if self._arcade.session.paused:
            return Mood.ASLEEP
        if self._reaction_left:
            return self._reaction
        if is_pressing or is_running_out(run):
            return Mood.OH
        return Mood.COOL if run.stage.is_cleared or run.combo > MOST_COMBO / 2 else Mood.SMILE

    def _timer(self, rect: FRect, theme: Theme) -> CachedPart:
        run, timer = self._arcade.run, partial(part, rect, gauges.draw_timer)
        width, most_ms = gauges.timer_track(rect).w, MOST_SECONDS * 1000
        if run.ms_left is None:
            board = run.stage.board
            opened = board.opened - board.view.count(HOLE)
            share = 100 * opened // (opened + board.safe_left) / 100
            return timer(percent_in_a_cell(share), round(width * share), theme.accent, "")
        colour = theme.warning if is_running_out(run) else theme.accent
        length = math.ceil(width * min(run.ms_left / most_ms, 1))
        cap = f"/ {words.countdown_text(most_ms)}"
        return timer(words.countdown_text(run.ms_left), length, colour, cap)


def _reaction_to(step: RunStep) -> Mood | None:
    deeds = {each.deed for each in step.happenings}
    if step.costs_a_life:
        return Mood.DEAD
    if step.hits_a_mine or step.earned.was_a_guess or Deed.STRIKES in deeds:
        return Mood.OH
    if step.earned.pattern or step.after.combo > step.before.combo:
        return Mood.BEAM
    return Mood.WINK if step.change and step.change.outcome.marked == FLAG else None
