"""The streak of daily boards, and the line that tells others of a result."""

from datetime import date

from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.control.controller import Controller
from sweeper.rules import State
from sweeper.words.dates import day_figures
from sweeper.words.numbers import fine_time_text


def streak(controller: Controller) -> int:
    game = controller.session.game
    in_play = game.record.day if game.counts_for_the_streak else None
    return controller.saver.scores.daily_streak(controller.clock.today().toordinal(), in_play)


def streak_text(days: int) -> str:
    return ngettext("{count:,} day in a row", "{count:,} days in a row", days, count=days)


def lost_streak_text(controller: Controller) -> str:
    """What the loss of the current game, a daily board, has done to the streak."""
    game, scores = controller.session.game, controller.saver.scores
    others = {day: won for day, won in scores.dailies.items() if day != game.record.day}
    in_play = None if game.is_practice else game.record.day
    days = scores._replace(dailies=others).daily_streak(
        controller.clock.today().toordinal(), in_play
    )
    if days > streak(controller):
        return ngettext(
            "Your streak of {count:,} day is over, but this day can still be silver.",
            "Your streak of {count:,} days is over, but this day can still be silver.",
            days,
            count=days,
        )
    if game.is_practice:
        return gettext("This attempt did not count for the streak.")
    return gettext("This day begins no streak, but it can still be silver.")


def daily_text(controller: Controller) -> str:
    today = controller.saver.scores.dailies.get(controller.clock.today().toordinal())
    state = {None: N_("Not played today"), True: N_("Won today"), False: N_("Played today")}[today]
    return " · ".join([gettext(state), gettext("streak {days}", days=streak(controller))])


def shared_line(controller: Controller) -> str:
    """The result of the finished daily board, for sharing. It gives nothing of the board away."""
    game = controller.session.game
    day, time = day_figures(date.fromordinal(game.record.day or 1)), fine_time_text(game.elapsed_ms)
    if game.board.state is State.WON:
        parts = [gettext("Sweeper daily {day}: cleared in {time}", day=day, time=time)]
    else:
        text = gettext("Sweeper daily {day}: hit a mine at {share}% after {time}")
        parts = [fill(text, day=day, share=game.board.percent_open, time=time)]
    if game.is_practice:
        parts.append(gettext("practice"))
    elif game.board.state is State.WON:
        parts.append(streak_text(streak(controller)))
    return " · ".join(parts)
