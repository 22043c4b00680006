"""The buttons under the board. Only those that are of use just now are there."""

from functools import partial

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.controller import Controller
from sweeper.draw.buttons import ButtonLook, button_width, in_proportion, in_rows
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import FINGER, cut
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command

BUTTONS = {
    Command.MENU: (N_("Menu"), "menu"),
    Command.NEW: (N_("Your game"), "play"),  # only while one waits: the face starts a new game
    Command.HINT: (N_("Hint"), "bulb"),
    Command.DAILY: (N_("Daily"), "calendar"),
    Command.ARCADE: (N_("Arcade"), "heart"),
    Command.FLAG_MODE: (N_("Flag mode"), "flag"),
    Command.SOUND: (N_("Sound"), "speaker"),
}
_ICONS = (Command.FLAG_MODE, Command.SOUND)  # these come last, and show no label in a full row
_WIDEST, _WIDEST_ARCADE, _ICON_WIDTH = 150, 176, 46


def _commands(controller: Controller, awaits_the_card: bool) -> list[Command]:
    """A finished game has its card, and a race shows nothing that would cost its record.

    Until the card comes, the buttons stay as they were in play.
    """
    game, commands = controller.session.game, list(BUTTONS)
    just_counted = awaits_the_card and not game.is_practice
    if game.board.finished and not awaits_the_card:
        commands = [Command.MENU, Command.DAILY, Command.ARCADE]
    elif game.is_raced and (just_counted or controller.stakes.is_a_race):
        commands = [Command.NEW, Command.FLAG_MODE]
    is_of_use = {
        Command.NEW: controller.goes_back,
        Command.HINT: not game.is_raced,
        Command.ARCADE: controller.saver.store is not None,
        Command.SOUND: not controller.is_in_a_page,
    }
    return [each for each in commands if is_of_use.get(each, True)]


def _places(area: FRect, commands: list[Command]) -> list[FRect]:
    """One row, or pairs at the foot of an area with room for more."""
    if area.h >= 2 * FINGER:
        rows = min(-(-len(commands) // 2), 3)
        return in_rows(cut(area.copy(), "bottom", rows * (FINGER + 6) - 6), len(commands), rows)
    gap = 6 if area.w > 400 else 4
    labelled = [each for each in commands if each not in _ICONS] or commands
    widths = [_WIDEST_ARCADE if each is Command.ARCADE else _WIDEST for each in labelled]
    icons = len(commands) - len(labelled)
    whole = sum(widths) + icons * _ICON_WIDTH + (len(commands) - 1) * gap
    row = area.inflate(min(whole - area.w, 0), 0)
    if whole > area.w:  # no key will be shown, and Arcade's extra width is for its key
        widths = [_WIDEST] * len(labelled)
    at_the_end = [cut(row, "right", _ICON_WIDTH, gap) for _ in range(icons)]
    return in_proportion(row, widths, gap) + at_the_end[::-1]


def _look(host: Host, command: Command, rect: FRect) -> ButtonLook:
    controller, (label, icon) = host.controller, BUTTONS[command]
    is_new = controller.clock.today().toordinal() not in controller.saver.scores.dailies
    may_lure = not controller.session.game.is_raced  # between races, it would blink at each restart
    return ButtonLook(
        gettext(label),
        "speaker-off" if command is Command.SOUND and not controller.settings.sound else icon,
        key_for(host, command),
        primary=command is Command.FLAG_MODE and controller.session.flag_mode,
        dot=command is Command.DAILY and is_new and may_lure,
        hides_label=command in _ICONS and rect.w < 2 * _ICON_WIDTH,
        is_featured=command is Command.ARCADE and may_lure,
    )


def toolbar_controls(
    host: Host, canvas: Canvas, row: FRect, step: ButtonLook | None, awaits_the_card: bool
) -> list[Control]:
    """`step` is the look of the Hint button while it is the one that steps through a hint."""
    commands = _commands(host.controller, awaits_the_card)
    buttons = [
        (each, step if step and each is Command.HINT else _look(host, each, rect), rect)
        for each, rect in zip(commands, _places(row, commands), strict=True)
    ]
    is_tight = any(
        button_width(canvas, look) > rect.w for _, look, rect in buttons if not look.hides_label
    )
    run = host.controller.run_from_list
    return [
        button_control(
            each, look._replace(hides_key=is_tight or look.hides_label), rect, partial(run, each)
        )
        for each, look, rect in buttons
    ]
