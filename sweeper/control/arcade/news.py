"""What Arcade's status line says."""

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Deed, Happening, StageRule
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.status_line import StatusLine
from sweeper.settings.bindings import Device
from sweeper.words import arcade as words
from sweeper.words import fight
from sweeper.words.friends import origin_text


def news_of(step: RunStep, best: int | None) -> StatusLine | None:
    """What is worth saying of a step. `best` is the high score, if there is one."""
    run, earned = step.after, step.earned
    if run.ending:
        return StatusLine(words.ending_text(run.ending))
    if step.clears_a_stage:
        cleared = words.clearing_text(run.stage.is_flawless)
        line = gettext("Defeated!") if run.stage.plan.boss else cleared
        return StatusLine(line, " · ".join(rewards(step)))
    if step.hits_a_mine and not step.costs_a_life:
        return StatusLine(gettext("You hit a mine"), gettext("Blocked!"))
    if step.hits_a_mine:
        return StatusLine(gettext("You hit a mine"), words.lives_text(run.lives), warning=True)
    deeds = (e for e in step.happenings if not (earned.was_a_guess and e.deed is Deed.FADES))
    if told := [news for each in deeds if (news := _news_of_deed(each))]:
        return told[-1]
    if earned.was_a_guess:
        return StatusLine(
            gettext("That was a guess"), gettext("It earns nothing, and ends the combo.")
        )
    if best is not None and step.beats_the_score(best):
        return StatusLine(gettext("High score"))
    if earned.pattern:
        return StatusLine(words.shout(earned.pattern), words.gain_text(earned.points))
    return None


def _news_of_deed(happening: Happening) -> StatusLine | None:
    by, deed, _, amount = happening
    name = gettext(by.name)
    match deed:
        case Deed.AIMS if isinstance(by, StageRule):
            return StatusLine(gettext(by.event), gettext("A pattern foils the attack."))
        case Deed.STRIKES:
            return StatusLine(gettext("The attack has landed"), gettext(by.meaning), warning=True)
        case Deed.IS_FOILED:
            return StatusLine(gettext("Foiled!"))
        case Deed.FAULTS:
            return StatusLine(gettext("That was a guess"), gettext(by.meaning))
        case Deed.ENDS_THE_COMBO:
            return StatusLine(name, gettext("The combo ends"), warning=True)
        case Deed.CRACKS:
            return StatusLine(gettext("The ice breaks"))
        case Deed.FADES | Deed.RISES if isinstance(by, StageRule):
            return StatusLine(gettext(by.event))
        case Deed.PAYS:
            return StatusLine(name, words.gain_text(amount))
        case Deed.GIVES_TIME:
            return StatusLine(name, words.seconds_gained_text(amount))
        case Deed.TAKES_TIME:
            return StatusLine(name, fight.seconds_lost_text(amount), warning=True)
    return None


def rewards(step: RunStep) -> list[str]:
    """What clearing a stage has brought."""
    run, stage = step.after, step.after.stage
    gains = [
        words.gain_text(stage.perfect_points) if stage.is_flawless else "",
        gettext("+1 life") if run.lives > step.before.lives else "",
    ]
    return list(filter(None, gains))


def standing_status(arcade: Arcade, offers_sound_to: Device | None) -> StatusLine:
    """The status while there is no news."""
    run = arcade.run
    if not run.has_flags and arcade.session.flag_mode:
        detail = gettext("Turn Flag mode off to open cells.")
        return StatusLine(words.stage_title(run.stage), detail, warning=True)
    if run.has_begun:
        return StatusLine(words.stage_meaning(run.stage.plan))
    if offers_sound_to is Device.PAD:  # which has no button for it
        detail = gettext("Arcade has music. You can turn the sound on in the menu.")
    elif offers_sound_to:
        detail = gettext("Arcade has music. Would you like to turn the sound on?")
    elif run.is_relaxed:
        detail = gettext("A relaxed run has no clock.")
    else:
        detail = gettext("The clock starts with your first move.")
    line = gettext("No guess is needed. Proved moves build the combo.")
    return StatusLine(origin_text(arcade.origin) or line, detail)
