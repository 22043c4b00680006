"""The questions and notices that every front end shows, as values."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.base.translation import fill, gettext
from sweeper.settings.commands import Command

Grant = Callable[[], object]


class Prompt(NamedTuple):
    title: str
    text: str
    yes: str
    no: str = ""  # the label for declining; empty for a notice
    grant: Grant = lambda: None
    replaces_overlays: bool = False  # closes other overlays, so asking twice shows one prompt
    # If set, this command confirms instead of Enter or A, which may be pressed by accident.
    said_again: Command | None = None


def notice(title: str, text: str) -> Prompt:
    return Prompt(title, text, gettext("OK"))


def leave_unsaved(reason: str, grant: Grant) -> Prompt:
    text = gettext("What you played since saving began to fail will be lost: {reason}.")
    title, yes, no = gettext("Leave without saving?"), gettext("Leave"), gettext("Stay")
    return Prompt(title, fill(text, reason=reason), yes, no, grant, replaces_overlays=True)


def end_the_stream(grant: Grant) -> Prompt:
    text = gettext(
        "Your game is saved, but this page stops working. Only a command on the machine that "
        "runs Sweeper can start it again."
    )
    return Prompt(gettext("End the stream?"), text, gettext("Leave"), gettext("Stay"), grant)
