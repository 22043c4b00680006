"""The current game in words, for a player who listens."""

from itertools import starmap

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.marks import TOO_TANGLED
from sweeper.control.result import result
from sweeper.control.speech.spoken import Spoken, flag_mode_text
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import best_lines, game_remarks
from sweeper.words.cells import size_in_words
from sweeper.words.levels import kind_title, mines_left_text
from sweeper.words.numbers import clock_text, fine_time_text, share_text
from sweeper.words.sentences import labelled


def spoken_game(controller: Controller) -> Spoken:
    session, game, coach = controller.session, controller.session.game, controller.session.coach
    level = game.board.level
    title = [kind_title(game.record.kind), size_in_words(level)]
    odds = gettext("The odds are on") if coach.odds_wanted else gettext("The odds are off")
    spoken = Spoken(on_change=[flag_mode_text(session.flag_mode), odds], topic=game)
    if session.paused or session.dealing:
        state = gettext("Paused") if session.paused else gettext("Dealing a no-guess board…")
        return spoken._replace(before=[state, *title], is_pending=bool(session.dealing))
    board = spoken_board(session.shown_board)
    tangled = gettext(TOO_TANGLED) if coach.odds_gave_up else ""
    mines_left = "" if game.board.finished else mines_left_text(game.board.mines_left)
    practice = gettext("practice") if session.is_practice else ""
    progress = [
        mines_left,
        gettext("Time: {time}", time=clock_text(game.elapsed_ms)) if session.settings.clock else "",
        gettext("Opened: {share}", share=share_text(game.board.percent_open / 100)),
    ]
    return board._replace(
        on_change=spoken.on_change,
        topic=game,
        before=[*(_result_lines(controller) if game.board.finished else ()), *title],
        after=[*board.after, tangled, mines_left, practice],
        on_request=[
            *(progress if game.in_progress else ()),
            game_remarks(controller),
            *board.on_request,
            best_lines(controller)[0],
        ],
        is_pending=session.busy,
    )


def _result_lines(controller: Controller) -> list[str]:
    card = result(controller)
    lines = [card.headline, card.remark, card.medals, *starmap(labelled, card.facts)]
    if card.winning_ms is None:
        return [gettext("You lost"), *lines]
    return [gettext("You won in {time}", time=fine_time_text(card.winning_ms)), *lines]
