"""The music of a run, and the sounds that answer each of its steps."""

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Run
from sweeper.arcade.tuning import LAST_SECONDS, TENSE_SECONDS
from sweeper.fx.sound import move_sound


def music_for(run: Run) -> str:
    if run.ms_left is None or run.ms_left > TENSE_SECONDS * 1000:
        return "calm"
    return "urgent" if is_running_out(run) else "tense"


def is_running_out(run: Run) -> bool:
    return run.ms_left is not None and run.ms_left <= LAST_SECONDS * 1000


def ticks(step: RunStep) -> bool:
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
    sounds = ["high-score"] * is_high_score + ["tick"] * ticks(step)
    if step.begins_a_stage:
        sounds.append("boss" if step.after.stage.plan.boss else "stage")
    elif step.earned.pattern and not (step.costs_a_life or step.clears_a_stage):
        sounds.append("pattern")
    return sounds + ["run-over"] * step.ends_the_run
