"""The questions before past games are deleted."""

from collections.abc import Callable, Collection
from functools import partial

from sweeper.base.translation import fill, gettext, ngettext
from sweeper.control.controller import Controller
from sweeper.control.prompts import Prompt
from sweeper.game.modes import Mode
from sweeper.store.past_games import PastGame
from sweeper.store.selection import Selection
from sweeper.store.store import Store
from sweeper.words.dates import date_text
from sweeper.words.levels import kind_title
from sweeper.words.numbers import seconds_text
from sweeper.words.sentences import paragraph
from sweeper.words.statistics import filter_text, player_text, result_text


def ask_about_one(controller: Controller, store: Store, game: PastGame) -> None:
    def delete() -> None:
        _leave_if_among(controller, [game.started_at])
        store.delete(game.key, partial(controller.tell, gettext("Cannot delete it")))

    played, time = date_text(game.started_at), seconds_text(game.figures.time_ms)
    text = gettext("{played}, {result}, {time}. Its replay, and any record it holds, go too.")
    text = fill(text, played=played, result=result_text(game), time=time)
    if game.kind.mode is Mode.DAILY and game.result == "won" and not game.practice:
        text = paragraph([text, gettext("Its day will no longer count for your streak.")])
    title = gettext("Delete this game?")
    controller.ask(Prompt(title, text, gettext("Delete"), gettext("Keep it"), delete))


def ask_about_all(
    controller: Controller, store: Store, selection: Selection, then: Callable[[], object]
) -> None:
    """Only the games that the question counted go, whatever a sync brings meanwhile."""

    def delete() -> None:
        _leave_if_among(controller, {started_at for started_at, _ in games})
        store.delete_all(games, partial(controller.tell, gettext("Cannot delete them")))
        then()

    kind, chosen = selection.kind, selection.filter
    games = store.ask(lambda history: history.selected(selection))
    whose = player_text(chosen.player) if kind.mode is Mode.IMPORTED else ""
    which = " · ".join(filter(None, [kind_title(kind), whose, filter_text(chosen)]))
    text = gettext("{games}. Their replays, and any records they hold, go too.", games=which)
    if kind.mode is Mode.DAILY and chosen.result in (None, "won"):
        text = paragraph([text, gettext("Their days will no longer count for your streak.")])
    title = ngettext(
        "Delete {count:,} game?", "Delete {count:,} games?", len(games), count=len(games)
    )
    controller.ask(Prompt(title, text, gettext("Delete"), gettext("Keep them"), delete))


def _leave_if_among(controller: Controller, starts: Collection[int]) -> None:
    current = controller.session.game
    if current.board.finished and current.record.started_at in starts:
        controller.session.begin()
