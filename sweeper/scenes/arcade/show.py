"""The effects and sounds that answer each step of a run."""

from random import Random

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Run, RunEnding
from sweeper.arcade.tuning import LAST_SECONDS, TENSE_SECONDS
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import INTERLUDE_SECONDS
from sweeper.control.arcade.news import rewards
from sweeper.draw.arcade.gauges import heart_place
from sweeper.draw.arcade.screen_layout import RunPlaces
from sweeper.fx import arcade as fx
from sweeper.fx.confetti import Confetti
from sweeper.fx.effect import Effect
from sweeper.fx.sound import move_sound
from sweeper.settings.themes import Theme
from sweeper.words import arcade as words

ENDING_SECONDS = 1.4  # how long the last board stays, before the table


def music_for(run: Run) -> str:
    if run.ms_left is None or run.ms_left > TENSE_SECONDS * 1000:
        return "calm"
    return "urgent" if is_running_out(run) else "tense"


def is_running_out(run: Run) -> bool:
    return run.ms_left is not None and run.ms_left <= LAST_SECONDS * 1000


def _ticks(step: RunStep) -> bool:
    """Whether the countdown has just shown one of its last seconds."""
    before, after = (((run.ms_left or 0) - 1) // 1000 for run in (step.before, step.after))
    return is_running_out(step.after) and after < before and not step.after.ending


def sound_of_move(step: RunStep) -> str:
    assert step.change
    if step.costs_a_life:
        return "lost-life"
    if step.clears_a_stage:
        return "perfect" if step.after.stage.is_flawless else "cleared"
    return "guess" if step.earned.was_a_guess else move_sound(step.change, step.after.combo)


def sounds_of(step: RunStep, is_high_score: bool) -> list[str]:
    """The sounds that Arcade adds to that of a move."""
    sounds = ["high-score"] * is_high_score + ["tick"] * _ticks(step)
    if step.begins_a_stage:
        sounds.append("boss" if step.after.stage.plan.boss else "stage")
    elif step.earned.pattern and not (step.costs_a_life or step.clears_a_stage):
        sounds.append("pattern")
    return sounds + ["run-over"] * step.ends_the_run


def effects_of(step: RunStep, is_high_score: bool, where: RunPlaces, theme: Theme) -> list[Effect]:
    """The effects that Arcade adds to those of a classic move."""
    run, effects = step.after, list[Effect]()
    if step.begins_a_stage:
        effects.append(fx.Alarm(theme.accent))
    if _ticks(step):
        effects.append(fx.Alarm(theme.warning))
    if step.clears_a_stage:
        colour = theme.praise if run.stage.is_flawless else theme.accent
        texts = words.clearing_text(run.stage.is_flawless), "  ".join(rewards(step))
        effects.append(fx.Stamp(*texts, colour, INTERLUDE_SECONDS))
    if step.change:
        effects += _move_effects(step, step.change.outcome.cell, where, theme)
    if step.change and step.costs_a_life:
        effects.append(fx.Alarm(theme.warning))
        effects.append(fx.BreakingHeart(*heart_place(where.lives, run.lives)))
    if is_high_score:
        effects += [Confetti(True, Random(run.score)), fx.Alarm(theme.praise)]
    if step.ends_the_run and run.ending and run.ending not in (RunEnding.GIVEN_UP, RunEnding.WON):
        mine = step.change.outcome.hit[0] if step.change else None
        text = words.ending_text(run.ending)
        effects.append(fx.Stamp(text, "", theme.warning, ENDING_SECONDS, clear_of=mine))
    return effects


def _move_effects(step: RunStep, cell: int, where: RunPlaces, theme: Theme) -> list[Effect]:
    earned, effects = step.earned, list[Effect]()
    if earned.points:
        colour = theme.praise if earned.pattern else theme.text
        corner = where.score.right - 44, where.score.y + 18  # where it leaves the score readable
        effects.append(fx.Flying(words.gain_text(earned.points), cell, corner, colour))
    if step.clears_a_stage:
        return effects
    if earned.was_a_guess:
        effects.append(fx.Shout(gettext("Guess"), cell, theme.muted, has_sparks=False))
    elif earned.pattern:
        effects.append(fx.Shout(words.shout(earned.pattern), cell, theme.praise, has_sparks=True))
    return effects
