"""The buttons under the board. Only those that are of use just now are there."""

from functools import partial

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.controller import Controller
from sweeper.draw.buttons import ButtonLook, button_width, toolbar_buttons
from sweeper.draw.canvas import Canvas
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command

BUTTONS = {
    Command.MENU: (N_("Menu"), "menu"),
    Command.NEW: (N_("New game"), "mine"),
    Command.FLAG_MODE: (N_("Flag mode"), "flag"),
    Command.HINT: (N_("Hint"), "bulb"),
    Command.DAILY: (N_("Daily"), "calendar"),
}
_WIDEST = 152


def _commands(controller: Controller, awaits_the_card: bool) -> list[Command]:
    """A finished game has its card, and a race shows nothing that would cost its record.

    Until the card comes, the buttons stay as they were in play.
    """
    game = controller.session.game
    if game.board.finished and not awaits_the_card:
        return [Command.MENU, Command.DAILY]
    just_counted = awaits_the_card and not game.is_practice
    if game.is_raced and (just_counted or controller.stakes.is_a_race):
        return [Command.NEW, Command.FLAG_MODE]
    return [each for each in BUTTONS if not (each is Command.HINT and game.is_raced)]


def _label_and_icon(controller: Controller, command: Command) -> tuple[str, str]:
    if command is Command.NEW and controller.goes_back:
        return gettext("Your game"), "play"
    label, icon = BUTTONS[command]
    return gettext(label), icon


def toolbar_controls(
    host: Host, canvas: Canvas, row: FRect, step: ButtonLook | None, awaits_the_card: bool
) -> list[Control]:
    """`step` is the look of the Hint button while it is the one that steps through a hint."""
    controller = host.controller
    commands = _commands(controller, awaits_the_card)
    rects = toolbar_buttons(row, len(commands), _WIDEST)
    is_new = controller.clock.today().toordinal() not in controller.saver.scores.dailies
    looks = [
        step
        if step and command is Command.HINT
        else ButtonLook(
            *_label_and_icon(controller, command),
            key_for(host, command),
            primary=command is Command.FLAG_MODE and controller.session.flag_mode,
            dot=command is Command.DAILY and is_new,
        )
        for command in commands
    ]
    if any(button_width(canvas, look) > rects[-1].w for look in looks):
        looks = [look._replace(hides_key=True) for look in looks]
    run = controller.run_from_list
    return [
        button_control(each, look, rect, partial(run, each))
        for each, look, rect in zip(commands, looks, rects, strict=True)
    ]
