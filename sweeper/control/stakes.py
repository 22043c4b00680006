"""What a player stands to lose just now, and the questions that say so beforehand."""

from typing import NamedTuple

from sweeper.base.translation import N_, gettext, ngettext
from sweeper.control.prompts import Grant, Prompt
from sweeper.game.game import Game
from sweeper.settings.commands import Command
from sweeper.store.saved import Best, Scores

_HELP = {
    Command.HINT: (N_("Take a hint?"), N_("Help me")),
    Command.ODDS: (N_("Show the odds?"), N_("Help me")),
    Command.SHARE: (N_("Copy the position? That counts as help."), N_("Copy")),
}


class Stakes(NamedTuple):
    """What giving up or taking help would cost. Only a counted game in progress has stakes."""

    daily_streak: int | None = None  # before this game, if it is a daily board that counts
    wins_in_a_row: int = 0
    is_a_race: bool = False  # a race sets no record once it is paused
    may_beat_a_best: bool = False

    @classmethod
    def of(cls, game: Game, scores: Scores) -> "Stakes":
        if not game.in_progress or game.is_practice:
            return cls()
        kind, day = game.record.kind, game.record.day
        best_ms = scores.bests.get(kind, Best()).best_ms
        return cls(
            scores.days_won_until(day - 1) if day else None,
            scores.streaks.get(kind, 0),
            game.is_raced,
            best_ms is not None and game.elapsed_ms < best_ms,
        )

    @property
    def help_costs_something(self) -> bool:
        return self.daily_streak is not None or self.is_a_race or self.may_beat_a_best

    def give_up(self, question: str, yes: str, grant: Grant) -> Prompt:
        text = gettext("The game in progress will be given up.")
        if days := self.daily_streak:
            text = ngettext(
                "The daily board will be given up, which ends your streak of {count:,} day.",
                "The daily board will be given up, which ends your streak of {count:,} days.",
                days,
                count=days,
            )
        elif days == 0:
            text = gettext("The daily board will be given up, so it cannot begin a streak.")
        elif (wins := self.wins_in_a_row) > 1:
            text = ngettext(
                "The game in progress will be given up, which ends your {count:,} win in a row.",
                "The game in progress will be given up, which ends your {count:,} wins in a row.",
                wins,
                count=wins,
            )
        return Prompt(question, text, yes, gettext("Keep playing"), grant)

    def take_help(self, command: Command, may_be_a_slip: bool, grant: Grant) -> Prompt:
        text = gettext("With help, this game is practice and sets no record.")
        if days := self.daily_streak:
            text = ngettext(
                "With help, this daily board is practice, which ends your streak of {count:,} day.",
                "With help, this daily board is practice, "
                "which ends your streak of {count:,} days.",
                days,
                count=days,
            )
        elif days == 0:
            text = gettext("With help, this daily board will not add to your streak.")
        title, yes = map(gettext, _HELP[command])
        no = gettext("Keep playing")
        return Prompt(title, text, yes, no, grant, said_again=command if may_be_a_slip else None)


def pause_a_race(yes: str, grant: Grant) -> Prompt:
    text = gettext(
        "That pauses the game, and in competition a paused game sets no record. "
        "The clock is still running."
    )
    return Prompt(gettext("Give up the record?"), text, yes, gettext("Keep playing"), grant)
