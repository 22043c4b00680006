"""What Arcade's status line says, and what a listener is told of a run."""

from sweeper.arcade.moves import RunStep
from sweeper.arcade.tuning import LAST_SECONDS, TENSE_SECONDS
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.speech.spoken import Spoken, flag_mode_text
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine
from sweeper.settings.bindings import Device
from sweeper.words import arcade as words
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
        return StatusLine(words.clearing_text(run.stage.is_flawless), " · ".join(rewards(step)))
    if step.hits_a_mine:
        return StatusLine(gettext("You hit a mine"), words.lives_text(run.lives), warning=True)
    if earned.was_a_guess:
        return StatusLine(
            gettext("That was a guess"), gettext("It earns nothing, and ends the combo.")
        )
    if best is not None and step.beats_the_score(best):
        return StatusLine(gettext("High score"))
    if earned.pattern:
        return StatusLine(words.shout(earned.pattern), words.gain_text(earned.points))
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
        return StatusLine(words.stage_title(run.stage), words.stage_meaning(run.stage.plan))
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
    board, ms_left = spoken_board(session.shown_board), run.ms_left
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
        ],
        on_request=[
            words.score_text(run.score),
            gettext("Combo: {combo}", combo=run.combo),
            "" if ms_left is None else time_left_text(ms_left + 999),
        ],
    )
