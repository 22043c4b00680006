"""The heading of a stage as cached parts, with the mood and the health of its boss."""

import math
from collections.abc import Hashable

from pygame import FRect

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Deed, Run
from sweeper.control.arcade.shown_run import share_left
from sweeper.draw.arcade import banner
from sweeper.draw.arcade.bosses import BossMood
from sweeper.draw.chrome_cache import CachedPart, part
from sweeper.words.arcade import rule_name, stage_title
from sweeper.words.fight import gauge_text

# After a hit the boss looks hurt, and the health that it lost trails the bar in white.
_HURT_SECONDS = 0.5  # then the white begins to shrink
_TRAILING_RATE = 0.35  # the share of the whole bar by which it shrinks in a second
_MOST_KEPT = 0.1  # of the white from earlier hits, or quick play would turn the whole bar white
_LEAST_FOR_THE_NUMBER = 360  # a narrower banner leaves the stage's number to the route
_BAR_STEPS = 200


class Banner:
    def __init__(self) -> None:
        self._hurt_left = self._trailing = self._age = 0.0

    @property
    def busy(self) -> bool:
        return self._trailing > 0

    def follow(self, step: RunStep) -> None:
        if step.begins_a_stage:
            self._hurt_left = self._trailing = 0
        for each in step.happenings:
            if each.deed is Deed.IS_HURT:
                self._hurt_left = _HURT_SECONDS
                earlier = min(self._trailing, _MOST_KEPT)
                self._trailing = earlier + each.amount / step.after.stage.full_gauge

    def step(self, seconds: float, is_still: bool) -> None:
        self._hurt_left = max(self._hurt_left - seconds, 0)
        if is_still:
            self._hurt_left = self._trailing = self._age = 0
            return
        self._age += seconds
        if not self._hurt_left:
            self._trailing = max(self._trailing - _TRAILING_RATE * seconds, 0)

    def parts(self, rect: FRect, run: Run) -> dict[Hashable, CachedPart]:
        stage, plan, line = run.stage, run.stage.plan, gauge_text(run)
        portrait, twist = banner.portrait_of(rect), plan.twist.key if plan.twist else ""
        is_brief = plan.boss or (plan.twist and rect.w < _LEAST_FOR_THE_NUMBER)
        title = rule_name(plan) if is_brief else stage_title(stage)
        if plan.boss:
            mood = self._mood(run)
            face = part(portrait, banner.draw_boss, plan.boss.key, mood)
            pace = 9 if mood is BossMood.AIMING else 2.5
            face = face._replace(slide_offset=round(2 * math.sin(pace * self._age)))
        elif line:
            face = part(portrait, banner.draw_twist, twist)
        else:
            return {"title": part(rect, banner.draw_title, title, twist)}
        share = stage.gauge / stage.full_gauge if stage.full_gauge else share_left(run)
        share, trailing = _stepped(share), _stepped(share + self._trailing)
        place = banner.beside_the_portrait(rect)
        return {"face": face, "gauge": part(place, banner.draw_gauge, title, share, trailing, line)}

    def _mood(self, run: Run) -> BossMood:
        if run.stage.is_cleared:
            return BossMood.BEATEN
        if self._hurt_left:
            return BossMood.HURT
        return BossMood.AIMING if run.stage.aimed else BossMood.IDLE


def _stepped(share: float) -> float:
    return min(math.ceil(share * _BAR_STEPS) / _BAR_STEPS, 1)
