"""What a listener is told of a run."""

from collections.abc import Sequence

from sweeper.arcade.tuning import LAST_SECONDS, TENSE_SECONDS
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.arcade.news import standing_status
from sweeper.control.arcade.shown_run import shown_run
from sweeper.control.speech.spoken import Spoken, flag_mode_text
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.settings.bindings import Device
from sweeper.words import arcade as words
from sweeper.words import fight
from sweeper.words.cells import size_in_words
from sweeper.words.learning import time_left_text
from sweeper.words.levels import mines_left_text

_WARNED_AT_MS = (LAST_SECONDS * 1000, TENSE_SECONDS * 1000)
_FEW = 2  # moves or clicks; a gauge is said at first, and again from here on


def spoken_run(arcade: Arcade, news: Sequence[str], offers_sound_to: Device | None) -> Spoken:
    """The score and the combo change with nearly every move, so they are said on request."""
    run, session = arcade.run, arcade.session
    title = [gettext("Arcade"), words.stage_title(run.stage)]
    spoken = Spoken(topic=session.game, on_change=[flag_mode_text(session.flag_mode)])
    if session.paused:
        return spoken._replace(before=[gettext("Paused"), *title])
    board, ms_left = spoken_board(shown_run(arcade)), run.ms_left
    warnings = [ms for ms in _WARNED_AT_MS if ms_left and ms_left <= ms]
    rules, count = standing_status(arcade, offers_sound_to), fight.count_of(run)
    is_pressing = count is not None and (run.stage.aimed or not run.stage.opens or count <= _FEW)
    return board._replace(
        topic=spoken.topic,
        on_change=[*spoken.on_change, *map(time_left_text, warnings[:1])],
        before=[
            *news,
            *title,
            size_in_words(run.stage.board.level),
        ],
        after=[
            mines_left_text(run.stage.board.mines_left),
            words.lives_text(run.lives),
            rules.line,
            rules.detail,
            *fight.sign_places(run),
            fight.gauge_text(run) if is_pressing else "",
        ],
        on_request=[
            words.score_text(run.score),
            words.target_text(arcade.target, bool(arcade.table)),
            gettext("Combo: {combo}", combo=run.combo),
            "" if ms_left is None else time_left_text(ms_left + 999),
            fight.health_text(run),
            "" if is_pressing else fight.gauge_text(run),
            *(fight.perk_title(perk, run) for perk in run.perks),
        ],
    )
