"""What the card of a finished game says and offers."""

from datetime import date
from typing import NamedTuple

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.daily import lost_streak_text, streak
from sweeper.game.modes import Mode
from sweeper.game.record import Practice
from sweeper.medals.earning import Medal
from sweeper.rules import Action, State
from sweeper.settings.commands import Command
from sweeper.words.dates import day_text
from sweeper.words.figures import headline_figures
from sweeper.words.medals import new_medals_text
from sweeper.words.numbers import clock_text, count_text, fine_time_text
from sweeper.words.sentences import paragraph


class Result(NamedTuple):
    headline: str
    remark: str
    facts: tuple[tuple[str, str], ...]  # each a label and its value
    actions: tuple[tuple[Command, str], ...]  # the card's buttons, each with its label
    winning_ms: int | None = None
    is_new_best: bool = False
    new_medals: tuple[Medal, ...] = ()
    brief: str = ""  # stands for the remark where it would crowd the facts out

    @property
    def medals(self) -> str:
        """The new medals in words."""
        return new_medals_text(self.new_medals)


def result(controller: Controller) -> Result:
    """The result card of the current game, which must be finished."""
    game, saver = controller.session.game, controller.saver
    facts, actions = _facts(controller), _actions(controller)
    if game.board.state is State.LOST:
        headline, remark = _loss(controller)
        brief = ""
        if game.record.day:
            brief = lost_streak_text(controller)
        elif _offers_lucky_mode(controller):
            brief = gettext("In Lucky mode, your guess would have been safe.")
        return Result(headline, paragraph([remark, brief]), facts, actions, brief=brief)
    headline = gettext("New best") if saver.is_new_best else gettext("Cleared")
    remark = _win_remark(controller)
    return Result(
        headline,
        remark,
        facts,
        actions,
        winning_ms=game.elapsed_ms,
        is_new_best=saver.is_new_best,
        new_medals=tuple(saver.new_medals),
    )


def _win_remark(controller: Controller) -> str:
    game, saver = controller.session.game, controller.saver
    if game.record.practice == Practice.INTERRUPTED:
        return gettext("It was paused, so it sets no record")
    if game.is_practice and game.record.day and not saver.scores.dailies.get(game.record.day):
        return gettext("This day is silver in the calendar")
    if game.is_practice:
        return gettext("Practice sets no record")
    if saver.is_new_best and saver.earlier_best_ms is None:
        if game.record.day is not None:
            return gettext("Your first daily win")
        return gettext("Your first win on this level")
    best_ms = saver.earlier_best_ms if saver.is_new_best else saver.best(game.record.kind).best_ms
    margin_ms = abs(game.elapsed_ms - (best_ms or 0))
    margin = fine_time_text(max(margin_ms, 10))  # a tiny margin must not read as 0.00
    if saver.is_new_best:
        return gettext("{time} faster than before", time=margin)
    return gettext("{time} off your best", time=margin) if margin_ms else gettext("Your best time")


def _loss(controller: Controller) -> tuple[str, str]:
    session = controller.session
    if session.game.record.moves[-1].action is Action.CHORD:
        return gettext("A flag was misplaced"), gettext("So opening around it set off a mine.")
    if session.coach.verdict is None:
        return gettext("You hit a mine"), ""
    from sweeper.words.verdicts import loss_sentences  # loads with the solver

    return loss_sentences(session.coach.verdict)


def _offers_lucky_mode(controller: Controller) -> bool:
    """Whether the card offers Lucky mode in place of Review.

    It does not for a player who has won in that mode, and so knows of it.
    """
    game, verdict = controller.session.game, controller.session.coach.verdict
    is_classic = game.record.mode is controller.settings.mode is Mode.CLASSIC
    knows = any(kind.mode is Mode.LUCKY for kind in controller.saver.scores.bests)
    return is_classic and bool(verdict and verdict.was_unlucky) and not knows


def _facts(controller: Controller) -> tuple[tuple[str, str], ...]:
    game = controller.session.game
    if game.board.state is State.LOST:
        opened = gettext("Opened"), gettext("{figure}%", figure=game.board.percent_open)
        facts = [opened, (gettext("Time"), clock_text(game.elapsed_ms))]
    elif game.is_practice:
        facts = []
    elif game.record.day:
        facts = [(gettext("Streak"), count_text(streak(controller)))]
    else:
        wins = controller.saver.scores.streaks.get(game.record.kind, 0)
        facts = [(gettext("Streak"), count_text(wins))]
    if game.record.mode.traits.forgives:
        forced = controller.session.forced_guesses
        facts.insert(0, (gettext("Forced guesses"), "…" if forced is None else count_text(forced)))
    if controller.settings.always_figures or game.is_raced:
        facts += headline_figures(game.figures()).items()
    elif game.board.state is State.WON and not game.record.day:
        facts.append((gettext("Clicks"), count_text(game.figures().clicks)))
    if game.record.day:
        day = date.fromordinal(game.record.day)
        facts.append((gettext("Board of"), day_text(day, controller.clock.today())))
    return tuple(facts)


def _actions(controller: Controller) -> tuple[tuple[Command, str], ...]:
    """The card's buttons, at most three: a new game, another try or a copy, and the review."""
    retries = {Command.COPY: gettext("Copy result")} if controller.applies(Command.COPY) else {}
    if controller.applies(Command.WHY) and not controller.session.game.record.day:
        retries = {Command.UNDO: gettext("Take back")}
    elif controller.applies(Command.UNDO):  # a daily board, or lost on the first open
        retries = {Command.RETRY: gettext("Try again")}
    last: tuple[Command, str] = Command.REPLAY, gettext("Review")
    if _offers_lucky_mode(controller):  # a review has little to say of bad luck
        last = Command.LUCKY, gettext("Lucky mode")
    return (Command.NEW, controller.label(Command.NEW)), *retries.items(), last
