"""The questions and notices that every front end shows, as values."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.base.translation import N_, fill, gettext
from sweeper.settings.commands import Command

Grant = Callable[[], object]
_HELP = {
    Command.HINT: (N_("Take a hint?"), N_("Help me")),
    Command.ODDS: (N_("Show the odds?"), N_("Help me")),
    Command.SHARE: (N_("Copy the position? That counts as help."), N_("Copy")),
}


class Prompt(NamedTuple):
    title: str
    text: str
    yes: str
    no: str = ""  # a notice has none
    grant: Grant = lambda: None
    replaces_overlays: bool = False  # so that asking twice shows it once
    said_again: Command | None = None  # confirms instead of Enter or A, which may be on their way


def notice(title: str, text: str) -> Prompt:
    return Prompt(title, text, gettext("OK"))


def give_up(question: str, yes: str, grant: Grant) -> Prompt:
    text = gettext("The game in progress will be given up.")
    return Prompt(question, text, yes, gettext("Keep playing"), grant)


def leave_unsaved(reason: str, grant: Grant) -> Prompt:
    text = gettext("What you played since saving began to fail will be lost: {reason}.")
    title, yes, no = gettext("Leave without saving?"), gettext("Leave"), gettext("Stay")
    return Prompt(title, fill(text, reason=reason), yes, no, grant, replaces_overlays=True)


def take_help(
    command: Command, costs_the_streak: bool, may_be_a_slip: bool, grant: Grant
) -> Prompt:
    if costs_the_streak:
        text = gettext("With help, this daily board will not add to your streak.")
    else:
        text = gettext("With help, this game is practice and sets no record.")
    title, yes = map(gettext, _HELP[command])
    no = gettext("Keep playing")
    return Prompt(title, text, yes, no, grant, said_again=command if may_be_a_slip else None)
