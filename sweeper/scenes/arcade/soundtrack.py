"""The music of a run, and the sounds that answer each of its steps."""

from bisect import bisect

from sweeper.arcade.moves import RunStep
from sweeper.arcade.offers import OfferKind
from sweeper.arcade.run import Deed, Happening, Perk, Run, Twist
from sweeper.arcade.tuning import ACTS, LAST_SECONDS
from sweeper.fx.music import Layer, Music
from sweeper.fx.sound import move_sound

LAYER_COMBOS = (2, 3, 5)  # at each, one more layer of the music comes in
TENSE_SPEED, LAST_SPEED = 1.12, 1.28
_DEED_SOUNDS = {
    Deed.FAULTS: "guess",
    Deed.IS_FOILED: "boss-foiled",
    Deed.GIVES_TIME: "time-gained",
    Deed.TAKES_TIME: "time-lost",
    Deed.GIVES_A_LIFE: "life-gained",
    Deed.FLAGS: "flag",
    Deed.FADES: "gem-fades",
    Deed.RISES: "water",
    Deed.CRACKS: "ice",
    Deed.AIMS: "boss-aims",
    Deed.STRIKES: "boss-strikes",
}


def music_for(run: Run) -> Music:
    plan, is_cleared = run.stage.plan, run.stage.is_cleared
    act = plan.act + bool(plan.boss)  # a beaten boss gives way to the next act
    tune = "boss" if plan.boss and not is_cleared else f"act-{(act - 1) % ACTS + 1}"
    layer = Layer(bisect(LAYER_COMBOS, run.combo))
    if is_cleared or not run.is_short_of_time:
        return Music(tune, max(layer, Layer.DRUMS) if tune == "boss" else layer)
    return Music(tune, max(layer, Layer.DRUMS), LAST_SPEED if is_running_out(run) else TENSE_SPEED)


def music_while_choosing(run: Run) -> Music:
    return Music(music_for(run).tune, Layer.GROUND)


def is_running_out(run: Run) -> bool:
    return run.ms_left is not None and run.ms_left <= LAST_SECONDS * 1000


def ticks(step: RunStep) -> bool:
    """Whether this step takes the countdown down to the next of its last few seconds."""
    before, after = (((run.ms_left or 0) - 1) // 1000 for run in (step.before, step.after))
    return is_running_out(step.after) and after < before and not step.after.ending


def sound_of_move(step: RunStep) -> str:
    assert step.change
    if step.hits_a_mine:
        is_blocked = any(each.deed is Deed.BLOCKS for each in step.happenings)
        return "block" if is_blocked else "lost-life"
    if step.clears_a_stage and step.after.stage.plan.boss:
        return "victory" if step.wins_the_run else "boss-falls"
    if step.clears_a_stage:
        return "perfect" if step.after.stage.is_flawless else "cleared"
    return "guess" if step.earned.was_a_guess else move_sound(step.change, step.after.combo)


def sounds_of(step: RunStep, is_high_score: bool) -> list[str]:
    """The sounds that Arcade adds to that of a move, each once."""
    before, after = step.before, step.after
    sounds = ["high-score"] * is_high_score + ["tick"] * ticks(step)
    if step.begins_a_stage:
        sounds.append("boss" if after.stage.plan.boss else "stage")
    elif step.earned.pattern and not (step.hits_a_mine or step.clears_a_stage):
        sounds.append("boss-hit" if after.stage.plan.boss else "pattern")
    if OfferKind.DOOR in after.answers.keys() - before.answers.keys():
        sounds.append("door")
    if after.perks.keys() - before.perks.keys():
        sounds.append("perk")
    elif step.costs_a_life and not step.hits_a_mine:  # it was traded for time
        sounds.append("lost-life")
    sounds += filter(None, map(_sound_of_happening, step.happenings))
    return list(dict.fromkeys(sounds)) + ["run-over"] * step.ends_the_run


def _sound_of_happening(happening: Happening) -> str | None:
    match happening.by, happening.deed:
        case Twist(), Deed.PAYS if happening.cells:
            return "gem"
        case Twist(), Deed.GIVES_TIME:  # it comes with a gem, whose sound says it all
            return None
        case Perk(), Deed.OPENS:
            return "perk-opens"
    return _DEED_SOUNDS.get(happening.deed)
