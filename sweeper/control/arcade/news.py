"""What Arcade's status line says, and what a listener is told of a run."""

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Boss, Deed, Happening
from sweeper.arcade.tuning import LAST_SECONDS, TENSE_SECONDS
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.arcade.shown_run import shown_run
from sweeper.control.speech.spoken import Spoken, flag_mode_text
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine
from sweeper.settings.bindings import Device
from sweeper.words import arcade as words
from sweeper.words import fight
from sweeper.words.cells import size_in_words
from sweeper.words.learning import time_left_text
from sweeper.words.levels import mines_left_text

_WARNED_AT_MS = (LAST_SECONDS * 1000, TENSE_SECONDS * 1000)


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
    if told := [news for each in step.happenings if (news := _news_of_deed(each))]:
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
        case Deed.AIMS if isinstance(by, Boss):
            return StatusLine(gettext(by.threat), gettext("A pattern foils the attack."))
        case Deed.STRIKES:
            return StatusLine(gettext("The attack has landed"), gettext(by.meaning), warning=True)
        case Deed.IS_FOILED if isinstance(by, Boss):
            return StatusLine(gettext("Foiled!"))
        case Deed.IS_FOILED:
            return StatusLine(gettext("That was a guess"), gettext(by.meaning))
        case Deed.CRACKS:
            return StatusLine(gettext("The ice breaks"))
        case Deed.FADES:
            return StatusLine(gettext("Gems fade"))
        case Deed.RISES:
            return StatusLine(gettext("The water rises"))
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
    return StatusLine(gettext("No guess is needed. Proved moves build the combo."), detail)


def spoken_run(arcade: Arcade, news: StatusLine | None, offers_sound_to: Device | None) -> Spoken:
    """The score and the combo change with nearly every move, so they are said on request."""
    run, session = arcade.run, arcade.session
    title = [gettext("Arcade"), words.stage_title(run.stage)]
    spoken = Spoken(topic=session.game, on_change=[flag_mode_text(session.flag_mode)])
    if session.paused:
        return spoken._replace(before=[gettext("Paused"), *title])
    board, ms_left = spoken_board(shown_run(arcade)), run.ms_left
    warnings = [ms for ms in _WARNED_AT_MS if ms_left and ms_left <= ms]
    rules = standing_status(arcade, offers_sound_to)
    return board._replace(
        topic=spoken.topic,
        on_change=[*spoken.on_change, *map(time_left_text, warnings[:1])],
        before=[
            *((news.line, news.detail) if news else ()),
            *title,
            size_in_words(run.stage.board.level),
        ],
        after=[
            mines_left_text(run.stage.board.mines_left),
            words.lives_text(run.lives),
            rules.line,
            rules.detail,
            *fight.sign_places(run),
            fight.gauge_text(run) if run.is_relaxed and run.stage.aimed else "",
        ],
        on_request=[
            words.score_text(run.score),
            gettext("Combo: {combo}", combo=run.combo),
            "" if ms_left is None else time_left_text(ms_left + 999),
            fight.health_text(run),
            "" if run.is_relaxed and run.stage.aimed else fight.gauge_text(run),
            *(fight.perk_title(perk, run) for perk in run.perks),
        ],
    )
