"""The effects that answer each step of a run."""

from random import Random

from sweeper.arcade.moves import RunStep
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import DEFEAT_SECONDS, ENTRANCE_SECONDS, INTERLUDE_SECONDS
from sweeper.control.arcade.news import rewards
from sweeper.draw.arcade.gauges import heart_place, landing_of
from sweeper.draw.arcade.screen_layout import RunPlaces
from sweeper.fx.arcade import effects as fx
from sweeper.fx.arcade.fight import BossCard
from sweeper.fx.confetti import Confetti
from sweeper.fx.effect import Effect
from sweeper.scenes.arcade.deeds import effects_of_deeds
from sweeper.scenes.arcade.soundtrack import ticks
from sweeper.settings.themes import Theme
from sweeper.words import arcade as words

ENDING_SECONDS = 1.4  # how long the last board stays, before the table


def effects_of(step: RunStep, is_high_score: bool, where: RunPlaces, theme: Theme) -> list[Effect]:
    """The effects that Arcade adds to those of a classic move."""
    run, effects = step.after, list[Effect]()
    if step.begins_a_stage:
        effects.append(fx.Alarm(theme.accent))
    if ticks(step):
        effects.append(fx.Alarm(theme.warning))
    effects += effects_of_deeds(step, where, theme)
    if step.clears_a_stage and run.stage.plan.boss:
        effects.append(Confetti(True, Random(run.score)))
    elif step.clears_a_stage:
        colour = theme.praise if run.stage.is_flawless else theme.accent
        texts = words.clearing_text(run.stage.is_flawless), "  ".join(rewards(step))
        effects.append(fx.Stamp(*texts, colour, INTERLUDE_SECONDS))
    if step.change:
        effects += _move_effects(step, step.change.outcome.cell, where, theme)
    if step.costs_a_life and not step.before.stage.is_cleared:  # and not by taking a perk
        effects.append(fx.Alarm(theme.warning))
        effects.append(fx.BreakingHeart(*heart_place(where.lives, run.lives)))
    if is_high_score:
        effects += [Confetti(True, Random(run.score)), fx.Alarm(theme.praise)]
    if step.ends_the_run and run.ending and not run.ending.was_chosen:
        mine = step.change.outcome.hit[0] if step.change and step.hits_a_mine else None
        text = words.ending_text(run.ending)
        effects.append(fx.Stamp(text, "", theme.warning, ENDING_SECONDS, clear_of=mine))
    return effects


def boss_card(step: RunStep, is_still: bool) -> Effect | None:
    """A boss's entrance or defeat. The board waits for it, so reduced motion shows it too."""
    plan = step.after.stage.plan
    if plan.boss and step.begins_a_stage:
        texts = words.rule_name(plan), words.stage_meaning(plan)
        return BossCard(plan.boss.key, texts, ENTRANCE_SECONDS, False, is_still)
    if plan.boss and step.clears_a_stage:
        texts = gettext("Defeated!"), " · ".join((words.rule_name(plan), *rewards(step)))
        return BossCard(plan.boss.key, texts, DEFEAT_SECONDS, True, is_still)
    return None


def _move_effects(step: RunStep, cell: int, where: RunPlaces, theme: Theme) -> list[Effect]:
    earned, effects = step.earned, list[Effect]()
    if earned.points:
        colour = theme.praise if earned.pattern else theme.text
        effects.append(
            fx.Flying(words.gain_text(earned.points), cell, landing_of(where.score), colour)
        )
    if step.clears_a_stage:
        return effects
    if earned.was_a_guess:
        effects.append(fx.Shout(gettext("Guess"), cell, theme.muted, has_sparks=False))
    elif earned.pattern:
        effects.append(fx.Shout(words.shout(earned.pattern), cell, theme.praise, has_sparks=True))
    return effects
